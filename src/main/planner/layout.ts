import { LIMITS } from '@shared/limits'
import type { Holder, Item, Scene } from '@shared/model'
import { scramble } from '../rules/random'
import { contentsOf, isItem, isPanel, stateAt, type Place } from '../rules/tree'
import type { Brief, Whereabouts } from './brief'

/** Holders whose loads depend on one another, and on nobody else's. */
export interface Convoy {
  index: number
  holders: Holder[]
}

/** A holder or container that things may lie in. */
export interface Spot {
  index: number
  place: Place
  at: Whereabouts
  /** A holder's spot has a convoy; a container's has a parent, unless it has been picked up. */
  convoy?: Convoy
  parent?: Spot
  staying: Item[]
  parts: Map<Stack, Item>
  /** Stands for `parts`, so that a packing met before need not be rated again. */
  fingerprint: number
}

/** The part of a stack that may move. */
export interface Stack {
  index: number
  item: Item
  quantity: number
  sort?: number
  home: Spot
  /** Where it may lie, with what each costs in moves. */
  choices: Map<Spot, number>
  lying: Map<Spot, number>
  /** Its inside, if it is a container. */
  inside?: Spot
}

/** Fractions of a move, which only break ties. They are powers of two, so that sums stay exact. */
const AWKWARD_MOVE = 1 + 2 ** -12
const EACH_THING_MOVED = 2 ** -32

function convoysOf(scene: Scene, wanted: readonly Holder[]): Convoy[] {
  const all = scene.holders
  const byId = new Map(all.map((holder) => [holder.id, holder]))
  const rootOf = (holder: Holder): Holder => {
    const carrier = holder.parent === undefined ? undefined : byId.get(holder.parent)
    return carrier ? rootOf(carrier) : holder
  }
  const members = Map.groupBy(all, rootOf)
  return [...new Set(wanted.map(rootOf))].map((root, index) => ({ index, holders: members.get(root) ?? [] }))
}

const isFixed = (item: Item): boolean =>
  item.pinned || item.state !== 'carried' || item.container?.fixed === true || item.contents.some(isFixed)

/** A plan is read aloud, so it must not name what the players do not know of. */
const isSecret = ({ holder, around }: Whereabouts) =>
  (isPanel(holder) && holder.gmOnly) || around.some(({ gmOnly }) => gmOnly)

const heightOf = (item: Item): number => 1 + item.contents.reduce((most, inner) => Math.max(most, heightOf(inner)), 0)

/** Rearranges the brief's scene in place, which must therefore be a copy. Parts of a stack keep its id. */
export class Layout {
  readonly convoys: Convoy[]
  readonly spots: Spot[] = []
  readonly stacks: Stack[] = []
  /** The moves that lead here from the start. */
  moves = 0
  private members: Spot[][] = []

  constructor(private readonly brief: Brief) {
    this.convoys = convoysOf(brief.scene, brief.holders)
    for (const convoy of this.convoys) {
      for (const holder of convoy.holders) this.addSpot(holder, { holder, around: [] }).convoy = convoy
    }
    for (const stack of this.stacks) {
      const mayGo = brief.mayGo(stack.item, stack.home.at)
      for (const spot of this.spots) {
        if (spot === stack.home || spot === stack.inside || isSecret(spot.at) || !mayGo(spot.place, spot.at)) continue
        stack.choices.set(spot, brief.isAwkward?.(stack.home.at, spot.at) ? AWKWARD_MOVE : 1)
      }
      this.put(stack, stack.home, stack.quantity)
    }
  }

