import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'

interface IconSet {
  /** As a string of six megabytes, it would set off a full garbage collection during the start. */
  json: Buffer
  /** This maps each icon's name to the offset of its record in the JSON. */
  starts: Map<string, number>
}

const [OPEN, CLOSE, QUOTE] = ['{'.charCodeAt(0), '}'.charCodeAt(0), '"'.charCodeAt(0)]

let set: IconSet | undefined

/** Parsing all six megabytes would hold up the start, so only the names are picked out. No outline has a brace. */
function iconSet(): IconSet {
  const json = readFileSync(createRequire(import.meta.url).resolve('@iconify-json/game-icons/icons.json'))
  const starts = new Map<string, number>()
  const end = json.lastIndexOf('"aliases"')
  let start = json.indexOf(OPEN, json.indexOf('"icons"'))
  while ((start = json.indexOf(OPEN, start + 1)) < end) {
    const close = json.lastIndexOf(QUOTE, start)
    starts.set(json.toString('latin1', json.lastIndexOf(QUOTE, close - 1) + 1, close), start)
  }
  return { json, starts }
}

export const iconNames = (): string[] => [...(set ??= iconSet()).starts.keys()]

/** Each icon's outline on a square of 512. A name that the set lacks gets none. */
export function drawingsOf(names: Iterable<string>): Record<string, string> {
  const { json, starts } = (set ??= iconSet())
  const drawings = [...new Set(names)].map((name) => {
    const start = starts.get(name)
    const record = start === undefined ? '' : json.toString('latin1', start, json.indexOf(CLOSE, start))
    return [name, [...record.matchAll(/ d=\\"([^\\]*)/g)].map(([, path]) => path).join('')]
  })
  return Object.fromEntries(drawings)
}
