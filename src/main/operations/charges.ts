import { LIMITS } from '@shared/limits'
import { idRef, name, whole } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
import { formatNumber, stackName } from '@shared/words'
import { z } from 'zod'
import { evidentSupply, mustChoose, namesOf, refill } from '../actions/reloading'
import { kindOf } from '../rules/gear-kind'
import { suitableFor, suppliesOn } from '../rules/supplies'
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
  const tally = () => `${formatNumber(charges.left)} of ${formatNumber(charges.max)} ${charges.unit || 'charges'}`
  return { item, holder, charges, tally }
}

export const spendCharges = change(
  z.strictObject({ id: idRef, count: whole(1, LIMITS.quantity).default(1) }),
  (work, { id, count }) => {
    const { item, holder, charges, tally } = charged(work, id)
    if (count > charges.left) throw new Refusal(`${item.name} has only ${tally()}.`)
    addCharges(work, item, -count)
    return {
      label: `Use ${item.name}`,
      sentence: `Used ${holder.name}’s ${item.name}, leaving ${tally()}.`,
      value: item.id,
    }
  },
)

/** The supplies that the GM must choose among before a weapon can be reloaded. Nothing means that it is clear. */
export const reloadChoices = query(z.strictObject({ id: idRef }), (read, { id }) => {
  const { item, holder } = new Workspace(read).locate(id)
  if (!mustChoose(item) || evidentSupply(item, holder)) return undefined
  const supplies = suppliesOn(holder).filter((supply) => supply !== item)
  const ofKind = (kind: string) => supplies.filter((supply) => kindOf(supply) === kind)
  return {
    name: item.name,
    ammunition: namesOf([...suitableFor(item, supplies), ...ofKind('ammunition')]),
    others: item.metalRounds === undefined ? namesOf(ofKind('supply')) : [],
  }
})

export const reload = change(z.strictObject({ id: idRef, from: name.nullish() }), (work, input) => {
  const { item, holder, charges, tally } = charged(work, input.id)
  if (charges.left === charges.max) throw new Refusal(`${item.name} is full.`)
  const drawn = refill(work, item, charges, input.from)
  const source = drawn.length > 0 ? ` with ${things(drawn)}` : ''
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
