import { LIMITS } from '@shared/limits'
import { newHolder, type Holder, type Item } from '@shared/model'
import { LEFT_BEHIND } from '@shared/plans'
import { headsOf } from '../rules/groups'
import { scramble } from '../rules/random'
import { contentsOf, isItem, isPanel, stateAt, type Place } from '../rules/tree'
import type { Problem, Position } from './problem'
import { checkSize } from './limits'
import { secretHolders } from './secrets'

/** A convoy is a carrier and all that it carries. Their loads depend on one another, and on nobody else's. */
export interface Convoy {
  index: number
  holderSets: HolderSet[]
}

/** The holders of a set are rated together, as a vehicle and its panels are. */
export interface HolderSet {
  index: number
  convoy: Convoy
  /** The others ride in this character or vehicle, or it is alone. */
  head: Holder
  holders: Holder[]
  /** This is a hash of where each movable stack lies here, so that a packing met before is not rated again. */
  fingerprint: number
  /** This counts the places and stacks here, and so measures the work of a rating. */
  size: number
}

/** A spot is the search's record of one holder or container. */
export interface Spot extends Pick<HolderSet, 'fingerprint' | 'size'> {
  index: number
  place: Place
  at: Position
  /** The spot belongs to this set before anything moves. */
  homeSet: HolderSet
  /** This character, vehicle or stash has the spot before anything moves. */
  homeCarrierId: string
  /** The spot is a container that may move, or is inside one. */
  isMobile: boolean
  /** A container's spot has a parent, unless it has been picked up. */
  parent?: Spot
  /** The search may not move these items. */
  staying: Item[]
  /** These parts of movable stacks now lie here. */
  parts: Map<Stack, Item>
}

/** This is the part of a stack that may move. */
export class Stack {
  readonly quantity: number
  /** This many of the stack now lie in each spot. */
  readonly counts = new Map<Spot, number>()
  /** Copying an item is slow, so its first few smaller quantities are kept. */
  private readonly smaller: Item[] = []
  private knownChoices?: readonly Spot[]
  private allowed?: Uint8Array

  constructor(
    private readonly layout: Layout,
    readonly index: number,
    readonly item: Item,
    readonly priority: number | undefined,
    readonly home: Spot,
    /** Only a container has an inside. */
    readonly inside: Spot | undefined,
  ) {
    this.quantity = item.quantity
  }

  /** The stack may lie in these spots. They are listed on demand, as a hint looks at few stacks. */
  get choices(): readonly Spot[] {
    return (this.knownChoices ??= this.layout.choicesFor(this))
  }

  isAllowedIn(spot: Spot): boolean {
    if (!this.allowed) {
      this.allowed = new Uint8Array(this.layout.spots.length)
      for (const { index } of this.choices) this.allowed[index] = 1
    }
    return this.allowed[spot.index] === 1
  }

  /** Gives the item that the rules see when this many of the stack lie in a spot. */
  partIn(spot: Spot, quantity: number): Item {
    const { item } = this
    if (item.state === 'worn' && spot !== this.home) return { ...item, quantity, state: 'carried' }
    if (quantity === item.quantity) return item
    return quantity < MOST_KEPT_PARTS ? (this.smaller[quantity] ??= { ...item, quantity }) : { ...item, quantity }
  }
}

export type Placement = [Stack, Spot, number]

const MOST_KEPT_PARTS = 32

/** These fractions of a move only break ties. They are powers of two, so that sums stay exact. */
const AWKWARD_MOVE = 1 + 2 ** -12
const EACH_THING_MOVED = 2 ** -32

function convoysOf({ scene, holders: wanted, isRatedWithCarrier }: Problem): Convoy[] {
  const byId = new Map(scene.holders.map((holder) => [holder.id, holder]))
  const headOf = (holder: Holder, goesUp: (holder: Holder) => boolean): Holder => {
    const carrier = holder.parent === undefined ? undefined : byId.get(holder.parent)
    return carrier && goesUp(holder) ? headOf(carrier, goesUp) : holder
  }
  const rootOf = (holder: Holder) => headOf(holder, () => true)
  const members = Map.groupBy(scene.holders, rootOf)
  let holderSets = 0
  return [...new Set(wanted.map(rootOf))].map((root, index) => {
    const convoy: Convoy = { index, holderSets: [] }
    for (const [head, holders] of Map.groupBy(members.get(root) ?? [], (one) => headOf(one, isRatedWithCarrier)))
      convoy.holderSets.push({ index: holderSets++, convoy, head, holders, fingerprint: 0, size: 0 })
    return convoy
  })
}

const isPartOfThem = (item: Item): boolean => item.state === 'implanted' || item.container?.fixed === true

/** A group of foes has one list of gear for all its members, so nothing may enter or leave it. */
const isWithinReach = ({ at: { holder: one } }: Spot, { at: { holder: other } }: Spot) =>
  one === other || (headsOf(one) === 1 && headsOf(other) === 1)

const heightOf = (item: Item): number => 1 + item.contents.reduce((most, inner) => Math.max(most, heightOf(inner)), 0)

