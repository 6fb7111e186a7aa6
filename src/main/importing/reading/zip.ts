import { unzipSync } from 'fflate'
import { posix } from 'node:path'
import { crc32 } from 'node:zlib'
import { Refusal } from '@shared/refusal'
import { byName, isClutter, type FilesBeside, type SizeBudget } from './files'
import { LARGEST_PICTURE, MANIFESTS } from './pictures'

const DIRECTORY_ENTRY = 'PK\x01\x02'
const CHECKSUM_OFFSET = 16

export const isZip = (bytes: Uint8Array): boolean =>
  bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] === 3 || bytes[2] === 5)

const isWanted = (name: string) => !name.endsWith('/') && !isClutter(name)

/** fflate neither checks nor reports the checksums, which are in the directory at the zip's end. */
function checksumsOf(zip: Uint8Array, names: readonly string[]): Map<string, number> {
  const bytes = Buffer.from(zip.buffer, zip.byteOffset, zip.length)
  const checksums = new Map<string, number>()
  let at = bytes.length
  for (const name of names.toReversed()) {
    at = bytes.lastIndexOf(DIRECTORY_ENTRY, at - 1, 'latin1')
    if (!checksums.has(name)) checksums.set(name, bytes.readUInt32LE(at + CHECKSUM_OFFSET))
  }
  return checksums
}

/** A zip's files, in memory. Their names are only ever labels, so none can reach the disk. */
export function unpack(zip: Uint8Array, place: string, budget: SizeBudget): [name: string, bytes: Uint8Array][] {
  try {
    // The first pass unpacks nothing, so that a zip past the limits is refused at once.
    const names: string[] = []
    unzipSync(zip, {
      filter({ name, size, originalSize }) {
        names.push(name)
        budget.count(place)
        if (isWanted(name)) budget.spend(`${place}/${name}`, Math.max(size, originalSize))
        return false
      },
    })
    const checksums = checksumsOf(zip, names)
    const files = Object.entries(unzipSync(zip, { filter: ({ name }) => isWanted(name) }))
    for (const [name, bytes] of files) {
      if (crc32(bytes) !== checksums.get(name)) throw new Error(`${name.slice(0, 300)} fails its checksum`)
    }
    return files.sort(([one], [other]) => byName(one, other))
  } catch (error) {
    if (error instanceof Refusal) throw error
    throw new Refusal(`The zip is damaged, cut short or locked with a password (${(error as Error).message}).`)
  }
}

/** Finds pictures for each of a zip's files: within the module that it belongs to, or else its own folder. */
export function filesBesideIn(zip: Uint8Array, names: readonly string[]): (name: string) => FilesBeside {
  const modules = names.flatMap((name) => (MANIFESTS.includes(posix.basename(name)) ? posix.dirname(name) : []))
  let sizes: Map<string, number> | undefined
  function list() {
    const all = new Map<string, number>()
    unzipSync(zip, { filter: ({ name, originalSize }) => !all.set(name, originalSize) })
    return all
  }
  return (name) => (wanted) => {
    const root = modules.find((folder) => folder === '.' || name.startsWith(`${folder}/`)) ?? posix.dirname(name)
    const known = (sizes ??= list())
    const there = new Map(
      wanted.map((one) => [posix.join(root, one), one] as const).filter(([path]) => known.has(path)),
    )
    const isTaken = (path: string) => there.has(path) && (known.get(path) ?? 0) <= LARGEST_PICTURE
    const files = there.size > 0 ? unzipSync(zip, { filter: (entry) => isTaken(entry.name) }) : {}
    return new Map([...there].map(([path, one]) => [one, files[path] ?? null]))
  }
}
