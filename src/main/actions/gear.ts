// The ways in which gear enters and leaves the campaign. Each declares what it does.
import { LIMITS } from '@shared/limits'
import type { Item } from '@shared/model'
import { Refusal } from '@shared/refusal'
import { newCopyOf } from '../rules/copies'
import { isRestockedBy } from '../rules/stacks'
import { contentsOf, isCharacter, withPanels } from '../rules/tree'
import type { Placing, Workspace } from '../store/workspace'

/** Brings a new item into the campaign, and returns the stack that it ends in. */
export function createItem(work: Workspace, item: Item, placeId: string, placing?: Placing): Item {
  work.totals.bringIn(item)
  return work.add(item, placeId, placing)
}

/** Adds copies of an item. New gear belongs to the character who gets it, and containers come one to a stack. */
export function addCopies(work: Workspace, model: Item, to: string, quantity: number): Item[] {
  const { holder } = work.place(to)
  const copy = (count: number) => {
    const item = newCopyOf(model, (owner) => owner ?? (isCharacter(holder) ? holder.id : undefined))
    return createItem(work, { ...item, quantity: count }, to, { merge: true })
  }
  if (!model.container) return [copy(quantity)]
  if (quantity > LIMITS.containersAtOnce)
    throw new Refusal(`Add at most ${LIMITS.containersAtOnce} containers at a time.`)
  return Array.from({ length: quantity }, () => copy(1))
}

/** Takes an item out of the campaign, with its contents. */
export function destroyItem(work: Workspace, id: string): Item {
  const { item, holder } = work.locate(id)
  work.totals.takeOut(item, holder)
  return work.removeItem(id)
}

/** Takes a holder out of the campaign, with its panels and whatever gear and money they still have. */
export function destroyHolder(work: Workspace, id: string): void {
  for (const part of withPanels(work.holder(id))) work.totals.takeOutHolder(part)
  work.removeHolder(id)
}

/** Uses some of a stack up. The last one leaves a stack of 0, as a reminder to restock, unless more lie beside it. */
export function useUnits(work: Workspace, id: string, quantity: number): void {
  const { item, parent, holder } = work.locate(id)
  if (item.container?.fixed) throw new Refusal(`${item.name} is part of ${holder.name}.`)
  if (item.contents.length > 0) throw new Refusal(`Empty ${item.name} first.`)
  if (quantity > item.quantity) throw new Refusal(`${item.name}: only ${item.quantity} left.`)
  work.totals.takeOut({ ...item, quantity }, holder)
  item.quantity -= quantity
  work.lineage.push({ kind: 'use', fromId: id, toId: id, quantity })
  if (item.quantity === 0 && contentsOf(parent).some((other) => isRestockedBy(item, other))) work.removeItem(id)
}

/** Some of a stack as a stack of its own: the stack itself, if that is all of it. */
export function partOf(work: Workspace, item: Item, quantity: number): Item {
  if (item.quantity === 0) throw new Refusal(`There is no ${item.name} left.`)
  if (quantity > item.quantity) throw new Refusal(`${item.name}: only ${item.quantity} there.`)
  return quantity < item.quantity ? work.split(item.id, quantity) : item
}

/** Puts a container's contents where the container lies. */
export function spill(work: Workspace, container: Item): void {
  const { parent } = work.locate(container.id)
  for (const { id } of [...container.contents]) work.move(id, parent.id, { before: container.id })
}

/** The seller did not know of a secret inside the goods, so it stays behind. So does one that a sale would destroy. */
export function leaveSecretsBehind(work: Workspace, goods: Item, isDestroyed: boolean): void {
  const { parent } = work.locate(goods.id)
  const search = (item: Item): void => {
    for (const inner of [...item.contents]) {
      if (inner.gmOnly) work.move(inner.id, parent.id)
      else search(inner)
    }
    for (const secret of isDestroyed ? item.attachments.filter(({ gmOnly }) => gmOnly) : []) {
      item.attachments = item.attachments.filter((part) => part !== secret)
      work.add({ ...secret, quantity: item.quantity }, parent.id)
    }
  }
  search(goods)
}

/** Adds charges to a single thing, or spends them. A weapon's loaded rounds follow, where the two were the same. */
export function addCharges(work: Workspace, item: Item, count: number): void {
  const { charges } = item
  if (!charges) return
  if (item.weapon && item.metalRounds === charges.left) item.metalRounds += count
  charges.left += count
  work.totals.bringInCharges(count * item.quantity, work.locate(item.id).holder)
}

/** Removes a stash that has no gear, money or notes left. */
export function removeIfEmptyPile(work: Workspace, id: string): void {
  const pile = work.holder(id)
  if (pile.kind === 'stash' && pile.items.length === 0 && pile.purse === 0 && !pile.notes) work.removeHolder(id)
}