const emptySpot = (index: number, place: Place, at: Position, homeSet: HolderSet): Spot => ({
  index,
  place,
  at,
  homeSet,
  homeCarrierId: (isPanel(at.holder) && at.holder.parent) || at.holder.id,
  isMobile: false,
  parent: undefined,
  staying: [],
  parts: new Map(),
  fingerprint: 0,
  size: 0,
})

/** Makes a spot that belongs to no holder, where items wait while a tight packing is rearranged. */
export function asideSpot(): Spot {
  const holder = newHolder('stash', { name: 'Aside' })
  const homeSet = {
    index: -1,
    convoy: { index: -1, holderSets: [] },
    head: holder,
    holders: [],
    fingerprint: 0,
    size: 0,
  }
  return emptySpot(-1, holder, { holder, around: [] }, homeSet)
}

/** A layout records where each movable stack lies, and rearranges the problem's scene to match. Parts keep their stack's id. */
export class Layout {
  readonly convoys: Convoy[]
  readonly holderSets: HolderSet[]
  readonly spots: Spot[] = []
  readonly stacks: Stack[] = []
  /** These count the moves that lead here from the start, and the hand-overs among them. */
  moves = 0
  handOvers = 0
  private members?: Map<HolderSet | undefined, Spot[]>
  private readonly secretHolders: Set<Holder>

  constructor(private readonly problem: Problem) {
    this.convoys = convoysOf(problem)
    this.holderSets = this.convoys.flatMap(({ holderSets }) => holderSets)
    checkSize(this.holderSets.flatMap(({ holders }) => holders))
    this.secretHolders = secretHolders(problem)
    for (const holderSet of this.holderSets) {
      for (const holder of holderSet.holders) this.addSpot(holder, { holder, around: [] }, holderSet)
    }
    for (const spot of this.spots) {
      spot.isMobile ||= spot.parent?.isMobile === true
      addUp(spot, 0, 1 + spot.staying.length)
    }
    for (const { inside } of this.stacks) if (inside) this.settle(inside, undefined)
    for (const stack of this.stacks) this.put(stack, stack.home, stack.quantity)
  }

  /** A plan is read aloud, so it must not name what the players do not know of. */
  private isSecret({ holder, around }: Position): boolean {
    return this.secretHolders.has(holder) || around.some(({ gmOnly }) => gmOnly)
  }

  private isFixed(item: Item): boolean {
    if (this.problem.isReleased?.(item)) return isPartOfThem(item) || item.contents.some((inner) => this.isFixed(inner))
    return item.pinned || item.state === 'worn' || isPartOfThem(item) || item.contents.some((one) => this.isFixed(one))
  }

  private addSpot(place: Place, at: Position, homeSet: HolderSet): Spot {
    const spot = emptySpot(this.spots.length, place, at, homeSet)
    this.spots.push(spot)
    const items = contentsOf(place).filter(({ quantity }) => quantity > 0)
    for (const item of items) {
      item.state = stateAt(at.holder, item, at.around)
      const inside = item.container && this.addSpot(item, { holder: at.holder, around: [...at.around, item] }, homeSet)
      if (inside) inside.parent = spot
      // Of a worn stack one is worn, and the rest are free to go.
      const spare = item.state === 'worn' && item.quantity > 1 && !this.problem.isReleased?.(item)
      const free: Item = spare ? { ...item, state: 'carried', quantity: item.quantity - 1 } : item
      if (this.isFixed(free) || free.gmOnly || this.isSecret(at) || !this.problem.mayMove(free, at)) {
        spot.staying.push(item)
        continue
      }
      if (spare) spot.staying.push({ ...item, quantity: 1 })
      if (inside) inside.isMobile = true
      this.stacks.push(new Stack(this, this.stacks.length, free, this.problem.priorityOf(free, at), spot, inside))
    }
    return spot
  }

  choicesFor({ item, home, inside }: Stack): Spot[] {
    const mayGo = this.problem.mayGo(item, home.at)
    const vetoed = (this.problem.vetoes ?? [])
      .filter(({ itemId }) => itemId === item.id)
      .flatMap(({ placeId }) => this.spots.find(({ place }) => place.id === placeId) ?? [])
    // A veto on a hand-over covers all that traveller's places, or the next pocket would do.
    const isVetoed = (spot: Spot) =>
      vetoed.some(
        (other) =>
          other === spot ||
          (other.homeCarrierId !== home.homeCarrierId && (other.homeCarrierId === spot.homeCarrierId || spot.isMobile)),
      )
    // An implant takes only its bearer's own gear, and no container, which could have someone else's in it.
    const isBarredImplant = ({ at }: Spot) =>
      at.around.some(({ state }) => state === 'implanted') && (at.holder !== home.at.holder || inside !== undefined)
    const isOpen = (spot: Spot) =>
      spot !== inside && !this.isSecret(spot.at) && isWithinReach(home, spot) && !isBarredImplant(spot)
    return this.spots.filter((spot) => spot === home || (mayGo(spot.place, spot.at) && isOpen(spot) && !isVetoed(spot)))
  }

