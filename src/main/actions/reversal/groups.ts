// Brings back those of a group who were looted.
import type { Character, Item } from '@shared/model'
import { compactFields, isSame } from '@shared/model/compact'
import { newId } from '@shared/model/fields'
import { newCopyOf } from '../../rules/copies'
import { headsOf } from '../../rules/groups'
import { holdTheSame } from '../../rules/stacks'
import { isThing } from '../../rules/totals'
import { isCharacter } from '../../rules/tree'
import type { Workspace } from '../../store/workspace'
import { spill } from '../gear'
import type { Tracer } from './tracing'
import type { Flow, Happening } from './what-happened'

/** Lifts out an equal share of the looted units for each head, and returns that share. `flows` lose what it claims. */
function reclaim(tracer: Tracer, flows: Flow[], item: Item, heads: number): number {
  const { work } = tracer
  let wanted = item.quantity * heads
  const stacks: Item[] = []
  for (const flow of flows) {
    if (flow.from || flow.to?.item.name !== item.name || !holdTheSame(flow.to.item, item)) continue
    const claimed = Math.min(wanted, flow.quantity)
    const gathered = tracer.gather(flow.to, claimed, (stack) => holdTheSame(stack, item) && !stacks.includes(stack))
    tracer.noteMissing(flow.to, claimed - gathered.reduce((sum, { quantity }) => sum + quantity, 0))
    stacks.push(...gathered)
    flow.quantity -= claimed
    wanted -= claimed
  }
  // What was not looted left the campaign with the bodies.
  const found = stacks.reduce((sum, { quantity }) => sum + quantity, 0)
  const each = Math.floor((found + wanted) / heads)
  const remade = Math.min(wanted, each * heads)
  work.totals.bringIn({ ...item, quantity: remade, contents: [] })
  let left = each * heads - remade
  for (const stack of stacks) {
    const quantity = Math.min(left, stack.quantity)
    left -= quantity
    if (quantity > 0) spill(work, stack)
    if (quantity > 0 && (stack.quantity -= quantity) === 0) work.removeItem(stack.id)
  }
  return each
}

/** Returns the fallen as a group of their own, with what is left of their gear and an empty purse. */
export function raise(tracer: Tracer, flows: Flow[], { group, heads }: Happening['fallen'][number]): Character {
  const { work } = tracer
  const id = work.has(group.id) ? newId() : group.id
  const gearOf = (items: readonly Item[]): Item[] =>
    items.flatMap((item) => {
      const quantity = isThing(item) ? reclaim(tracer, flows, item, heads) : item.quantity
      const contents = gearOf(item.contents)
      if (quantity === 0 && item.quantity > 0) return contents
      const copy = newCopyOf({ ...item, contents: [] }, (owner) => (owner === group.id ? id : owner))
      return { ...copy, quantity, contents }
    })
  const items = gearOf(group.items)
  return work.addHolder({ ...structuredClone({ ...group, items: [], carries: [] }), id, count: heads, purse: 0, items })
}

const shapeOf = (item: Item): unknown => [
  { ...compactFields(item), owner: undefined, sourceKey: undefined, attachments: item.attachments.map(shapeOf) },
  item.contents.map(shapeOf),
]

/** Those who came back join the rest of their group, if all of them still have the same gear and money. */
export function rejoin(work: Workspace, raised: Character, groupId: string): void {
  const group = raised.id !== groupId && work.has(groupId) ? work.holder(groupId) : undefined
  if (!group || !isCharacter(group) || group.party || group.parent || group.purse !== raised.purse) return
  if (!isSame(group.items.map(shapeOf), raised.items.map(shapeOf))) return
  group.count = headsOf(group) + headsOf(raised)
  work.removeHolder(raised.id)
}
