// Brings the pictures that a source has in it or beside it.
import { LIMITS } from '@shared/limits'
import { counted } from '@shared/words'
import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs'
import { dirname, join, sep } from 'node:path'
import { pictureId } from '../../store/pictures'
import type { FilesBeside } from './files'
import type { Parsed, ParsedImport } from './parsed'
import { startsWith } from './text-file'

/** A data URL takes four characters for three bytes, after a short heading. */
export const LARGEST_PICTURE = Math.floor((LIMITS.picture - 30) * 0.75)
const MOST_BYTES_IN_ALL = 40 * 1024 * 1024
export const MANIFESTS = ['module.json', 'world.json', 'system.json']
const MOST_FOLDERS_UP = 5

function moduleAround(path: string): string {
  let folder = dirname(path)
  for (let up = 0; up < MOST_FOLDERS_UP; up++, folder = dirname(folder))
    if (MANIFESTS.some((name) => existsSync(join(folder, name)))) return folder
  return dirname(path)
}

/** A path in a source leads nowhere outside the module's folder, not even through a link. */
export const filesBesidePath =
  (path: string): FilesBeside =>
  (wanted) => {
    const root = realpathSync(moduleAround(path))
    const found = new Map<string, Uint8Array | null>()
    for (const [folder, names] of Map.groupBy(wanted, dirname)) {
      for (const name of existsSync(join(root, folder)) ? names : []) {
        const real = existsSync(join(root, name)) ? realpathSync(join(root, name)) : ''
        const stats = real.startsWith(root + sep) ? statSync(real) : undefined
        if (stats?.isFile()) found.set(name, stats.size > LARGEST_PICTURE ? null : readFileSync(real))
      }
    }
    return found
  }

function typeOf(bytes: Uint8Array): string | undefined {
  if (startsWith(bytes, '\x89PNG')) return 'png'
  if (startsWith(bytes, '\xff\xd8\xff')) return 'jpeg'
  return startsWith(bytes, 'RIFF') && startsWith(bytes.subarray(8), 'WEBP') ? 'webp' : undefined
}

export class PictureGatherer {
  private readonly known = new Set<string>()
  private bytes = 0

  constructor(private readonly parsed: ParsedImport) {}

  /** Puts each picture's id among the fields of the thing that it shows. */
  gather(found: readonly Parsed<object>[], place: string, beside: FilesBeside | undefined): void {
    const pictured = found.filter(({ picture }) => picture)
    const wanted = new Set(pictured.flatMap(({ picture }) => (typeof picture === 'string' ? picture : [])))
    const files = wanted.size > 0 ? beside?.([...wanted]) : undefined
    let left = 0
    for (const one of pictured) {
      const bytes = typeof one.picture === 'string' ? files?.get(one.picture) : one.picture
      one.picture = undefined
      if (bytes === undefined) continue
      const id = bytes && this.take(bytes)
      if (id) Object.assign(one.fields, { picture: id })
      else left++
    }
    if (left > 0)
      this.parsed.remarks.push(
        `${place}: ${counted(left, 'picture')} left out. An import takes PNG, JPEG and WebP of up to 300 kB each, and 40 MB in all.`,
      )
  }

  private take(bytes: Uint8Array): string | undefined {
    const type = typeOf(bytes)
    if (!type || bytes.length > LARGEST_PICTURE) return undefined
    const data = `data:image/${type};base64,${Buffer.from(bytes).toString('base64')}`
    const id = pictureId(data)
    if (this.known.has(id)) return id
    if (this.bytes + bytes.length > MOST_BYTES_IN_ALL) return undefined
    this.bytes += bytes.length
    this.known.add(id)
    this.parsed.pictures.push(data)
    return id
  }
}
