import { LIMITS } from '@shared/limits'
import { newHolder, type Holder, type Item } from '@shared/model'
import { headsOf } from '../rules/groups'
import { scramble } from '../rules/random'
import { contentsOf, isItem, isPanel, stateAt, type Place } from '../rules/tree'
import type { Brief, Whereabouts } from './brief'
import { checkSize } from './limits'
import { secretHolders } from './secrets'

/** Bearers whose loads depend on one another, and on nobody else's: a carrier, and all that it carries. */
export interface Convoy {
  index: number
  bearers: Bearer[]
}

/** Holders that are rated together, such as a vehicle and its panels. */
export interface Bearer {
  index: number
  convoy: Convoy
  holders: Holder[]
  /** Stands for all that lies on it, so that a load met before need not be rated again. */
  fingerprint: number
  /** The places and stacks on it, by which the work of rating it is counted. */
  things: number
}

/** A holder or container that things may lie in. */
export interface Spot extends Pick<Bearer, 'fingerprint' | 'things'> {
  index: number
  place: Place
  at: Whereabouts
  /** Whose it is before anything moves. */
  side: Bearer
  /** The id of the character, vehicle or stash that has it before anything moves. */
  hand: string
  /** It is in a container that may move, or is one. */
  roams: boolean
  /** A container's spot has a parent, unless it has been picked up. */
  parent?: Spot
  staying: Item[]
  parts: Map<Stack, Item>
}

/** The part of a stack that may move. */
export interface Stack {
  index: number
  item: Item
  quantity: number
  sort?: number
  home: Spot
  /** Where it may lie, and the same as a mark at each spot's index. Stacks with the same choices share them. */
  choices: readonly Spot[]
  allowed: Uint8Array
  lying: Map<Spot, number>
  /** The item in its first few smaller quantities, as copying one is dear. */
  smaller: Item[]
  /** Its inside, if it is a container. */
  inside?: Spot
}

export type Placing = [Stack, Spot, number]

/** Fractions of a move, which only break ties. They are powers of two, so that sums stay exact. */
const AWKWARD_MOVE = 1 + 2 ** -12
const EACH_THING_MOVED = 2 ** -32

function convoysOf({ scene, holders: wanted, isRatedWithCarrier }: Brief): Convoy[] {
  const byId = new Map(scene.holders.map((holder) => [holder.id, holder]))
  const headOf = (holder: Holder, goesUp: (holder: Holder) => boolean): Holder => {
    const carrier = holder.parent === undefined ? undefined : byId.get(holder.parent)
    return carrier && goesUp(holder) ? headOf(carrier, goesUp) : holder
  }
  const rootOf = (holder: Holder) => headOf(holder, () => true)
  const members = Map.groupBy(scene.holders, rootOf)
  let bearers = 0
  return [...new Set(wanted.map(rootOf))].map((root, index) => {
    const convoy: Convoy = { index, bearers: [] }
    for (const holders of Map.groupBy(members.get(root) ?? [], (one) => headOf(one, isRatedWithCarrier)).values())
      convoy.bearers.push({ index: bearers++, convoy, holders, fingerprint: 0, things: 0 })
    return convoy
  })
}

const isPartOfThem = (item: Item): boolean => item.state === 'implanted' || item.container?.fixed === true

/** A group has one kit between them, which nothing enters or leaves. */
const isWithinReach = ({ at: { holder: one } }: Spot, { at: { holder: other } }: Spot) =>
  one === other || (headsOf(one) === 1 && headsOf(other) === 1)

const heightOf = (item: Item): number => 1 + item.contents.reduce((most, inner) => Math.max(most, heightOf(inner)), 0)

const emptySpot = (index: number, place: Place, at: Whereabouts, side: Bearer): Spot => ({
  index,
  place,
  at,
  side,
  hand: (isPanel(at.holder) && at.holder.parent) || at.holder.id,
  roams: false,
  parent: undefined,
  staying: [],
  parts: new Map(),
  fingerprint: 0,
  things: 0,
})

/** A spot that is on nobody. */
export function nowhere(): Spot {
  const holder = newHolder('stash', { name: 'Aside' })
  const side = { index: -1, convoy: { index: -1, bearers: [] }, holders: [], fingerprint: 0, things: 0 }
  return emptySpot(-1, holder, { holder, around: [] }, side)
}

