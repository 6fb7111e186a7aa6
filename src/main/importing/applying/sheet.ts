// One sheet as it is compared with the board: its rows, what it said last time, and the stacks that stand for them.
import type { CatchUpCard } from '@shared/catch-up'
import type { Holder, Imported, Item, SheetSource } from '@shared/model'
import { Things, type Line } from '../../catching-up/things'
import type { ParsedItem, ParsedSheet } from '../reading/parsed'
import { sum } from '../reading/values'
import type { Identity } from './identify'
import { type ResolvedItem } from './resolve'

export interface SheetLine extends Line, ResolvedItem {
  parsed: ParsedItem
  /** This is what the sheet said of the row last time, perhaps under another key. */
  previous?: Imported
  /** These stacks get the row's figures and attachments. */
  stacks: Item[]
  /** How many units the catch-up is still to add. */
  toAdd: number
  isAdded?: boolean
  changes: string[]
}

export interface Sheet extends ParsedSheet, Omit<Identity, 'holder'> {
  holder?: Holder
  /** Its character is added by this import, so there is nothing to ask. */
  isNew: boolean
  hasThen: boolean
  /** It lists little of what it did last time, so it may be another list and not a new version. */
  isPartial?: boolean
  /** The GM has settled a conflict this way in this catch-up. */
  prefers?: SheetSource['prefers']
  /** This catch-up takes from these stacks. */
  spent?: Item[]
  card: CatchUpCard
  lines: SheetLine[]
  /** These are the containers that it only names, as the places of other rows. */
  implied: ParsedItem[]
  records: Imported[]
  purseRecords: Imported[]
  things: Things<SheetLine>
}

export const thenPurse = ({ purseRecords }: Sheet): number | undefined =>
  purseRecords.length > 0 ? sum(purseRecords.map(({ amount = 0 }) => amount)) : undefined
