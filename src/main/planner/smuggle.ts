import { isCertain } from '@shared/chance'
import { STASH_NAMES } from '@shared/holders'
import { newHolder, type Gate, type Holder, type Item, type Scene } from '@shared/model'
import { LEFT_BEHIND, type Step, type Veto } from '@shared/plans'
import { isSwitchedOff } from '../rules/checkpoint/inspection'
import { senses } from '../rules/checkpoint/sensors'
import {
  everyoneOn,
  holdersThatPass,
  isContraband,
  isSecure,
  travellerOf,
  whoTravels,
} from '../rules/checkpoint/travellers'
import { allItems, isHidingPlace, everyItem, isPanel, walk } from '../rules/tree'
import { holdsPapers } from '../rules/checkpoint/permits'
import { cloneScene } from '../rules/copies'
import { Budget, type SearchOptions } from './budget'
import { checkpointCosts } from './checkpoint-costs'
import { isHopeless } from './gain'
import { checkSize, sizeFactorOf } from './limits'
import type { Problem } from './problem'
import { reasonsAt } from './reasons'
import { holdsASecret } from './secrets'
import { solve, type Solution } from './solve'

export interface SmugglingOptions {
  containersMove?: boolean
  /** Nothing changes hands, except to be left behind. */
  ownGear?: boolean
  /** The items with these ids may be left behind, even if they are worn or pinned or are containers. */
  mayLeave?: readonly string[]
  /** A worn item in `mayLeave` may also be taken off and hidden, unless it is a container. */
  mayTakeOff?: boolean
  /** A traveller who is less than a point short of certain to be caught counts as certain, and is not fussed over. */
  givesUpOnHopeless?: boolean
  vetoes?: Veto[]
}

/** A plan for a party of the usual size takes a few seconds. */
const WORK_PER_PLAN = 6_000_000

/** Keeping one's own gear leaves far less to search. */
const SHARE_FOR_OWN_GEAR = 0.1

const PRIORITIES = { other: 1, contraband: 2, sensed: 3, sensedContraband: 4 }

/** Lists the items that are contraband on their present traveller, at any of these checkpoints. */
export const contrabandIdsOf = (scene: Scene, gates: readonly Gate[]): Set<string> =>
  new Set(
    gates.flatMap((gate) =>
      whoTravels(scene, gate)
        .flatMap((holder) => travellerOf(scene, gate, holder).pieces)
        .flatMap(({ find }) => (find.contraband ? find.id : [])),
    ),
  )

/** Lists the items that a route picks up or puts down. They are what it is for, so no plan leaves them behind. */
export const stopItemIdsOf = (gates: readonly Gate[]): Set<string> =>
  new Set(gates.flatMap(({ onRoute }) => onRoute?.moved ?? []))

const isContrabandAt = (gates: readonly Gate[], item: Item): boolean => gates.some((gate) => isContraband(gate, item))

const isSecurePlace = (item: Item) => isHidingPlace(item) && isSecure(item)

/** When a secure place shows, a secure place inside it hides its contents instead. Then even ordinary gear can lower the odds. */
function mayNestSecurePlaces(holders: readonly Holder[], isMobile: (container: Item) => boolean): boolean {
  let [places, roaming, nested] = [0, 0, false]
  for (const { items } of holders) {
    walk(items, (item, around) => {
      if (!isSecurePlace(item)) return
      places++
      if ([item, ...around].some(isMobile)) roaming++
      nested ||= around.some(isSecurePlace)
    })
  }
  return nested || (places > 1 && roaming > 0)
}

function prioritiser(
  scene: Scene,
  gates: readonly Gate[],
  isMobile: (container: Item) => boolean,
): Problem['priorityOf'] {
  const { game, holders } = scene
  const stages = gates.flatMap((gate) => gate.stages)
  const sensors = stages.flatMap((stage) => ('sensor' in stage && !isSwitchedOff(game, stage) ? stage.sensor : []))
  const isAllRelevant = game.hiding === 'bulk' && mayNestSecurePlaces(holders, isMobile)
  // Taking anything out of these holders' hiding places makes their improvised Concealment lapse.
  const arranged = new Set(
    holders.filter(({ items }) => allItems(items).some(({ container }) => container?.improvised)),
  )
  return (item, { holder, around }) => {
    const sensed = sensors.some((sensor) => senses(sensor, item))
    if (isContrabandAt(gates, item)) return sensed ? PRIORITIES.sensedContraband : PRIORITIES.contraband
    if (sensed) return PRIORITIES.sensed
    const masks = item.scent && sensors.includes('chemical')
    const isArranged = arranged.has(holder) && around.some(isHidingPlace)
    return item.container || item.state === 'worn' || masks || isArranged || isAllRelevant
      ? PRIORITIES.other
      : undefined
  }
}