  private addSpot(place: Place, at: Whereabouts): Spot {
    const spot: Spot = { index: this.spots.length, place, at, staying: [], parts: new Map(), fingerprint: 0 }
    this.spots.push(spot)
    for (const item of contentsOf(place).filter(({ quantity }) => quantity > 0)) {
      item.state = stateAt(at.holder, item, at.around)
      const inside = item.container && this.addSpot(item, { holder: at.holder, around: [...at.around, item] })
      if (inside) inside.parent = spot
      // Of a worn stack one is worn, and the rest are free to go.
      const spare = item.state === 'worn' && item.quantity > 1
      const free: Item = spare ? { ...item, state: 'carried', quantity: item.quantity - 1 } : item
      if (isFixed(free) || free.gmOnly || isSecret(at) || !this.brief.mayMove(free, at)) {
        spot.staying.push(item)
        continue
      }
      if (spare) spot.staying.push({ ...item, quantity: 1 })
      this.stacks.push({
        index: this.stacks.length,
        item: free,
        quantity: free.quantity,
        sort: this.brief.sortOf(free, at),
        home: spot,
        choices: new Map([[spot, 0]]),
        lying: new Map(),
        inside,
      })
    }
    return spot
  }

  /** Sets down `count` more of a stack in a spot or, if negative, picks them up. */
  put(stack: Stack, spot: Spot, count: number): void {
    const before = stack.lying.get(spot) ?? 0
    const after = before + count
    this.moves += (stack.choices.get(spot) ?? 0) * (Math.sign(after) - Math.sign(before))
    if (spot !== stack.home) this.moves += count * EACH_THING_MOVED
    spot.fingerprint += fingerprintOf(stack, spot, after) - fingerprintOf(stack, spot, before)
    if (stack.inside) {
      stack.inside.parent = after > 0 ? spot : undefined
      this.members = []
    }
    if (after > 0) {
      stack.lying.set(spot, after)
      spot.parts.set(stack, after === stack.item.quantity ? stack.item : { ...stack.item, quantity: after })
    } else {
      stack.lying.delete(spot)
      spot.parts.delete(stack)
    }
  }

  /** Brings the scene's trees up to date with where things lie. */
  realise(spots: readonly Spot[]): void {
    for (const { place, staying, parts } of spots) {
      const contents = staying.slice()
      for (const part of parts.values()) contents.push(part)
      if (isItem(place)) place.contents = contents
      else place.items = contents
    }
  }

  spotsOf(convoy: Convoy): Spot[] {
    return (this.members[convoy.index] ??= this.spots.filter((spot) => convoyAt(spot) === convoy))
  }
}

/** 40 bits, so that thousands of them still add up exactly. */
function fingerprintOf(stack: Stack, spot: Spot, count: number): number {
  if (count === 0) return 0
  const low = scramble(scramble(scramble(stack.index + 1) + spot.index) + count)
  return (low >>> 0) * 256 + (scramble(stack.index * 8191 + spot.index * 131 + count) & 255)
}

export const convoyAt = (spot: Spot): Convoy | undefined => spot.convoy ?? (spot.parent && convoyAt(spot.parent))

export const depthOf = (spot: Spot): number => (spot.parent ? 1 + depthOf(spot.parent) : 0)

export const isWithin = (spot: Spot | undefined, outer: Spot): boolean =>
  spot !== undefined && (spot === outer || isWithin(spot.parent, outer))

export const holderAt = (spot: Spot): Holder => (spot.parent ? holderAt(spot.parent) : spot.at.holder)

export function canLieIn(stack: Stack, spot: Spot): boolean {
  if (!stack.choices.has(spot) || (stack.inside && isWithin(spot, stack.inside))) return false
  return spot === stack.home || !isItem(spot.place) || depthOf(spot) + heightOf(stack.item) <= LIMITS.nesting
}

/** Where every stack lies, to come back to. */
export type Arrangement = [Spot, number][][]

export const arrangementOf = (layout: Layout): Arrangement => layout.stacks.map(({ lying }) => [...lying])

export function pickUp(layout: Layout, stacks: readonly Stack[]): void {
  for (const stack of stacks) for (const [spot, count] of [...stack.lying]) layout.put(stack, spot, -count)
}

export function arrange(layout: Layout, arrangement: Arrangement): void {
  pickUp(layout, layout.stacks)
  for (const stack of layout.stacks) {
    for (const [spot, count] of arrangement[stack.index] ?? []) layout.put(stack, spot, count)
  }
}
