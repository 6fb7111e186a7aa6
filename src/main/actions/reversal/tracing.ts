// Finds where the units that a past change delivered have got to.
import type { Holder, Item } from '@shared/model'
import { stackName } from '@shared/words'
import { isPartys } from '../../rules/ownership'
import { isCharacter, isPanel } from '../../rules/tree'
import { lineageOf } from '../../store/log'
import type { Store } from '../../store/store'
import type { Workspace } from '../../store/workspace'
import { hostOf, takeOffAndStow, type Host } from '../fitting'
import { partOf } from '../gear'
import type { Spot } from './what-happened'

export class Tracer {
  /** What could not be taken back, in words. */
  readonly shortfalls: string[] = []

  constructor(
    readonly work: Workspace,
    readonly store: Store,
    private readonly changeId: number,
  ) {}

  /** A spot's stacks, and those that they have since been split or merged into, where these still exist. */
  private heirsOf({ stackIds }: Spot): Host[] {
    const ids = new Set(stackIds)
    for (const id of ids) {
      for (const { fromId, toId, changeId } of lineageOf(this.store, id))
        if (fromId === id && changeId > this.changeId) ids.add(toId)
    }
    for (const { kind, fromId, toId } of this.work.lineage) if (kind !== 'use' && ids.has(fromId)) ids.add(toId)
    return [...ids].filter((id) => this.work.has(id)).map((id) => hostOf(this.work, id))
  }

  private holderOf(host: Host): Holder {
    return 'kind' in host ? host : this.work.locate(host.id).holder
  }

  /** What the party has only stowed in its own vehicle or stash has not been passed on. */
  private isStillThere(spot: Spot, host: Host): boolean {
    const holder = this.holderOf(host)
    if (holder.id === spot.holder.id) return true
    const isStowed = !isCharacter(holder) && isPartys(isPanel(holder) ? this.work.holder(holder.parent ?? '') : holder)
    return spot.isOurs && isStowed && !('seizedAs' in host && host.seizedAs)
  }

  /** The stacks or hosts that are still with whoever had them at that spot, the very holder's first. */
  stillAt(spot: Spot): Host[] {
    const isAway = (host: Host) => Number(this.holderOf(host).id !== spot.holder.id)
    return this.heirsOf(spot)
      .filter((host) => this.isStillThere(spot, host))
      .sort((one, other) => isAway(one) - isAway(other))
  }

  /** Sets apart up to `wanted` units that came to a spot, taking them off their hosts if they were fitted. */
  gather(spot: Spot, wanted: number, suits: (stack: Item) => boolean = () => true): Item[] {
    const gathered: Item[] = []
    let left = wanted
    for (const host of this.stillAt(spot)) {
      const part = spot.isFitted && host.attachments.find(({ name }) => name === spot.item.name)
      if (left === 0 || ('quantity' in host && host.quantity === 0)) continue
      if (part) gathered.push(takeOffAndStow(this.work, host, part.id).part)
      else if (spot.isFitted || 'kind' in host || !suits(host)) continue
      else gathered.push(partOf(this.work, host, Math.min(left, host.quantity)))
      left -= gathered.at(-1)?.quantity ?? 0
    }
    return gathered
  }

  /** Says where the units that cannot be gathered have gone. */
  noteMissing(spot: Spot, missing: number): void {
    const { name } = spot.item
    let left = missing
    for (const host of spot.isFitted ? [] : this.heirsOf(spot)) {
      const quantity = 'kind' in host || this.isStillThere(spot, host) ? 0 : Math.min(left, host.quantity)
      if (quantity > 0) this.shortfalls.push(`${stackName(name, quantity)} has gone to ${this.holderOf(host).name}`)
      left -= quantity
    }
    const fate = spot.isFitted ? 'has been taken off or passed on' : 'has been used or has gone'
    if (left > 0) this.shortfalls.push(`${stackName(name, left)} ${fate}`)
  }
}
