import type { Holder } from '@shared/model'
import type { Reader } from './reader'

/** Every holder with its gear, for a view or a search. The items are shared with other callers: do not change them. */
export const allSharedHolders = (read: Reader): Holder[] =>
  read.sharedScene(read.holderRows().map(({ id }) => id)).holders

const positionsIn = (read: Reader) => new Map(read.sessionRows().map(({ id, position }) => [id, position]))

/** A game session's place in the campaign's order. One that has gone comes first. */
export const positionOfSession = (read: Reader, id: string): number =>
  read.derived(['sessions'], positionsIn).get(id) ?? 0

export const partyIn = (read: Reader): string[] => read.roster().flatMap(({ id, party }) => (party ? [id] : []))
