import { lstatSync, readdirSync, readFileSync, statSync, type Stats } from 'node:fs'
import { basename, join, relative, resolve, sep } from 'node:path'
import { type ImportRow } from '@shared/import'
import { IMPORT_LIMITS, megabytes } from '@shared/import-limits'
import { Refusal } from '@shared/refusal'
import { formatNumber } from '@shared/words'
import { isWorld } from '../../catching-up/sheet-files'
import { withFileErrors } from '../../files/errors'
import { OverLimit, skippedRow } from './parsed'

/** Gives those of the wanted files that lie in a source's module or data set. One that is too large comes as null. */
export type FilesBeside = (wanted: readonly string[]) => Map<string, Uint8Array | null>

export interface SourceFile {
  /** Its path from what the GM chose. */
  place: string
  /** The GM chose this very file, and not the folder or zip that it is in. */
  named: boolean
  /** Absent for a file in a zip. */
  path?: string
  /** This is the file, zip or Foundry world on the disk from which it can be read again. */
  origin?: string
  bytes(): Uint8Array
  /** This is set for a file in a zip. */
  beside?: FilesBeside
}

/** Data sets come with thousands of pictures, and zips with file managers' hidden files. */
export const isClutter = (name: string) =>
  /\.(png|jpe?g|gif|webp|svg|bmp|ico|pdf|[ot]tf|woff2?|mp[34]|ogg|webm|exe|dll)$|(^|[\\/])(\.[^./\\]|~\$|__MACOSX|Thumbs\.db$|desktop\.ini$)/i.test(
    name,
  )

const WORLD_PATHS = /^(world\.json$|data$|data\/(actors|users|items)(\.db$|$|\/)|packs($|\/))/

export const byName = new Intl.Collator('en', { numeric: true }).compare

/** Counts what one import takes in, and refuses as soon as that passes a limit. */
export class SizeBudget {
  private files = 0
  private bytes = 0

  count(place: string): void {
    if (++this.files <= IMPORT_LIMITS.files) return
    throw new OverLimit(`${place}: one import takes at most ${formatNumber(IMPORT_LIMITS.files)} files.`)
  }

  spend(place: string, bytes: number): void {
    this.bytes += bytes
    if (bytes > IMPORT_LIMITS.fileBytes) {
      throw new OverLimit(
        `${place}: it is ${megabytes(bytes)}, and a file may be at most ${megabytes(IMPORT_LIMITS.fileBytes)}.`,
      )
    }
    if (this.bytes > IMPORT_LIMITS.totalBytes) {
      throw new OverLimit(`${place}: one import takes at most ${megabytes(IMPORT_LIMITS.totalBytes)} once unpacked.`)
    }
  }
}

/** The files at a path, at any depth. Links in a folder are not followed, as they can lead out of it. */
export function filesAt(path: string, budget: SizeBudget, skipped: ImportRow[]): SourceFile[] {
  const files: SourceFile[] = []
  const visit = (at: string, place: string, depth: number, stats: Stats, world?: string) => {
    if (stats.isFile()) {
      budget.spend(place, stats.size)
      files.push({
        place,
        path: at,
        origin: world ?? resolve(at),
        named: depth === 0,
        bytes: () => withFileErrors(at, () => readFileSync(at)),
      })
      return
    }
    if (!stats.isDirectory()) throw new Refusal(`${place}: this is neither a file nor a folder.`)
    if (depth >= IMPORT_LIMITS.folderDepth)
      throw new OverLimit(`${place}: folders may nest at most ${IMPORT_LIMITS.folderDepth} deep.`)
    const inWorld = world ?? (isWorld(at) ? resolve(at) : undefined)
    // A world's maps, chat and journals can be far larger than an import may be.
    const isWanted = (name: string) =>
      !inWorld || WORLD_PATHS.test(relative(inWorld, resolve(at, name)).replaceAll(sep, '/'))
    for (const name of readdirSync(at).filter(isWanted).sort(byName)) {
      budget.count(place)
      if (isClutter(name)) continue
      // A listing on Windows calls a cloud drive's placeholder a link, and only lstat knows it for a file.
      const inner = lstatSync(join(at, name))
      if (inner.isFile() || inner.isDirectory()) visit(join(at, name), `${place}/${name}`, depth + 1, inner, inWorld)
      else
        skipped.push(skippedRow(`${place}/${name}`, 'file', name, 'It is a link or a device, which is not followed.'))
    }
  }
  withFileErrors(path, () => visit(path, basename(resolve(path)), 0, statSync(path)))
  return files
}
