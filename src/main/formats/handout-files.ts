import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { withFileErrors } from '../store/file-errors'
import { writeWhole } from '../store/write-whole'
import { fileNameOf } from './campaign-files'

/** Three files for each character, under their name. Namesakes are numbered. */
export function writeHandouts(
  folder: string,
  handouts: readonly { name: string; html: string; markdown: string }[],
  pdfs: readonly Uint8Array[],
): string[] {
  withFileErrors(folder, () => mkdirSync(folder, { recursive: true }))
  const taken = new Set<string>()
  return handouts.flatMap(({ name, html, markdown }, at) => {
    let stem = fileNameOf(name)
    for (let number = 2; taken.has(stem.normalize().toLowerCase()); number++) stem = `${fileNameOf(name)} ${number}`
    taken.add(stem.normalize().toLowerCase())
    return Object.entries({ pdf: pdfs[at] ?? '', html, md: markdown }).map(([extension, content]) => {
      const path = join(folder, `${stem}.${extension}`)
      writeWhole(path, content)
      return path
    })
  })
}
