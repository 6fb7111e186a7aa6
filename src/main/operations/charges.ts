import { LIMITS } from '@shared/limits'
import type { Holder, Item } from '@shared/model'
import { idRef, whole } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
import { formatNumber, stackName } from '@shared/words'
import { z } from 'zod'
import { walkPresent } from '../rules/tree'
import { addCharges, partOf, useUnits } from '../actions/gear'
import type { Workspace } from '../store/workspace'
import { change } from './define'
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

/** The stacks on a holder with this name or tag, less those that the players do not know for what they are. */
function suppliesOf(holder: Holder, from: string, loading: Item): Item[] {
  const wanted = from.trim().toLowerCase()
  const supplies: Item[] = []
  walkPresent(holder.items, (item, around) => {
    const matches = item.name.toLowerCase() === wanted || item.tags.includes(wanted)
    const isSecret = item.face !== undefined || [item, ...around].some(({ gmOnly }) => gmOnly)
    if (matches && item !== loading && !item.container && item.state === 'carried' && !isSecret) supplies.push(item)
  })
  return supplies
}

export const reload = change(z.strictObject({ id: idRef }), (work, { id }) => {
  const { item, holder, charges, add, tally } = charged(work, id)
  const { max, from, each = max } = charges
  if (charges.left === max) throw new Refusal(`${item.name} is full.`)
  const used = (from ? suppliesOf(holder, from, item) : []).flatMap((supply) => {
    const quantity = Math.min(supply.quantity, Math.ceil((max - charges.left) / each))
    if (quantity === 0) return []
    useUnits(work, supply.id, quantity)
    add(Math.min(max - charges.left, quantity * each))
    return { name: supply.name, quantity }
  })
  if (!from) add(max - charges.left)
  else if (used.length === 0) throw new Refusal(`${holder.name} has no ${from} to reload ${item.name} with.`)
  const source = from ? ` with ${things(used)}` : ', for free as it names nothing to reload from'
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
