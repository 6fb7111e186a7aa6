import { isCertain } from '@shared/chance'
import { STASH_NAMES } from '@shared/holders'
import { newHolder, type Gate, type Holder, type Item, type Scene } from '@shared/model'
import { LEFT_BEHIND, type Veto } from '@shared/plans'
import { Refusal } from '@shared/refusal'
import { isSwitchedOff } from '../rules/checkpoint/inspection'
import { chanceFound, partyOddsOf, routeOddsOf, type PartyOdds } from '../rules/checkpoint/odds'
import { senses } from '../rules/checkpoint/sensors'
import { everyoneOn, isContraband, isSecure, whoTravels } from '../rules/checkpoint/travellers'
import { allItems, isCharacter, isHidingPlace, isPanel, panelsOf, walk } from '../rules/tree'
import type { Brief } from './brief'
import { crossingAims } from './crossing'
import { checkSize } from './limits'
import { reasonsAt } from './reasons'
import { holdsASecret } from './secrets'
import { solve, type Effort, type Solution } from './solve'

export interface SmugglingOptions {
  containersMove?: boolean
  /** Nothing changes hands, except to be left behind. */
  ownGear?: boolean
  /** Ids of items that may move only on their owner or, lacking one, on whoever has them. */
  keepOnOwner?: string[]
  /** Ids of items that may move although they are pinned, kept on their owner, or containers. */
  release?: string[]
  /** Ids of items that may be left behind, even if they are worn or pinned. */
  mayLeave?: string[]
  /** The id of the stash or vehicle that takes what is left behind. It must be in the scene. */
  leaveIn?: string
  /** The id of an item that must not be found, above all else. */
  protect?: string
  vetoes?: Veto[]
}

/** `anyCaught` and `allClean` are of those who are not certain to be caught. */
export interface Prospects extends PartyOdds {
  doomed: string[]
  /** The chance that the protected item is found. */
  protectedFound?: number
}

export interface SmugglingPlan extends Solution {
  before: Prospects
  after: Prospects
}

const SORTS = { other: 1, contraband: 2, sensed: 3, sensedContraband: 4 }

export const isContrabandAt = (gates: readonly Gate[], item: Item): boolean =>
  gates.some((gate) => isContraband(gate, item))

const isSecurePlace = (item: Item) => isHidingPlace(item) && isSecure(item)

/** A search passes from one secure place to another inside it once the outer shows, so even junk may then matter. */
function mayNestSecurePlaces(holders: readonly Holder[], roams: (container: Item) => boolean): boolean {
  let [places, roaming, nested] = [0, 0, false]
  for (const { items } of holders) {
    walk(items, (item, around) => {
      if (!isSecurePlace(item)) return
      places++
      if ([item, ...around].some(roams)) roaming++
      nested ||= around.some(isSecurePlace)
    })
  }
  return nested || (places > 1 && roaming > 0)
}

function sorter(scene: Scene, gates: readonly Gate[], roams: (container: Item) => boolean): Brief['sortOf'] {
  const { game, holders } = scene
  const stages = gates.flatMap((gate) => gate.stages)
  const sensors = stages.flatMap((stage) => ('sensor' in stage && !isSwitchedOff(game, stage) ? stage.sensor : []))
  const isAllVital = game.hiding === 'bulk' && mayNestSecurePlaces(holders, roams)
  // Taking anything out of their hiding places makes their points lapse.
  const arranged = new Set(
    holders.filter(({ items }) => allItems(items).some(({ container }) => container?.improvised)),
  )
  return (item, { holder, around }) => {
    const sensed = sensors.some((sensor) => senses(sensor, item))
    if (isContrabandAt(gates, item)) return sensed ? SORTS.sensedContraband : SORTS.contraband
    if (sensed) return SORTS.sensed
    const masks = item.scent && sensors.includes('chemical')
    const isArranged = arranged.has(holder) && around.some(isHidingPlace)
    return item.container || item.state === 'worn' || masks || isArranged || isAllVital ? SORTS.other : undefined
  }
}

/** For each holder whose gear comes through, the checkpoints that it passes, a bit for each. */
function legsByHolder(scene: Scene, gates: readonly Gate[]): Map<Holder, number> {
  const legs = new Map<Holder, number>()
  gates.forEach((gate, leg) => {
    for (const traveller of whoTravels(scene, gate)) {
      const panels = panelsOf(traveller)
      for (const holder of [traveller, ...panels, ...panels.flatMap(everyoneOn)])
        legs.set(holder, (legs.get(holder) ?? 0) | (1 << leg))
    }
  })
  return legs
}