  /** Sets a container's inside down in a spot, or picks it up. */
  private settle(inside: Spot, parent: Spot | undefined): void {
    if (inside.parent) addUp(inside.parent, -inside.fingerprint, -inside.size)
    inside.parent = parent
    if (parent) addUp(parent, inside.fingerprint, inside.size)
    this.members = undefined
  }

  /** Sets down `count` more of a stack in a spot or, if negative, picks them up. */
  put(stack: Stack, spot: Spot, count: number): void {
    const before = stack.counts.get(spot) ?? 0
    const after = before + count
    const parts = Math.sign(after) - Math.sign(before)
    if (spot !== stack.home && spot.index >= 0) {
      this.moves +=
        parts * (this.problem.isAwkward?.(stack.home.at, spot.at) ? AWKWARD_MOVE : 1) + count * EACH_THING_MOVED
      if (spot.homeCarrierId !== stack.home.homeCarrierId) this.handOvers += parts
    }
    addUp(spot, fingerprintOf(stack, spot, after) - fingerprintOf(stack, spot, before), parts)
    if (stack.inside) this.settle(stack.inside, after > 0 ? spot : undefined)
    if (after > 0) {
      stack.counts.set(spot, after)
      spot.parts.set(stack, stack.partIn(spot, after))
    } else {
      stack.counts.delete(spot)
      spot.parts.delete(stack)
    }
  }

  /** Brings the scene's trees up to date with where things lie. */
  writeToScene(spots: readonly Spot[]): void {
    for (const { place, staying, parts } of spots) {
      const contents = staying.slice()
      for (const part of parts.values()) contents.push(part)
      if (isItem(place)) place.contents = contents
      else place.items = contents
    }
  }

  spotsOf(holderSet: HolderSet): Spot[] {
    return (this.members ??= Map.groupBy(this.spots, holderSetAt)).get(holderSet) ?? []
  }
}

/** Adds to the fingerprint and size of a spot, of the spots around it, and of its holder set. */
function addUp(spot: Spot, fingerprint: number, size: number): void {
  spot.fingerprint = addFingerprint(spot.fingerprint, fingerprint)
  spot.size += size
  if (spot.parent) return addUp(spot.parent, fingerprint, size)
  if (spot.at.around.length > 0) return
  spot.homeSet.fingerprint = addFingerprint(spot.homeSet.fingerprint, fingerprint)
  spot.homeSet.size += size
}

/** A fingerprint has as many bits as add up exactly. With fewer, a long search would take one packing for another. */
const FINGERPRINTS = 2 ** 52

/** Adds a fingerprint or, if negative, takes it off. */
export function addFingerprint(fingerprint: number, other: number): number {
  const sum = fingerprint + other
  return sum < 0 ? sum + FINGERPRINTS : sum >= FINGERPRINTS ? sum - FINGERPRINTS : sum
}

function fingerprintOf(stack: Stack, spot: Spot, count: number): number {
  if (count === 0) return 0
  const low = scramble(scramble(scramble(stack.index + 1) + spot.index) + count)
  const high = scramble(scramble(scramble(count) + stack.index) + spot.index)
  return (high >>> 12) * 2 ** 32 + (low >>> 0)
}

/** Gives the set that now has a spot. A container that has been picked up belongs to none. */
export const holderSetAt = (spot: Spot): HolderSet | undefined =>
  spot.parent ? holderSetAt(spot.parent) : spot.at.around.length === 0 && spot.index >= 0 ? spot.homeSet : undefined

export const isLeftBehind = ({ place }: Spot): boolean => place.id === LEFT_BEHIND

export const depthOf = (spot: Spot): number => (spot.parent ? 1 + depthOf(spot.parent) : 0)

export const isWithin = (spot: Spot | undefined, outer: Spot): boolean =>
  spot !== undefined && (spot === outer || isWithin(spot.parent, outer))

export const holderAt = (spot: Spot): Holder => (spot.parent ? holderAt(spot.parent) : spot.at.holder)

export function canLieIn(stack: Stack, spot: Spot): boolean {
  if (!stack.isAllowedIn(spot) || (stack.inside && isWithin(spot, stack.inside))) return false
  return spot === stack.home || !spot.parent || depthOf(spot) + heightOf(stack.item) <= LIMITS.nesting
}

/** An arrangement records where every stack lies, so that the search can come back to it. */
export type Arrangement = [Spot, number][][]

export const arrangementOf = (layout: Layout): Arrangement => layout.stacks.map(({ counts }) => [...counts])

export function pickUp(layout: Layout, stacks: readonly Stack[]): void {
  for (const stack of stacks) for (const [spot, count] of [...stack.counts]) layout.put(stack, spot, -count)
}

export function arrange(layout: Layout, arrangement: Arrangement): void {
  pickUp(layout, layout.stacks)
  for (const stack of layout.stacks) {
    for (const [spot, count] of arrangement[stack.index] ?? []) layout.put(stack, spot, count)
  }
}
