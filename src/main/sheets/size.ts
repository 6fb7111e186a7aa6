import { Refusal } from '@shared/refusal'
import { formatNumber } from '@shared/words'
import type { Reader } from '../store/reader'

/** Past these, the time that Chromium takes to lay out and print pages grows faster than their number. */
const MOST_HOLDERS = 200
const MOST_STACKS = 10_000

/** Refuses a packet of these holders, before any sheet is made, if it would be too large. */
export function checkPacketSize(read: Reader, holderIds: readonly string[]): void {
  const refuse = (what: string) =>
    new Refusal(`That is too much for one packet, which takes at most ${what}. Print for one at a time.`)
  const printed = new Set(holderIds)
  if (printed.size > MOST_HOLDERS) throw refuse(`${MOST_HOLDERS} characters, vehicles and stashes`)
  let stacks = 0
  for (const { id, kind, parentId } of read.roster()) {
    if (printed.has(kind === 'panel' ? (parentId ?? '') : id)) stacks += read.rows.itemsOf(id).length
    if (stacks > MOST_STACKS) throw refuse(`${formatNumber(MOST_STACKS)} stacks`)
  }
}
