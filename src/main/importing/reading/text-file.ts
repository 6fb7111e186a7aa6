import { isUtf8 } from 'node:buffer'
import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import type { XmlElement } from '@rgrove/parse-xml'
import { Refusal } from '@shared/refusal'
import type { ParsedImport } from './parsed'
import { isPackFile } from './level-db'
import { readXml } from './xml'

/** A source as the formats see it. */
export interface TextFile {
  place: string
  text: string
  syntax: 'xml' | 'json' | 'json lines' | 'plain'
  json?: unknown
  xml?: XmlElement
}

export const startsWith = (bytes: Uint8Array, magic: string): boolean =>
  [...magic].every((character, index) => bytes[index] === character.charCodeAt(0))

/** Text may have a stray control character, but not many. */
const isBinary = (text: string) => (text.slice(0, 4096).match(/[^\P{Cc}\s]/gu)?.length ?? 0) > 2

/** Strips the fence of text copied from a chat, and comments above JSON or XML. Lines keep their numbers. */
function unwrapped(text: string): string {
  const bare = /^\s*```/.test(text) ? text.replace(/^```.*/gm, '') : text
  return bare.replace(/^(?:(?:#|\/\/).*\r?\n){1,100}(?=[{[<])/, (comments) => comments.replace(/.+/g, ''))
}

/**
 * Names the encoding of a file that is not Unicode.
 * The detector is shown only runs of letters beyond ASCII, as the English of a short list
 * outweighs them: shown all, it takes a lone "Café" for Russian and a lone "Нож" for French.
 */
async function legacyEncodingOf(bytes: Uint8Array): Promise<string | undefined> {
  if (isUtf8(bytes) || getBOMEncoding(bytes)) return undefined
  const { detect } = await import('jschardet')
  const runs = Buffer.from(bytes)
    .toString('latin1')
    .match(/[\xa8\xb8\xc0-\xff]{3,}/g) ?? ['none']
  return detect(runs.join(' '), { detectEncodings: ['windows-1252', 'windows-1251'] }).encoding ?? 'Windows-1252'
}

export async function textFileOf(bytes: Uint8Array, place: string, { remarks }: ParsedImport): Promise<TextFile> {
  if (startsWith(bytes, '\xd0\xcf\x11\xe0'))
    throw new Refusal('It is an old or password-locked Office file. Save it as xlsx or CSV.')
  if (isPackFile(place)) throw new Refusal('It is part of a LevelDB pack. Choose the whole folder that it lies in.')
  const encoding = await legacyEncodingOf(bytes)
  const text = unwrapped(legacyHookDecode(bytes, encoding))
  const isXml = /^\s*<[?!a-z_]/i.test(text)
  if (!isXml && isBinary(text)) throw new Refusal('It is not a text, xlsx or zip file.')
  if (encoding) remarks.push(`${place}: it is not Unicode, and was read as ${encoding}.`)
  if (isXml) return { place, text, syntax: 'xml', xml: readXml(text) }
  if (!/^\s*(\{|\[\s*[{[\]])/.test(text)) return { place, text, syntax: 'plain' }
  try {
    return { place, text, syntax: 'json', json: JSON.parse(text) }
  } catch (error) {
    // In a pack, the first line is a whole document, and more follow.
    if (/^\s*\{[^\r\n]*\}[ \t]*[\r\n]\s*\S/.test(text)) return { place, text, syntax: 'json lines' }
    throw new Refusal(`It is not valid JSON: ${(error as Error).message}.`)
  }
}
