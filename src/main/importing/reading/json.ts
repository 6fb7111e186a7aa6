import { flagFrom, numberFrom } from './values'

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null

/** The value at a path, in whatever letter case its keys were saved. */
export function at(value: unknown, ...path: string[]): unknown {
  for (const key of path) {
    if (!isObject(value)) return undefined
    const wanted = key.toLowerCase()
    const actual = Object.hasOwn(value, key) ? key : Object.keys(value).find((own) => own.toLowerCase() === wanted)
    value = actual === undefined ? undefined : value[actual]
  }
  return value
}

export function textAt(value: unknown, ...path: string[]): string {
  const found = at(value, ...path)
  return typeof found === 'string' || typeof found === 'number' ? String(found).trim() : ''
}

/** A list's members. Foundry saves some lists as objects, and leaves nulls in others. */
export function listAt(value: unknown, ...path: string[]): Record<string, unknown>[] {
  const found = at(value, ...path)
  return isObject(found) ? Object.values(found).filter(isObject) : []
}

export const isOn = (value: unknown): boolean => flagFrom(value, '', []) === true

export const amountOf = (value: unknown): number => numberFrom(value, '', []) ?? 0