/** Rearranges the brief's scene in place, which must therefore be a copy. Parts of a stack keep its id. */
export class Layout {
  readonly convoys: Convoy[]
  readonly bearers: Bearer[]
  readonly spots: Spot[] = []
  readonly stacks: Stack[] = []
  /** The moves that lead here from the start, and those of them in which something changes hands. */
  moves = 0
  hands = 0
  private members?: Map<Bearer | undefined, Spot[]>
  private readonly secretHolders: Set<Holder>

  constructor(private readonly brief: Brief) {
    this.convoys = convoysOf(brief)
    this.bearers = this.convoys.flatMap(({ bearers }) => bearers)
    checkSize(this.bearers.flatMap(({ holders }) => holders))
    this.secretHolders = secretHolders(brief)
    for (const bearer of this.bearers) {
      for (const holder of bearer.holders) this.addSpot(holder, { holder, around: [] }, bearer)
    }
    for (const spot of this.spots) {
      spot.roams ||= spot.parent?.roams === true
      addUp(spot, 0, 1 + spot.staying.length)
    }
    for (const { inside } of this.stacks) if (inside) this.settle(inside, undefined)
    this.giveChoices()
    for (const stack of this.stacks) this.put(stack, stack.home, stack.quantity)
  }

  /** A plan is read aloud, so it must not name what the players do not know of. */
  private isSecret({ holder, around }: Whereabouts): boolean {
    return this.secretHolders.has(holder) || around.some(({ gmOnly }) => gmOnly)
  }

  private isFixed(item: Item): boolean {
    if (this.brief.isReleased?.(item)) return isPartOfThem(item) || item.contents.some((inner) => this.isFixed(inner))
    return item.pinned || item.state === 'worn' || isPartOfThem(item) || item.contents.some((one) => this.isFixed(one))
  }

  private addSpot(place: Place, at: Whereabouts, side: Bearer): Spot {
    const spot = emptySpot(this.spots.length, place, at, side)
    this.spots.push(spot)
    const items = contentsOf(place).filter(({ quantity }) => quantity > 0)
    for (const item of items) {
      item.state = stateAt(at.holder, item, at.around)
      const inside = item.container && this.addSpot(item, { holder: at.holder, around: [...at.around, item] }, side)
      if (inside) inside.parent = spot
      // Of a worn stack one is worn, and the rest are free to go.
      const spare = item.state === 'worn' && item.quantity > 1 && !this.brief.isReleased?.(item)
      const free: Item = spare ? { ...item, state: 'carried', quantity: item.quantity - 1 } : item
      if (this.isFixed(free) || free.gmOnly || this.isSecret(at) || !this.brief.mayMove(free, at)) {
        spot.staying.push(item)
        continue
      }
      if (spare) spot.staying.push({ ...item, quantity: 1 })
      if (inside) inside.roams = true
      this.stacks.push({
        index: this.stacks.length,
        item: free,
        quantity: free.quantity,
        sort: this.brief.sortOf(free, at),
        home: spot,
        choices: [],
        allowed: new Uint8Array(),
        lying: new Map(),
        smaller: [],
        inside,
      })
    }
    return spot
  }

  private giveChoices(): void {
    const open = this.spots.filter((spot) => !this.isSecret(spot.at))
    const spotById = new Map(open.map((spot) => [spot.place.id, spot]))
    const vetoes = Map.groupBy(this.brief.vetoes ?? [], ({ itemId }) => itemId)
    let last: Stack | undefined
    for (const stack of this.stacks) {
      const { item, home, inside } = stack
      const mayGo = this.brief.mayGo(item, home.at)
      // To veto a hand-over is to veto all that traveller's places, or the next pocket would do.
      const vetoed = (vetoes.get(item.id) ?? []).flatMap(({ placeId }) => spotById.get(placeId) ?? [])
      const isVetoed = (spot: Spot) =>
        vetoed.some((other) => other === spot || (other.hand !== home.hand && (other.hand === spot.hand || spot.roams)))
      const choices = open.filter(
        (spot) =>
          spot === home ||
          (spot !== inside && mayGo(spot.place, spot.at) && isWithinReach(home, spot) && !isVetoed(spot)),
      )
      if (last?.choices.length === choices.length && last.choices.every((spot, at) => spot === choices[at])) {
        Object.assign(stack, { choices: last.choices, allowed: last.allowed })
      } else {
        Object.assign(stack, { choices, allowed: new Uint8Array(this.spots.length) })
        for (const { index } of choices) stack.allowed[index] = 1
      }
      last = stack
    }
  }

