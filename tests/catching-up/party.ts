import * as op from '@main/operations'
import { runImport } from '@main/importing/apply'
import { emptyImport } from '@main/importing/reading/parsed'
import { allItems } from '@main/rules/tree'
import { openCampaign } from '../support/campaigns'
import { tell } from './judge'

/** Ilsa, who has these items and 500 credits and sends the messages, and Bo. */
export function party(items = [], fields = {}) {
  const characters = [
    { id: 'ilsa', name: 'Ilsa', purse: 500, items },
    { id: 'bo', name: 'Bo' },
  ]
  const context = openCampaign({ characters, ...fields })
  const holders = () => context.store.read.wholeScene().holders
  const gear = () => allItems(holders().flatMap((holder) => holder.items)).filter(({ container }) => !container?.fixed)
  return {
    ...{ context, gear },
    say: (text) => tell(context.store, 'Ilsa', text),
    /** Both players' messages come in one catch-up. */
    bothSay(ilsa, bo) {
      const messages = Object.entries({ ilsa, bo }).map(([holder, text]) => ({ holder, text }))
      runImport(context.store, emptyImport(), 'messages', { messages, answers: {} })
    },
    counts: () => Object.fromEntries(gear().map(({ name, quantity }) => [name, quantity])),
    purses: () => holders().flatMap(({ kind, purse }) => (kind === 'character' ? purse : [])),
  }
}

export const STIMS = { name: 'Stimpack', quantity: 2, consumable: true }

/** Begins the next game session, for which each member pays this. */
export function payRent({ context }, amount) {
  op.saveUpkeep(context, { name: 'Rent', kind: 'money', amount, every: 'session', ownPurses: true })
  op.startSession(context, { number: 2, days: 0 })
}
