import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'

interface IconSet {
  bytes: Buffer
  /** This maps each icon's name to the offset of its record in the file. */
  starts: Map<string, number>
}

let set: IconSet | undefined

/** Parsing all six megabytes would hold up the start, so only the names are picked out. */
function iconSet(): IconSet {
  const bytes = readFileSync(createRequire(import.meta.url).resolve('@iconify-json/game-icons/icons.json'))
  const starts = new Map<string, number>()
  for (let body = bytes.indexOf('"body"'); body > 0; body = bytes.indexOf('"body"', body + 6)) {
    const close = bytes.lastIndexOf('"', body - 1)
    starts.set(bytes.toString('latin1', bytes.lastIndexOf('"', close - 1) + 1, close), bytes.lastIndexOf('{', body))
  }
  return { bytes, starts }
}

export const iconNames = (): string[] => [...(set ??= iconSet()).starts.keys()]

/** Each icon's outline on a square of 512. A name that the set lacks gets none. */
export function drawingsOf(names: Iterable<string>): Record<string, string> {
  const { bytes, starts } = (set ??= iconSet())
  const drawings = [...new Set(names)].map((name) => {
    const start = starts.get(name)
    const record = start === undefined ? '' : bytes.toString('latin1', start, bytes.indexOf('}', start))
    return [name, [...record.matchAll(/ d=\\"([^\\]*)/g)].map(([, path]) => path).join('')]
  })
  return Object.fromEntries(drawings)
}
