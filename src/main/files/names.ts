import { existsSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { withFileErrors } from './errors'

/** A user's words as a file name that every system takes, and that cannot leave its folder. */
export function fileNameOf(words: string): string {
  const safe = [...words.replace(/[<>:"/\\|?*\p{Cc}]+/gu, ' ').replace(/\s+/g, ' ')]
    .slice(0, 50)
    .join('')
    .replace(/^[. -]+|[. ]+$/g, '')
  return /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i.test(safe) ? `_${safe}` : safe || 'Campaign'
}

/** A path for a campaign of this name, which no other file has. */
export function freePathIn(folder: string, name: string): string {
  withFileErrors(folder, () => mkdirSync(folder, { recursive: true }))
  const stem = join(folder, fileNameOf(name))
  let path = `${stem}.stowage`
  for (let number = 2; existsSync(path) || existsSync(`${path}-backups`); number++) path = `${stem} ${number}.stowage`
  return path
}
