import { LIMITS } from '@shared/limits'
import type { Holder, Item } from '@shared/model'
import { idRef, name, whole } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
import { formatNumber, stackName } from '@shared/words'
import { z } from 'zod'
import { drawFrom } from '../actions/supplies'
import { kindOf } from '../rules/gear-kind'
import { isCalled, shotsIn, suitableFor, suppliesOn } from '../rules/supplies'
import { everyItem } from '../rules/tree'
import { partyIn } from '../views/overview'
import { addCharges, partOf, useUnits } from '../actions/gear'
import { Workspace } from '../store/workspace'
import { change, query } from './define'
import { things } from './wording'

/** One of a stack, with its charges. */
function charged(work: Workspace, id: string) {
  const { item: stack, holder } = work.locate(id)
  const item = stack.charges ? partOf(work, stack, 1) : stack
  const { charges } = item
  if (!charges) throw new Refusal(`${item.name} has no charges.`)
  const add = (count: number) => addCharges(work, item, count)
  const tally = () => `${formatNumber(charges.left)} of ${formatNumber(charges.max)} ${charges.unit || 'charges'}`
  return { item, holder, charges, add, tally }
}

export const spendCharges = change(
  z.strictObject({ id: idRef, count: whole(1, LIMITS.quantity).default(1) }),
  (work, { id, count }) => {
    const { item, holder, charges, add, tally } = charged(work, id)
    if (count > charges.left) throw new Refusal(`${item.name} has only ${tally()}.`)
    add(-count)
    return {
      label: `Use ${item.name}`,
      sentence: `Used ${item.name} of ${holder.name}, leaving ${tally()}.`,
      value: item.id,
    }
  },
)

const namesOf = (supplies: readonly Item[]) => [...new Set(supplies.map(({ name }) => name))]

/** What a weapon that names nothing reloads from, if its bearer has just one kind of ammunition that suits it. */
function evidentSupply(gun: Item, holder: Holder): string | undefined {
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

const mustChoose = (item: Item) => kindOf(item) === 'weapon' && !item.charges?.from && !item.charges?.free

/** The supplies that the GM must choose among before a weapon can be reloaded. Nothing means that it is clear. */
export const reloadChoices = query(z.strictObject({ id: idRef }), (read, { id }) => {
  const { item, holder } = new Workspace(read).locate(id)
  if (!mustChoose(item) || evidentSupply(item, holder)) return undefined
  const supplies = suppliesOn(holder).filter((supply) => supply !== item)
  const ofKind = (kind: string) => supplies.filter((supply) => kindOf(supply) === kind)
  return {
    ammunition: namesOf([...suitableFor(item, supplies), ...ofKind('ammunition')]),
    others: namesOf(ofKind('supply')),
  }
})

/** Remembers what a weapon reloads from, for it and for the like weapons of the party. Null says that it needs nothing. */
function remember(work: Workspace, gun: Item, holder: Holder, from: string | null): void {
  const supply = from === null ? undefined : suppliesOn(holder).find((one) => isCalled(one, from))
  const each = supply && !supply.charges ? shotsIn(supply) : undefined
  const party = work.load(partyIn(work.read))
  for (const { charges } of everyItem(party).filter((item) => item.name === gun.name && mustChoose(item)))
    Object.assign(charges ?? {}, from === null ? { free: true } : { from, each: charges?.each ?? each })
}

export const reload = change(z.strictObject({ id: idRef, from: name.nullish() }), (work, input) => {
  const { item, holder, charges, add, tally } = charged(work, input.id)
  if (charges.left === charges.max) throw new Refusal(`${item.name} is full.`)
  if (mustChoose(item)) {
    const chosen = input.from === undefined ? evidentSupply(item, holder) : input.from
    if (chosen === undefined) throw new Refusal(`It is not clear what ${item.name} reloads from.`)
    remember(work, item, holder, chosen)
  }
  const { left, max } = charges
  const { from, each = max } = standInFor(item, holder) ?? charges
  const supplies = from ? suppliesOn(holder).filter((supply) => supply !== item && isCalled(supply, from)) : []
  const { drawn, amount } = from ? drawFrom(work, supplies, max - left, each) : { drawn: [], amount: max - left }
  if (amount === 0) throw new Refusal(`${holder.name} has no ${from} to reload ${item.name} with.`)
  add(amount)
  const source = from ? ` with ${things(drawn.map((one) => ({ name: one.name, quantity: one.units })))}` : ''
  return {
    label: `Reload ${item.name}`,
    sentence: `Reloaded ${item.name} of ${holder.name}${source}: ${tally()}.`,
    value: item.id,
  }
})

export const useUp = change(
  z.strictObject({ id: idRef, quantity: whole(1, LIMITS.quantity).default(1) }),
  (work, { id, quantity }) => {
    const { item, holder } = work.locate(id)
    useUnits(work, id, quantity)
    const what = stackName(item.name, quantity)
    return { label: `Use ${what}`, sentence: `Used ${what} from ${holder.name}, leaving ${item.quantity}.` }
  },
)
