import { fromHundredths, toHundredths } from '@shared/hundredths'
import type { Holder } from '@shared/model'
import type { Audience } from '@shared/viewpoint'
import { walk } from '../rules/tree'
import { isMember } from '../rules/ownership'
import { laterChangesTo, lineageBetween, usesBetween } from '../store/log'
import { holderFrom } from '../store/rows'
import { allSharedHolders } from '../store/lookups'
import type { Reader } from '../store/reader'
import { families } from '../rules/lineage'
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

function stockOf(read: Reader, holders = allSharedHolders(read)) {
  const lots: Lot[] = []
  for (const holder of holders) {
    walk(holder.items, ({ id, name, quantity, container }) => {
      if (!container?.fixed) lots.push({ id, name, holderId: holder.id, quantity })
    })
  }
  const purses = new Map(holders.map((holder) => [holder.id, 'purse' in holder ? holder.purse : 0]))
  return { holders, lots, purses: purses.set('', read.settings().purse) }
}

const isOutsider = (holder: Holder) => holder.kind === 'stash' || (holder.kind !== 'panel' && !holder.party)

type Stock = ReturnType<typeof stockOf>

/** Counts one who joined from when they joined, and one who left up to when they left, so their kit is no gain or loss. */
function allowForComingsAndGoings(
  store: Store,
  [earlier, later]: [number, number],
  ends: [Stock, Stock],
  players?: Audience,
) {
  const membersIn = ({ holders }: Stock) => new Set(holders.filter(isMember).map(({ id }) => id))
  const [first, last] = [membersIn(ends[0]), membersIn(ends[1])]
  for (const id of first.symmetricDifference(last)) {
    const hasLeft = first.has(id)
    const wasMember = (image: string | null) => image !== null && isMember(holderFrom(JSON.parse(image)))
    const turn = laterChangesTo(store, 'holders', id, earlier).findLast(
      (change) => change.id <= later && wasMember(change.image) === hasLeft,
    )
    if (!turn) continue
    const [asMember, truth] = [store.readerAt(hasLeft ? turn.id - 1 : turn.id, players), store.readerAt(turn.id)]
    const then = stockOf(
      asMember,
      asMember.scene([id]).holders.filter((holder) => holder.id === id),
    )
    const stock = ends[hasLeft ? 1 : 0]
    const kept = then.lots.filter((lot) => truth.holderIdOf(lot.id) === id)
    stock.lots = [...stock.lots.filter(({ holderId }) => holderId !== id), ...kept]
    stock.holders = [...stock.holders.filter((holder) => holder.id !== id), ...then.holders]
    stock.purses.set(id, fromHundredths(truth.holderRow(id)?.purse ?? 0))
  }
}

/** This stands in for a holder where gear went out of the audience's sight, or came into it. */
const OUT_OF_SIGHT = 'out of sight'

/** Gear that was only tucked away or drawn is neither lost nor gained, and no row may say where it is. */
function lotsOutOfSight(store: Store, moments: [number, number], seen: Lot[][], used: Lot[]): Lot[][] {
  const familyOf = families(lineageBetween(store, ...moments))
  const known = new Set(seen.flat().map(({ id }) => familyOf(id)))
  const [before = [], after = []] = moments.map((moment, index) => {
    const inSight = new Set(seen[index]?.map(({ id }) => id))
    return stockOf(store.readerAt(moment, { crew: true })).lots.filter(({ id }) => !inSight.has(id))
  })
  const hidden = new Set([...before, ...after].map(({ id }) => id))
  return [before, [...after, ...used.filter(({ id }) => hidden.has(id))]].map((lots) =>
    lots.filter(({ id }) => known.has(familyOf(id))).map((lot) => ({ ...lot, holderId: OUT_OF_SIGHT })),
  )
}

/**
 * What differs between the boards after two changes. Stacks are pooled by name and holder, so splits, merges and
 * repacking within a holder make no difference. `ofParty` leaves out what touches neither the party nor a vehicle.
 */
