// Fills a thing's charges from its bearer's supplies.
import type { Holder, Item } from '@shared/model'
import { Refusal } from '@shared/refusal'
import { kindOf } from '../rules/gear-kind'
import { isCalled, shotsIn, suitableFor, suppliesOn } from '../rules/supplies'
import { everyItem } from '../rules/tree'
import { partyIn } from '../store/lookups'
import type { Workspace } from '../store/workspace'
import { addCharges } from './gear'
import { drawFrom } from './supplies'

type Charges = NonNullable<Item['charges']>

export const namesOf = (supplies: readonly Item[]) => [...new Set(supplies.map(({ name }) => name))]

/** What a weapon that names nothing reloads from, if its bearer has just one kind of ammunition that suits it. */
export function evidentSupply(gun: Item, holder: Holder): string | undefined {
  const [only, another] = namesOf(suitableFor(gun, suppliesOn(holder)))
  return another === undefined ? only : undefined
}

/** A firearm that lacks the ammunition that it names takes the one kind that suits it, under whatever name. */
function standInFor(gun: Item, holder: Holder): { from: string; each?: number } | undefined {
  const [supplies, named] = [suppliesOn(holder), gun.charges?.from]
  if (!named || !gun.weapon || gun.metalRounds === undefined || supplies.some((one) => isCalled(one, named))) return
  const suitable = suitableFor(gun, supplies).filter(({ metalRounds }) => metalRounds !== 0)
  const [supply] = suitable
  return supply && namesOf(suitable).length === 1 ? { from: supply.name, each: shotsIn(supply) } : undefined
}

export const mustChoose = (item: Item) => kindOf(item) === 'weapon' && !item.charges?.from && !item.charges?.free

/** Remembers what a weapon reloads from, for it and for the like weapons of the party. Null says that it needs nothing. */
function remember(work: Workspace, gun: Item, holder: Holder, from: string | null): void {
  const supply = from === null ? undefined : suppliesOn(holder).find((one) => isCalled(one, from))
  const each = supply && !supply.charges ? shotsIn(supply) : undefined
  const party = work.load(partyIn(work.read))
  for (const { charges } of everyItem(party).filter((item) => item.name === gun.name && mustChoose(item)))
    Object.assign(charges ?? {}, from === null ? { free: true } : { from, each: charges?.each ?? each })
}

function sourceOf(item: Item, charges: Charges, holder: Holder) {
  const { from, each = charges.max } = standInFor(item, holder) ?? charges
  const supplies = from ? suppliesOn(holder).filter((supply) => supply !== item && isCalled(supply, from)) : []
  return { from, each, supplies }
}

/** Why a thing cannot be reloaded from what its bearer has, if it cannot. */
export function whyNoReload(item: Item, charges: Charges, holder: Holder): string | undefined {
  if (mustChoose(item))
    return evidentSupply(item, holder) ? undefined : `It is not clear what ${item.name} reloads from.`
  const { from, supplies } = sourceOf(item, charges, holder)
  return from && supplies.length === 0 ? `${holder.name} has no ${from} to reload ${item.name} with.` : undefined
}

/** Reloads a single thing, and says what that took. `chosen` is the GM's word on what a weapon takes. */
export function refill(work: Workspace, item: Item, charges: Charges, chosen?: string | null) {
  const { holder } = work.locate(item.id)
  if (mustChoose(item)) {
    const from = chosen === undefined ? evidentSupply(item, holder) : chosen
    if (from !== undefined) remember(work, item, holder, from)
  }
  const refusal = whyNoReload(item, charges, holder)
  if (refusal) throw new Refusal(refusal)
  const { from, each, supplies } = sourceOf(item, charges, holder)
  const wanted = charges.max - charges.left
  const { drawn, amount } = from ? drawFrom(work, supplies, wanted, each) : { drawn: [], amount: wanted }
  addCharges(work, item, amount)
  return drawn.map(({ name, units }) => ({ name, quantity: units }))
}
