import { fromHundredths, toHundredths } from '@shared/hundredths'
import type { Audience } from '@shared/viewpoint'
import { contentsOf, holdersOf, isCharacter, walk } from '../rules/tree'
import { usesBetween } from '../store/log'
import type { Reader } from '../store/reader'
import type { Store } from '../store/store'

interface Difference {
  name: string
  quantity: number
  from?: string
  to?: string
}

export interface Comparison {
  gained: Difference[]
  lost: Difference[]
  moved: Difference[]
  usedUp: Difference[]
  purses: { name: string; before: number; after: number; change: number }[]
}

/** Some units of one kind of thing, with one holder. */
interface Lot {
  id: string
  name: string
  holderId: string
  quantity: number
}

function stockOf(read: Reader) {
  const known = new Set(read.roster().map(({ id }) => id))
  const holders = holdersOf(read.scene(known)).filter(({ id }) => known.has(id))
  const lots: Lot[] = []
  for (const holder of holders) {
    walk(contentsOf(holder), ({ id, name, quantity, container }) => {
      if (!container?.fixed) lots.push({ id, name, holderId: holder.id, quantity })
    })
  }
  const purses = new Map(holders.filter(isCharacter).map(({ id, purse }) => [id, purse]))
  return { holders, lots, purses: purses.set('', read.settings().purse) }
}

/**
 * What differs between the boards after two changes. Stacks are pooled by name and holder, so splits, merges and
 * repacking within a holder make no difference.
 */
export function compareMoments(store: Store, earlier: number, later: number, players?: Audience): Comparison {
  const [before, after] = [stockOf(store.readerAt(earlier, players)), stockOf(store.readerAt(later, players))]
  const seen = new Set([...before.lots, ...after.lots].map(({ id, holderId }) => `${holderId} ${id}`))
  const used = usesBetween(store, earlier, later)
    .map(({ stack, quantity }): Lot => ({ ...stack, quantity }))
    .filter(({ id, holderId }) => !players || seen.has(`${holderId} ${id}`))
  const holderNames = new Map([
    ['', 'The party'],
    ...[...before.holders, ...after.holders].map(({ id, name }) => [id, name] as const),
  ])
  const latestNames = new Map(after.lots.map(({ id, name }) => [id, name]))
  const balances = new Map<string, Map<string, number>>()
  const usedUp = new Map<string, Difference>()
  const book = (lot: Lot, sign: number) => {
    const name = latestNames.get(lot.id) ?? lot.name
    const byHolder = balances.get(name) ?? new Map<string, number>()
    balances.set(name, byHolder.set(lot.holderId, (byHolder.get(lot.holderId) ?? 0) + sign * lot.quantity))
  }
  for (const lot of before.lots) book(lot, -1)
  for (const lot of after.lots) book(lot, 1)
  for (const lot of used) {
    book(lot, 1)
    const key = JSON.stringify([lot.name, lot.holderId])
    usedUp.set(key, {
      name: lot.name,
      quantity: lot.quantity + (usedUp.get(key)?.quantity ?? 0),
      from: holderNames.get(lot.holderId),
    })
  }

  const comparison: Comparison = { gained: [], lost: [], moved: [], usedUp: [...usedUp.values()], purses: [] }
  for (const [name, byHolder] of balances) {
    const side = (sign: number) =>
      [...byHolder]
        .filter(([, balance]) => sign * balance > 0)
        .map(([id, balance]) => ({ holder: holderNames.get(id), left: sign * balance }))
    const [sources, targets] = [side(-1), side(1)]
    for (const source of sources) {
      for (let target = targets.at(-1); target && source.left > 0; target = targets.at(-1)) {
        const quantity = Math.min(source.left, target.left)
        comparison.moved.push({ name, quantity, from: source.holder, to: target.holder })
        source.left -= quantity
        if ((target.left -= quantity) === 0) targets.pop()
      }
      if (source.left > 0) comparison.lost.push({ name, quantity: source.left, from: source.holder })
    }
    for (const target of targets) comparison.gained.push({ name, quantity: target.left, to: target.holder })
  }
  for (const [id, name] of holderNames) {
    const purse = { before: before.purses.get(id) ?? 0, after: after.purses.get(id) ?? 0 }
    const change = fromHundredths(toHundredths(purse.after) - toHundredths(purse.before))
    if (change !== 0) comparison.purses.push({ name, ...purse, change })
  }
  return comparison
}