function placeLeftIn(scene: Scene, legs: Map<Holder, number>, leaveIn: string | undefined): Holder {
  if (leaveIn === undefined) {
    const stash = newHolder('stash', { name: STASH_NAMES.leftBehind }, LEFT_BEHIND)
    scene.holders.push(stash)
    return stash
  }
  const holder = scene.holders.find(({ id }) => id === leaveIn)
  if (!holder || legs.has(holder) || isCharacter(holder) || isPanel(holder) || holder.gmOnly)
    throw new Refusal('Things can be left only in a stash or vehicle that the players know of, and that stays behind.')
  return holder
}

export function smugglingBrief(original: Scene, gates: readonly Gate[], options: SmugglingOptions): Brief {
  checkSize([...legsByHolder(original, gates).keys()])
  const scene = structuredClone(original)
  const legs = legsByHolder(scene, gates)
  const stowaways = new Set<Holder>(scene.holders.filter(isPanel).flatMap(everyoneOn))
  const behind = placeLeftIn(scene, legs, options.leaveIn)
  const [mayLeave, released] = [new Set(options.mayLeave), new Set(options.release)]
  const kept = new Set(options.keepOnOwner?.filter((id) => !released.has(id)))
  const tied = new Set([...kept, ...(options.vetoes ?? []).map(({ itemId }) => itemId)])
  const roams = (container: Item) =>
    (options.containersMove === true || released.has(container.id)) &&
    container.state === 'carried' &&
    !allItems(container.contents).some(({ id }) => tied.has(id))
  const isLoose = (item: Item) =>
    item.state === 'carried' && (!item.pinned || released.has(item.id)) && (!item.container || roams(item))
  const isOpen = (holder: Holder, around: readonly Item[]) =>
    // A container that may be left behind must not take other things with it.
    legs.has(holder) && !stowaways.has(holder) && !around.some(({ id }) => mayLeave.has(id))
  const handOf = (holder: Holder) => (isPanel(holder) ? holder.parent : holder.id)
  const hasLegsOf = (one: Holder, other: Holder) => ((legs.get(other) ?? 0) & ~(legs.get(one) ?? 0)) === 0
  const isOneWay = new Set(legs.values()).size === 1
  return {
    scene,
    holders: [...legs.keys(), ...(mayLeave.size > 0 ? [behind] : [])],
    mayMove: (item, { holder }) => legs.has(holder) && !holdsASecret(item) && (isLoose(item) || mayLeave.has(item.id)),
    isReleased: ({ id }) => mayLeave.has(id) || released.has(id),
    mayGo(item, from) {
      const only = kept.has(item.id) ? (item.owner ?? handOf(from.holder)) : undefined
      const isFree = isLoose(item)
      return (place, to) => {
        if (to.holder === behind) return place === behind && mayLeave.has(item.id)
        if (!isFree || !isOpen(to.holder, to.around)) return false
        // To hand a thing to someone who stops short would be to leave it behind.
        if (!isOneWay && !hasLegsOf(to.holder, from.holder)) return false
        if (options.ownGear && handOf(to.holder) !== handOf(from.holder)) return false
        return only === undefined || (handOf(to.holder) === only && !to.around.some(roams))
      }
    },
    vetoes: options.vetoes,
    sortOf: sorter(scene, gates, roams),
    isAwkward: (_, to) => to.holder === behind,
    keepsThresholds: true,
    isRatedWithCarrier: (holder) => isPanel(holder) || stowaways.has(holder),
    ...crossingAims(scene, gates, options.protect),
  }
}

export function prospectsAt(scene: Scene, gates: readonly Gate[], protect?: string): Prospects {
  const { travellers, legs } = routeOddsOf(scene, gates)
  const doomed = travellers.filter(({ caught }) => isCertain(caught)).map(({ holder }) => holder.name)
  const prospects = { doomed, ...partyOddsOf(travellers.filter(({ caught }) => !isCertain(caught))) }
  if (protect === undefined) return prospects
  const chances = gates.flatMap(
    (gate, leg) => legs[leg]?.travellers.map((odds) => chanceFound(gate, odds, protect)) ?? [],
  )
  return { ...prospects, protectedFound: chances.reduce((any, chance) => any + (1 - any) * chance, 0) }
}

export function planSmuggling(
  scene: Scene,
  gates: readonly Gate[],
  options: SmugglingOptions = {},
  effort: Effort = {},
): SmugglingPlan {
  const solution = solve(
    smugglingBrief(scene, gates, options),
    effort,
    reasonsAt(gates, options.leaveIn ?? LEFT_BEHIND),
  )
  const { protect } = options
  return {
    ...solution,
    before: prospectsAt(scene, gates, protect),
    after: prospectsAt(solution.packed, gates, protect),
  }
}
