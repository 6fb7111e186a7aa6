import { plainName, type Clues, type Draft } from '../../reading/findings'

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

/** A game system's own data: under `system` since Foundry 10, and under `data` before. */
export const systemOf = (document: unknown): unknown => at(document, 'system') ?? at(document, 'data')

export const typeOf = (document: unknown): string => textAt(document, 'type').toLowerCase()

/** An export from Foundry's menu has no `_id`. */
export const identityOf = (document: unknown): string =>
  textAt(document, '_id').slice(0, 100) || `${typeOf(document).slice(0, 40)}:${plainName(textAt(document, 'name'))}`

export interface Gear {
  fields: Omit<Draft, 'name'>
  clues: Clues
  equipped?: boolean
  entryKey?: string
}

export interface Actor {
  kind: 'character' | 'vehicle'
  fields: Record<string, unknown>
}

/** Reads one game system's documents. Each gives undefined for a document that is not of that sort. */
export interface GameSystem {
  /** Whether a loose item is this system's: other games have weapons too. */
  claims(item: unknown): boolean
  gear(document: unknown, notices: string[]): Gear | undefined
  actor(document: unknown, notices: string[]): Actor | undefined
}
