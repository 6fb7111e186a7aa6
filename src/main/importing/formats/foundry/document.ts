import { unescape } from 'node:querystring'
import {
  plainName,
  type TraitFigures,
  type Hints,
  type StatedFields,
  type ParsedHolder,
  type ParsedItem,
} from '../../reading/parsed'
import { at, textAt } from '../../reading/json'
import { paragraphs, proseFrom, splitSecrets } from '../../reading/prose'
import { oneLine } from '../../reading/values'
import type { Notice } from '../../reading/notices'

/** A game system's own data: under `system` since Foundry 10, and under `data` before. */
export const systemOf = (document: unknown): unknown => at(document, 'system') ?? at(document, 'data')

export const typeOf = (document: unknown): string => textAt(document, 'type').toLowerCase()

export const nameOf = (document: unknown): string => oneLine(textAt(document, 'name'))

/** An export from Foundry's menu has no `_id`. */
export const identityOf = (document: unknown): string =>
  textAt(document, '_id').slice(0, 100) || `${typeOf(document).slice(0, 40)}:${plainName(textAt(document, 'name'))}`

/** The path of a document's picture within its module or world. Foundry's own icons lie elsewhere. */
export const pictureOf = (document: unknown): string | undefined =>
  /^\/?(?:modules|worlds|systems)\/[^/]+\/([^\0]{1,300})$/.exec(unescape(textAt(document, 'img')))?.[1]

/** What a document says of the game system that wrote it. */
export const writerOf = (document: unknown, fact: 'Id' | 'Version'): string =>
  textAt(document, '_stats', `system${fact}`) ||
  textAt(document, '_stats', 'exportSource', `system${fact}`) ||
  textAt(document, 'flags', 'exportSource', fact === 'Id' ? 'system' : 'systemVersion')

/** A document's text: its secret blocks and the GM's notes on it are for the GM alone. */
export function proseOf(document: unknown, ...fields: string[]): Pick<StatedFields, 'description' | 'notes'> {
  const { open, secret } = splitSecrets(fields.map((field) => textAt(systemOf(document), field)).join('\n'))
  return {
    description: open === 'No description provided' ? undefined : open,
    notes: paragraphs([secret, proseFrom(textAt(document, 'flags', 'gm-notes', 'notes'))]),
  }
}

export interface Gear extends Pick<ParsedItem, 'equipped' | 'isLeft' | 'parts' | 'asPart'> {
  fields: Omit<StatedFields, 'name'>
  hints: Hints
  entryKey?: string
  /** The id of the item that it lies in. */
  inside?: string
  /** On a vehicle, it is one of its guns. */
  isMount?: boolean
}

export interface Actor extends Pick<ParsedHolder, 'parts' | 'traits' | 'fromGear' | 'silhouette'> {
  kind: 'character' | 'vehicle'
  fields: Record<string, unknown>
  /** Its items that are read already, as attachments or traits. */
  taken?: ReadonlySet<unknown>
}

/** Reads one game system's documents. Each gives undefined for a document that is not of that sort. */
export interface GameSystem {
  name: string
  /** The ids that it and its forks go by. */
  ids: RegExp
  /** Whether a document has what only this system's have: other games have weapons too. */
  claims(document: unknown): boolean
  gear(document: unknown, notices: Notice[], actor?: unknown): Gear | undefined
  actor(document: unknown, notices: Notice[]): Actor | undefined
  trait?(document: unknown): TraitFigures | undefined
}
