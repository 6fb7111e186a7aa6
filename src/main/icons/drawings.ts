// Parsing the set's six megabytes would hold up the start, so icons are picked out of its bytes. No outline has a brace.
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'

const [OPEN, CLOSE, QUOTE] = ['{'.charCodeAt(0), '}'.charCodeAt(0), '"'.charCodeAt(0)]

let bytes: Buffer | undefined

/** The icons' records, in the order of their names. As a string, they would set off a full garbage collection. */
function records(): Buffer {
  if (bytes) return bytes
  const json = readFileSync(createRequire(import.meta.url).resolve('@iconify-json/game-icons/icons.json'))
  return (bytes = json.subarray(json.indexOf(OPEN, json.indexOf('"icons"')) + 1, json.lastIndexOf('"aliases"')))
}

/** The first record that opens at or after an offset. */
function recordFrom(offset: number): { name: string; start: number } | undefined {
  const json = records()
  const start = json.indexOf(OPEN, offset)
  if (start < 0) return undefined
  const close = json.lastIndexOf(QUOTE, start)
  return { name: json.toString('latin1', json.lastIndexOf(QUOTE, close - 1) + 1, close), start }
}

export function iconNames(): string[] {
  const names: string[] = []
  for (let record = recordFrom(0); record; record = recordFrom(record.start + 1)) names.push(record.name)
  return names
}

function drawingOf(name: string): string {
  const json = records()
  for (let [low, high] = [0, json.length]; low < high;) {
    const middle = (low + high) >> 1
    const record = recordFrom(middle)
    if (!record || record.name > name) high = middle
    else if (record.name < name) low = record.start + 1
    else {
      const body = json.toString('latin1', record.start, json.indexOf(CLOSE, record.start))
      return [...body.matchAll(/ d=\\"([^\\]*)/g)].map(([, path]) => path).join('')
    }
  }
  return ''
}

/** Each icon's outline on a square of 512. A name that the set lacks gets none. */
export const drawingsOf = (names: Iterable<string>): Record<string, string> =>
  Object.fromEntries([...new Set(names)].map((name) => [name, drawingOf(name)]))
