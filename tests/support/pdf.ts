import { readFileSync } from 'node:fs'
import { extractText, getDocumentProxy } from 'unpdf'

export const openPdf = (path) => getDocumentProxy(new Uint8Array(readFileSync(path)))

/** The text of each page, on one line. */
export async function pagesOf(path) {
  const { text } = await extractText(await openPdf(path))
  return text.map((page) => page.replace(/\s+/g, ' '))
}
