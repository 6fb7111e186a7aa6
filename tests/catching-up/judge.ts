import { readCampaignJson } from '@main/campaign-json/text'
import { storeOf } from '@main/campaign-json/whole-campaign'
import { runImport } from '@main/importing/apply'
import { emptyImport } from '@main/importing/reading/parsed'
import { walk } from '@main/rules/tree'
import { readFileSync } from 'node:fs'
import { isDeepStrictEqual } from 'node:util'

const campaignIn = (name) => readCampaignJson(readFileSync(`tests/cases/${name}.json`, 'utf8'))

export const messagesCampaign = () => campaignIn('messages-campaign')

export const realParty = () => campaignIn('real-party')

export function tell(store, holder, text, answers = {}) {
  const id = store.read.roster().find(({ name }) => name === holder)?.id
  return runImport(store, emptyImport(), 'a message', { messages: [{ holder: id, text }], answers }).cards[0]
}

/** Each holder's units by name, and money. A new thing that is no entry's copy is "?". */
function stockOf({ read }, known) {
  const [stock, inside] = [{ party: { money: read.settings().purse } }, {}]
  for (const holder of read.wholeScene().holders) {
    const keeper = holder.kind === 'panel' ? read.holderRow(holder.parent) : holder
    const own = (stock[keeper.name] ??= { money: holder.purse ?? 0 })
    walk(holder.items, (item, around) => {
      const name = item.entry || item.container || !known || item.name in known ? item.name : '?'
      own[name] = (own[name] ?? 0) + item.quantity
      ;(inside[name] ??= []).push(around.at(-1)?.name)
    })
  }
  return { stock, inside }
}

/**
 * Reads one labelled message into a fresh campaign. It is `right` if the board changes as labelled and just the labelled
 * doubts are raised, `asked` if it differs but something is to decide, and otherwise `wrong` in silence.
 */
export function judge({ holder, text, changes, doubts = [], inside = {} }, campaign = messagesCampaign()) {
  const store = storeOf(campaign)
  const before = stockOf(store)
  const asked = tell(store, holder, text).rows.flatMap((row) =>
    row.standing === 'decide' ? `${row.name} ${row.detail}` : [],
  )
  const after = stockOf(store, before.inside)
  store.close()
  const made = {}
  for (const [who, stock] of Object.entries(after.stock)) {
    for (const name of Object.keys({ ...before.stock[who], ...stock })) {
      const change = (stock[name] ?? 0) - (before.stock[who][name] ?? 0)
      if (change !== 0) (made[who] ??= {})[name] = change
    }
  }
  const isPlaced = Object.entries(inside).every(([name, place]) => after.inside[name]?.includes(place))
  const hasDoubts = doubts.every((word) => asked.join().toLowerCase().includes(word.toLowerCase()))
  const isRight = isDeepStrictEqual(made, changes) && isPlaced && hasDoubts && doubts.length > 0 === asked.length > 0
  return { text, verdict: isRight ? 'right' : asked.length > 0 ? 'asked' : 'wrong', made, asked }
}
