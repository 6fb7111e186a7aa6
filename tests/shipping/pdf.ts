import { readFileSync } from 'node:fs'
import { extractText } from 'unpdf'

export const textOfPdf = async (path) =>
  (await extractText(new Uint8Array(readFileSync(path)), { mergePages: true })).text