export function compareMoments(
  store: Store,
  earlier: number,
  later: number,
  players?: Audience,
  { ofParty = false } = {},
): Comparison {
  const [before, after] = [stockOf(store.readerAt(earlier, players)), stockOf(store.readerAt(later, players))]
  if (ofParty) allowForComingsAndGoings(store, [earlier, later], [before, after], players)
  const seen = new Set([...before.lots, ...after.lots].map(({ id, holderId }) => `${holderId} ${id}`))
  const uses = usesBetween(store, earlier, later).map(({ stack, quantity }): Lot => ({ ...stack, quantity }))
  const wasSeen = ({ id, holderId }: Lot) => !players || seen.has(`${holderId} ${id}`)
  const unseen = uses.filter((lot) => !wasSeen(lot))
  const [hiddenBefore = [], hiddenAfter = []] = players
    ? lotsOutOfSight(store, [earlier, later], [before.lots, after.lots], unseen)
    : []
  // The log has the GM's name for a stack, so the name that the audience knows is looked up.
  const seenNames = new Map([...before.lots, ...after.lots].map(({ id, name }) => [id, name]))
  const used = uses.filter(wasSeen).map((lot) => ({ ...lot, name: seenNames.get(lot.id) ?? lot.name }))
  const holderNames = new Map([
    ['', 'The party'],
    ...[...before.holders, ...after.holders].map(({ id, name }) => [id, name] as const),
  ])
  const outsiders = new Set(ofParty ? [...before.holders, ...after.holders].filter(isOutsider).map(({ id }) => id) : [])
  const latestNames = new Map(after.lots.map(({ id, name }) => [id, name]))
  const balances = new Map<string, Map<string, number>>()
  const usedUp = new Map<string, Difference>()
  const book = (lot: Lot, sign: number) => {
    const name = latestNames.get(lot.id) ?? lot.name
    const byHolder = balances.get(name) ?? new Map<string, number>()
    balances.set(name, byHolder.set(lot.holderId, (byHolder.get(lot.holderId) ?? 0) + sign * lot.quantity))
  }
  for (const lot of [...before.lots, ...hiddenBefore]) book(lot, -1)
  for (const lot of [...hiddenAfter, ...after.lots]) book(lot, 1)
  for (const lot of used) {
    book(lot, 1)
    if (outsiders.has(lot.holderId)) continue
    const key = JSON.stringify([lot.name, lot.holderId])
    usedUp.set(key, {
      name: lot.name,
      quantity: lot.quantity + (usedUp.get(key)?.quantity ?? 0),
      from: holderNames.get(lot.holderId),
    })
  }

  const comparison: Comparison = { gained: [], lost: [], moved: [], usedUp: [...usedUp.values()], purses: [] }
  for (const [name, byHolder] of balances) {
    // The party's gains and losses are paired off with each other first.
    const turnOf = (id: string) => (id === OUT_OF_SIGHT ? 1 : outsiders.has(id) ? 2 : 0)
    const side = (sign: number) =>
      [...byHolder]
        .filter(([, balance]) => sign * balance > 0)
        .sort(([one], [other]) => sign * (turnOf(other) - turnOf(one)))
        .map(([id, balance]) => ({ holder: holderNames.get(id), left: sign * balance, counts: !outsiders.has(id) }))
    const [sources, targets] = [side(-1), side(1)]
    for (const source of sources) {
      for (let target = targets.at(-1); target && source.left > 0; target = targets.at(-1)) {
        const quantity = Math.min(source.left, target.left)
        if (source.holder && target.holder && (source.counts || target.counts))
          comparison.moved.push({ name, quantity, from: source.holder, to: target.holder })
        source.left -= quantity
        if ((target.left -= quantity) === 0) targets.pop()
      }
      if (source.left > 0 && source.holder && source.counts)
        comparison.lost.push({ name, quantity: source.left, from: source.holder })
    }
    for (const target of targets)
      if (target.holder && target.counts) comparison.gained.push({ name, quantity: target.left, to: target.holder })
  }
  for (const [id, name] of holderNames) {
    const purse = { before: before.purses.get(id) ?? 0, after: after.purses.get(id) ?? 0 }
    const change = fromHundredths(toHundredths(purse.after) - toHundredths(purse.before))
    if (change !== 0 && !outsiders.has(id)) comparison.purses.push({ name, ...purse, change })
  }
  return comparison
}