/** Maps each holder whose gear comes through to the checkpoints that it passes, with one bit for each checkpoint. */
function legsByHolder(scene: Scene, gates: readonly Gate[]): Map<Holder, number> {
  const legs = new Map<Holder, number>()
  gates.forEach((gate, leg) => {
    for (const holder of holdersThatPass(scene, gate)) legs.set(holder, (legs.get(holder) ?? 0) | (1 << leg))
  })
  return legs
}

export function smugglingProblem(original: Scene, gates: readonly Gate[], options: SmugglingOptions): Problem {
  checkSize([...legsByHolder(original, gates).keys()])
  const scene = cloneScene(original)
  const legs = legsByHolder(scene, gates)
  const stowaways = new Set<Holder>(scene.holders.filter(isPanel).flatMap(everyoneOn))
  const behind = newHolder('stash', { name: STASH_NAMES.leftBehind }, LEFT_BEHIND)
  scene.holders.push(behind)
  const stopItemIds = stopItemIdsOf(gates)
  const mayLeave = new Set(options.mayLeave).difference(stopItemIds)
  const arriving = everyItem(scene).filter(({ id }) => gates[0]?.onRoute?.absent.includes(id))
  // A container that is picked up or put down goes with just the contents that it has.
  const isSealed = (around: readonly Item[]) => around.some(({ id }) => stopItemIds.has(id))
  const vetoed = new Set(options.vetoes?.map(({ itemId }) => itemId))
  // Moving a container must not be a way round a veto on what is in it.
  const isMobile = (container: Item) =>
    options.containersMove === true &&
    container.state === 'carried' &&
    !allItems(container.contents).some(({ id }) => vetoed.has(id))
  const isCarriedStopItem = ({ id, state }: Item) => stopItemIds.has(id) && state === 'carried'
  const isLoose = (item: Item) =>
    !item.pinned &&
    !holdsPapers([item]) &&
    (item.container
      ? isMobile(item) || isCarriedStopItem(item)
      : item.state === 'carried' || options.mayTakeOff === true)
  // A container that may be left behind must not take other things with it.
  const isOpen = (holder: Holder, around: readonly Item[]) =>
    legs.has(holder) && !stowaways.has(holder) && !isSealed(around) && !around.some(({ id }) => mayLeave.has(id))
  const carrierIdOf = (holder: Holder) => (isPanel(holder) ? holder.parent : holder.id)
  const goesAsFarAs = (one: Holder, other: Holder) => ((legs.get(other) ?? 0) & ~(legs.get(one) ?? 0)) === 0
  return {
    scene,
    holders: [...legs.keys(), ...(mayLeave.size > 0 ? [behind] : [])],
    mayMove: (item, { holder, around }) =>
      legs.has(holder) && !isSealed(around) && !holdsASecret(item) && (isLoose(item) || mayLeave.has(item.id)),
    isReleased: ({ id }) => mayLeave.has(id),
    mayGo(item, from) {
      const isFree = isLoose(item)
      return (place, to) => {
        if (to.holder === behind) return place === behind && mayLeave.has(item.id)
        if (!isFree || (options.ownGear && carrierIdOf(to.holder) !== carrierIdOf(from.holder))) return false
        // To hand an item to someone who stops short on the route would be to leave it behind.
        return isOpen(to.holder, to.around) && goesAsFarAs(to.holder, from.holder)
      }
    },
    vetoes: options.vetoes,
    arrivingIds: new Set(allItems(arriving).map(({ id }) => id)),
    priorityOf: prioritiser(scene, gates, isMobile),
    isAwkward: (_, to) => to.holder === behind,
    keepsThresholds: true,
    isRatedWithCarrier: (holder) => isPanel(holder) || stowaways.has(holder),
    ...checkpointCosts(scene, gates, options.givesUpOnHopeless ? isHopeless : isCertain),
  }
}

export const planBudgetFor = (scene: Scene, gates: readonly Gate[], search?: SearchOptions): Budget =>
  Budget.of(WORK_PER_PLAN * sizeFactorOf([...legsByHolder(scene, gates).keys()]), search)

/** Searches once, starting from the earlier plan `from` if that helps. */
export const searchPacking = (
  scene: Scene,
  gates: readonly Gate[],
  options: SmugglingOptions,
  budget: Budget,
  from?: readonly Step[],
): Solution => solve(smugglingProblem(scene, gates, options), budget, { from, explain: reasonsAt(gates) })

/** Finds the best packing. The search with trading starts from the best without, so trading never looks worse. */
export function planSmuggling(
  scene: Scene,
  gates: readonly Gate[],
  options: SmugglingOptions = {},
  budget = planBudgetFor(scene, gates),
): Solution {
  const own = searchPacking(scene, gates, { ...options, ownGear: true }, budget.part(SHARE_FOR_OWN_GEAR))
  return options.ownGear ? own : searchPacking(scene, gates, options, budget, own.moves)
}
