// What a player should put right on their own sheet. It is worked out from what that player may know.
import type { ToWriteDown } from '@shared/catch-up'
import type { SheetSource } from '@shared/model'
import type { Viewpoint } from '@shared/viewpoint'
import { positionOfSession } from '../../store/lookups'
import type { Reader } from '../../store/reader'
import type { Store } from '../../store/store'
import { holderIn, lineOf } from './corrections'
import { sinceLastSession } from './since-session'
import { sinceSheet } from './since-sheet'

export const isTable = (sheetKey: string): boolean => sheetKey.startsWith('sheet:')

/** A character's own file counts before a spreadsheet that also lists them, and a later sheet before an earlier one. */
export function sheetOf(read: Reader, holderId: string): SheetSource | undefined {
  const rank = ({ session }: SheetSource) => positionOfSession(read, session)
  const sources = read.list('sheetSources').filter(({ holder }) => holder === holderId)
  const own = sources.filter(({ id }) => !isTable(id))
  return (own.length > 0 ? own : sources).sort((one, other) => rank(one) - rank(other)).at(-1)
}

/** It returns nothing where there is nothing to write, and for someone who is not a member of the party. */
export function toWriteDown(
  store: Store,
  characterId: string,
  { session }: Pick<Viewpoint, 'session'> = {},
): ToWriteDown | undefined {
  const [truth, known] = [store.reader({ session }), store.reader({ session, players: { character: characterId } })]
  const holder = holderIn(known, characterId)
  if (holder?.kind !== 'character' || !holder.party) return undefined
  const source = sheetOf(truth, characterId)
  const corrections = source
    ? sinceSheet(store, truth, known, holder, source)
    : sinceLastSession(store, truth, known, holder)
  const lines = corrections.filter(({ was, now }) => was !== now).map(lineOf)
  return lines.length > 0 ? { since: source ? 'sheet' : 'session', lines } : undefined
}