  /** Sets a container's inside down in a spot, or picks it up. */
  private settle(inside: Spot, parent: Spot | undefined): void {
    if (inside.parent) addUp(inside.parent, -inside.fingerprint, -inside.things)
    inside.parent = parent
    if (parent) addUp(parent, inside.fingerprint, inside.things)
    this.members = undefined
  }

  /** Sets down `count` more of a stack in a spot or, if negative, picks them up. */
  put(stack: Stack, spot: Spot, count: number): void {
    const before = stack.lying.get(spot) ?? 0
    const after = before + count
    const parts = Math.sign(after) - Math.sign(before)
    if (spot !== stack.home && spot.index >= 0) {
      this.moves +=
        parts * (this.brief.isAwkward?.(stack.home.at, spot.at) ? AWKWARD_MOVE : 1) + count * EACH_THING_MOVED
      if (spot.hand !== stack.home.hand) this.hands += parts
    }
    addUp(spot, fingerprintOf(stack, spot, after) - fingerprintOf(stack, spot, before), parts)
    if (stack.inside) this.settle(stack.inside, after > 0 ? spot : undefined)
    if (after > 0) {
      stack.lying.set(spot, after)
      spot.parts.set(stack, partOf(stack, after))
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

  spotsOf(bearer: Bearer): Spot[] {
    return (this.members ??= Map.groupBy(this.spots, bearerAt)).get(bearer) ?? []
  }
}

const MOST_KEPT_PARTS = 32

function partOf({ item, smaller }: Stack, quantity: number): Item {
  if (quantity === item.quantity) return item
  return quantity < MOST_KEPT_PARTS ? (smaller[quantity] ??= { ...item, quantity }) : { ...item, quantity }
}

/** Adds to the totals of a spot, of those around it, and of its bearer. */
function addUp(spot: Spot, fingerprint: number, things: number): void {
  spot.fingerprint = joined(spot.fingerprint, fingerprint)
  spot.things += things
  if (spot.parent) return addUp(spot.parent, fingerprint, things)
  if (spot.at.around.length > 0) return
  spot.side.fingerprint = joined(spot.side.fingerprint, fingerprint)
  spot.side.things += things
}

/** As many bits as add up exactly. With fewer, a long search would take one load for another. */
const FINGERPRINTS = 2 ** 52

/** Adds a fingerprint or, if negative, takes it off. */
export function joined(fingerprint: number, other: number): number {
  const sum = fingerprint + other
  return sum < 0 ? sum + FINGERPRINTS : sum >= FINGERPRINTS ? sum - FINGERPRINTS : sum
}

function fingerprintOf(stack: Stack, spot: Spot, count: number): number {
  if (count === 0) return 0
  const low = scramble(scramble(scramble(stack.index + 1) + spot.index) + count)
  const high = scramble(scramble(scramble(count) + stack.index) + spot.index)
  return (high >>> 12) * 2 ** 32 + (low >>> 0)
}

/** Nobody, for a container that has been picked up. */
export const bearerAt = (spot: Spot): Bearer | undefined =>
  spot.parent ? bearerAt(spot.parent) : spot.at.around.length === 0 && spot.index >= 0 ? spot.side : undefined

export const depthOf = (spot: Spot): number => (spot.parent ? 1 + depthOf(spot.parent) : 0)

export const isWithin = (spot: Spot | undefined, outer: Spot): boolean =>
  spot !== undefined && (spot === outer || isWithin(spot.parent, outer))

export const holderAt = (spot: Spot): Holder => (spot.parent ? holderAt(spot.parent) : spot.at.holder)

export function canLieIn(stack: Stack, spot: Spot): boolean {
  if (!stack.allowed[spot.index] || (stack.inside && isWithin(spot, stack.inside))) return false
  return spot === stack.home || !spot.parent || depthOf(spot) + heightOf(stack.item) <= LIMITS.nesting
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
