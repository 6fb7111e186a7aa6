import { Refusal } from '@shared/refusal'
import { existsSync, mkdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { withFileErrors } from './errors'
import { writeWhole } from './write-whole'
import { fileNameOf } from './names'

/** Earlier handouts are recognised by their HTML page. Other files with a character's name may be the GM's notes. */
function refuseOtherFiles(stem: string): void {
  const page = `${stem}.html`
  if (existsSync(page) && readFileSync(page, 'utf8').includes('<meta name="generator" content="Stowage">')) return
  const other = [`${stem}.pdf`, page, `${stem}.md`].find(existsSync)
  if (other) throw new Refusal(`${other} is not a handout, and would be overwritten. Choose another folder.`)
}

/** Three files for each character, under their name. Namesakes are numbered. */
export function writeHandouts(
  folder: string,
  handouts: readonly { name: string; html: string; chat: string[] }[],
  pdfs: readonly Uint8Array[],
): string[] {
  const taken = new Set<string>()
  const files = handouts.flatMap(({ name, html, chat }, at) => {
    let stem = fileNameOf(name)
    for (let number = 2; taken.has(stem.normalize().toLowerCase()); number++) stem = `${fileNameOf(name)} ${number}`
    taken.add(stem.normalize().toLowerCase())
    withFileErrors(folder, () => refuseOtherFiles(join(folder, stem)))
    return Object.entries({ html, pdf: pdfs[at] ?? '', md: `${chat.join('\n\n')}\n` }).map(([extension, content]) => ({
      path: join(folder, `${stem}.${extension}`),
      content,
    }))
  })
  withFileErrors(folder, () => mkdirSync(folder, { recursive: true }))
  for (const { path, content } of files) writeWhole(path, content)
  return files.map(({ path }) => path)
}
