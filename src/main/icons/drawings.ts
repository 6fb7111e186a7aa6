import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'

interface IconSet {
  json: string
  /** This maps each icon's name to the offset of its record in the JSON. */
  starts: Map<string, number>
}

let set: IconSet | undefined

/** Parsing all six megabytes would hold up the start, so only the names are picked out. No outline has a brace. */
function iconSet(): IconSet {
  const json = readFileSync(createRequire(import.meta.url).resolve('@iconify-json/game-icons/icons.json'), 'latin1')
  const starts = new Map<string, number>()
  for (let start = json.indexOf('{'); start >= 0; start = json.indexOf('{', start + 1)) {
    const close = json.lastIndexOf('"', start)
    if (json.startsWith('"body"', json.indexOf('"', start)))
      starts.set(json.slice(json.lastIndexOf('"', close - 1) + 1, close), start)
  }
  return { json, starts }
}

export const iconNames = (): string[] => [...(set ??= iconSet()).starts.keys()]

/** Each icon's outline on a square of 512. A name that the set lacks gets none. */
export function drawingsOf(names: Iterable<string>): Record<string, string> {
  const { json, starts } = (set ??= iconSet())
  const drawings = [...new Set(names)].map((name) => {
    const start = starts.get(name)
    const record = start === undefined ? '' : json.slice(start, json.indexOf('}', start))
    return [name, [...record.matchAll(/ d=\\"([^\\]*)/g)].map(([, path]) => path).join('')]
  })
  return Object.fromEntries(drawings)
}
