import { isUtf8 } from 'node:buffer'
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'

/** A file's text, as saved in UTF-8, UTF-16 or Windows-1252. Statistical detectors misread short UTF-8 lists. */
export const decodeText = (bytes: Uint8Array): string =>
  legacyHookDecode(bytes, isUtf8(bytes) ? 'utf-8' : 'windows-1252')
