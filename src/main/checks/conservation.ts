import type { Holder, Item } from '@shared/model'
import { Refusal } from '@shared/refusal'
import { groupRefusal, headsOf } from '../rules/groups'
import { isShopInPlay } from '../rules/ownership'
import { Totals } from '../rules/totals'

/**
 * Holds one change to its word. Units, attachments, charges and money may change in total only by what the change
 * declares that it brings into the campaign or takes out, and no goods leave a shop unless it says so.
 */
export class Conservation {
  private readonly before = new Totals()
  private declared = new Totals()
  private readonly shopsBefore = new Totals()
  private readonly groupsBefore = new Map<Holder, Totals>()
  private shopsMayLose = false
  private isAllRestated = false

  /** The workspace calls this for each holder as it loads it. */
  count(holder: Holder): void {
    this.before.addHolder(holder)
    if (isShopInPlay(holder)) this.shopsBefore.addGear(holder.items)
    if (headsOf(holder) > 1) this.groupsBefore.set(holder, new Totals().addHolder(holder))
  }

  bringIn(item: Item): void {
    this.declared.addGear([item])
  }

  /** In a group, each of the heads loses one. */
  takeOut(item: Item, from: Holder): void {
    this.declared.addGear([item], -headsOf(from))
    if (isShopInPlay(from)) this.releaseFromShops()
  }

  /** A negative amount is taken out. */
  bringInMoney(amount: number): void {
    this.declared.addMoney(amount)
  }

  /** A negative count is taken out. In a group, it is for each of the heads. */
  bringInCharges(count: number, on: Holder): void {
    this.declared.charges += count * headsOf(on)
  }

  bringInHolder(holder: Holder): void {
    this.declared.addHolder(holder)
  }

  takeOutHolder(holder: Holder): void {
    this.declared.addHolder(holder, -1)
    if (isShopInPlay(holder)) this.releaseFromShops()
  }

  /** Whatever `edit` does to this one holder is the GM's word on what it has. */
  restate<Result>(holder: Holder, edit: () => Result): Result {
    this.takeOutHolder(holder)
    const { declared } = this
    this.declared = new Totals()
    const result = edit()
    this.declared = declared.addHolder(holder)
    return result
  }

  /** For a change that takes its figures from outside the board, as an import or a restore does. */
  restateAll(): void {
    this.isAllRestated = true
  }

  /** For a change that settles with the shop for what it takes. */
  releaseFromShops(): void {
    this.shopsMayLose = true
  }

  /** Whether all that has been declared so far cancels out. */
  get isEven(): boolean {
    return this.declared.anyLeft === undefined
  }

  check(holders: readonly Holder[], partyPurse: { before: number; after: number }): void {
    if (this.isAllRestated) return
    const surplus = new Totals().add(this.before, -1).add(this.declared, -1)
    for (const holder of holders) surplus.addHolder(holder)
    const undeclared = surplus.addMoney(partyPurse.after).addMoney(partyPurse.before, -1).anyLeft
    if (undeclared !== undefined) throw this.changedGroup(holders) ?? new Error(`A change made or lost ${undeclared}`)
    if (!this.shopsMayLose && this.shopsBefore.units.size > 0) this.checkShops(holders)
  }

  /** A move or a payment that touches a group is multiplied by its heads, which is the GM's slip and no bug. */
  private changedGroup(holders: readonly Holder[]): Refusal | undefined {
    const hasChanged = (group: Holder) =>
      new Totals().addHolder(group, -1).add(this.groupsBefore.get(group) ?? new Totals()).anyLeft !== undefined
    const group = holders.find((holder) => headsOf(holder) > 1 && hasChanged(holder))
    return group && groupRefusal(group)
  }

  private checkShops(holders: readonly Holder[]): void {
    const stock = new Totals().add(this.shopsBefore, -1)
    for (const holder of holders) if (holder.kind === 'stash' && holder.shop) stock.addGear(holder.items)
    for (const [name, count] of stock.units)
      if (count < 0) throw new Refusal(`${name} is for sale. Drag it to whoever buys it first.`)
  }
}
