import { Refusal } from '@shared/refusal'
import { decodeText } from '../../formats/text'

/** A source as the formats see it. */
export interface TextFile {
  place: string
  text: string
  syntax: 'xml' | 'json' | 'json lines' | 'plain'
  json?: unknown
}

const startsWith = (bytes: Uint8Array, magic: string) =>
  [...magic].every((character, index) => bytes[index] === character.charCodeAt(0))

/** Text may have a stray control character, but not many. */
const isBinary = (text: string) => (text.slice(0, 4096).match(/[^\P{Cc}\s]/gu)?.length ?? 0) > 2

/** Without the fence of text copied from a chat, or the comments above JSON or XML. Lines keep their numbers. */
function unwrapped(text: string): string {
  const bare = /^\s*```/.test(text) ? text.replace(/^```.*/gm, '') : text
  return bare.replace(/^(?:(?:#|\/\/).*\r?\n){1,100}(?=[{[<])/, (comments) => comments.replace(/.+/g, ''))
}

export function textFileOf(bytes: Uint8Array, place: string): TextFile {
  if (startsWith(bytes, '\xd0\xcf\x11\xe0'))
    throw new Refusal('It is an old or password-locked Office file. Save it as xlsx or CSV.')
  const text = unwrapped(decodeText(bytes))
  if (isBinary(text) && /\.(ldb|log)$|MANIFEST-\d+$/.test(place))
    throw new Refusal('It is part of a LevelDB pack. Export its documents from Foundry as JSON.')
  if (isBinary(text)) throw new Refusal('It is not a text, xlsx or zip file.')
  if (/^\s*<[?!a-z_]/i.test(text)) return { place, text, syntax: 'xml' }
  if (!/^\s*(\{|\[\s*[{[\]])/.test(text)) return { place, text, syntax: 'plain' }
  try {
    return { place, text, syntax: 'json', json: JSON.parse(text) }
  } catch (error) {
    // In a pack, the first line is a whole document, and more follow.
    if (/^\s*\{[^\r\n]*\}[ \t]*[\r\n]\s*\S/.test(text)) return { place, text, syntax: 'json lines' }
    throw new Refusal(`It is not valid JSON: ${(error as Error).message}.`)
  }
}
