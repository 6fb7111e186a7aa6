import { toHundredths } from '@shared/hundredths'
import type { Holder, Item } from '@shared/model'
import { headsOf } from './groups'

/** "Under clothes" and improvised hiding places are not things that anyone could own. */
export const isThing = ({ container }: Item): boolean => !container?.fixed && !container?.makeshift

/** How much there is of everything that must not be made or lost by accident. A negative `times` subtracts. */
export class Totals {
  /** Units of gear, fitted or loose, by name. */
  readonly units = new Map<string, number>()
  charges = 0
  /** In hundredths. The purses of a large group can pass the largest exact number. */
  money = 0n

  private addUnits(name: string, count: number): void {
    this.units.set(name, (this.units.get(name) ?? 0) + count)
  }

  addGear(items: readonly Item[], times = 1): this {
    for (const item of items) {
      const count = item.quantity * times
      if (isThing(item)) this.addUnits(item.name, count)
      if (item.charges) this.charges += item.charges.left * count
      if (item.attachments.length > 0) this.addGear(item.attachments, count)
      if (item.contents.length > 0) this.addGear(item.contents, times)
    }
    return this
  }

  addMoney(amount: number, times = 1): this {
    this.money += BigInt(toHundredths(amount)) * BigInt(times)
    return this
  }

  /** A group has its gear and purse once for each of its heads. */
  addHolder(holder: Holder, times = 1): this {
    const count = headsOf(holder) * times
    if ('attachments' in holder) this.addGear(holder.attachments, count)
    return this.addGear(holder.items, count).addMoney('purse' in holder ? holder.purse : 0, count)
  }

  add(other: Totals, times = 1): this {
    for (const [name, count] of other.units) this.addUnits(name, count * times)
    this.charges += other.charges * times
    this.money += other.money * BigInt(times)
    return this
  }

  /** The name of something whose total is not 0. */
  get anyLeft(): string | undefined {
    for (const [name, count] of this.units) if (count !== 0) return name
    return this.charges !== 0 ? 'charges' : this.money !== 0n ? 'money' : undefined
  }
}
