import { tagsOf } from '../rules/effects'
import { newHolder, type Gate, type Holder, type Item, type Scene } from '@shared/model'
import { STASH_NAMES } from '@shared/holders'
import { LEFT_BEHIND } from '@shared/plans'
import { inspectionOf, isSwitchedOff } from '../rules/checkpoint/inspection'
import { oddsOf, outcomeOf, stageOddsOf, TIE, type PartyOdds } from '../rules/checkpoint/odds'
import { senses } from '../rules/checkpoint/sensors'
import { everyoneOn, isSecure, travellerOf, whoTravels } from '../rules/checkpoint/travellers'
import { allItems, isCharacter, isHidingPlace, isItem, panelsOf, walk, type Place } from '../rules/tree'
import { addPairs, type Brief, type Rating } from './brief'
import { solve, type Effort, type Solution } from './solve'

export interface SmugglingOptions {
  containersMove?: boolean
  /** Ids of items that may move only on their owner or, lacking one, on whoever has them. */
  keepOnOwner?: string[]
  /** Ids of items that may be left behind. */
  mayLeave?: string[]
}

export interface SmugglingPlan extends Solution {
  before: PartyOdds
  after: PartyOdds
}

/** A chance of getting by below this counts as hopeless, and the search is steered by the count of contraband. */
const HOPELESS = 0.02
const SLOPE_PER_CONTRABAND = 0.3

const SORTS = { other: 1, contraband: 2, sensed: 3, sensedContraband: 4 }

/** Contraband on anyone without a permit. */
export const isContraband = (gate: Gate, item: Item): boolean => tagsOf(item).some((tag) => gate.bans.includes(tag))

export function takesGear(place: Place): boolean {
  if (!isItem(place)) return true
  return isHidingPlace(place) || place.container?.capacity !== undefined || place.container?.bulkCapacity !== undefined
}

/** Taking anything out of these could do harm: improvised points lapse, or a search passes to another secure place. */
function isDelicate(holder: Holder): boolean {
  let delicate = false
  walk(isCharacter(holder) ? holder.items : [], (item, around) => {
    const secure = [...around, item].filter((place) => isHidingPlace(place) && isSecure(place))
    if (item.container?.improvised || secure.length > 1) delicate = true
  })
  return delicate
}

function sorter({ game, holders }: Scene, gate: Gate): Brief['sortOf'] {
  const sensors = gate.stages.flatMap((stage) => ('sensor' in stage && !isSwitchedOff(game, stage) ? stage.sensor : []))
  const delicate = new Set<Holder>(holders.filter(isDelicate))
  return (item, { holder, around }) => {
    const sensed = sensors.some((sensor) => senses(sensor, item))
    if (isContraband(gate, item)) return sensed ? SORTS.sensedContraband : SORTS.contraband
    if (sensed) return SORTS.sensed
    const masks = item.scent && sensors.includes('chemical')
    return item.container || masks || (delicate.has(holder) && around.some(isHidingPlace)) ? SORTS.other : undefined
  }
}

function rater(scene: Scene, gate: Gate): Brief['rate'] {
  const inspect = inspectionOf(scene, gate)
  const travelling = whoTravels(scene, gate)
  return (holders) => {
    const rating: Rating = { cost: [0, 0], slope: [0, 0] }
    for (const holder of travelling) {
      if (!holders.includes(holder)) continue
      const traveller = travellerOf(scene, gate, holder)
      const { clean, stopped } = outcomeOf(gate.stages, inspect(traveller).map(stageOddsOf))
      const free = Math.min(1, clean + stopped)
      const contraband = traveller.pieces.filter(({ find }) => find.contraband).length
      const slopeOf = (chance: number) =>
        chance > HOPELESS
          ? -Math.log(chance)
          : -Math.log(HOPELESS) + HOPELESS - chance + contraband * SLOPE_PER_CONTRABAND
      // Travellers are rolled for separately, so their chances multiply and the logarithms add.
      rating.cost = addPairs(rating.cost, [-Math.log(free), -Math.log(clean)])
      rating.slope = addPairs(rating.slope, [slopeOf(free), slopeOf(clean)])
    }
    return rating
  }
}

export function smugglingBrief(original: Scene, gate: Gate, options: SmugglingOptions): Brief {
  const behind = newHolder('stash', { name: STASH_NAMES.leftBehind }, LEFT_BEHIND)
  const scene = structuredClone(original)
  scene.holders.push(behind)
  const travellers = whoTravels(scene, gate)
  const panels = travellers.flatMap(panelsOf)
  const takers = new Set<Holder>([...travellers, ...panels])
  const givers = new Set([...takers, ...panels.flatMap(everyoneOn)])
  const kept = new Set(options.keepOnOwner)
  const mayLeave = new Set(options.mayLeave)
  const roams = (container: Item) =>
    options.containersMove === true &&
    container.state === 'carried' &&
    !allItems(container.contents).some(({ id }) => kept.has(id))
  return {
    scene,
    holders: [...takers, behind],
    mayMove: (item, { holder }) => givers.has(holder) && (!item.container || roams(item)),
    mayGo: (item, from) => (place, to) => {
      if (place.id === LEFT_BEHIND) return mayLeave.has(item.id)
      // A container that may be left behind must not take other things with it.
      if (!takers.has(to.holder) || !takesGear(place) || to.around.some(({ id }) => mayLeave.has(id))) return false
      return !kept.has(item.id) || (to.holder.id === (item.owner ?? from.holder.id) && !to.around.some(roams))
    },
    sortOf: sorter(scene, gate),
    isAwkward: (_, to) => to.holder.id === LEFT_BEHIND,
    keepsThresholds: true,
    rate: rater(scene, gate),
    tied: (one, other) => Math.abs(Math.exp(-one) - Math.exp(-other)) <= TIE,
  }
}

function partyOddsAt(scene: Scene, gate: Gate): PartyOdds {
  const { anyCaught, allClean } = oddsOf(scene, gate)
  return { anyCaught, allClean }
}

export function planSmuggling(
  scene: Scene,
  gate: Gate,
  options: SmugglingOptions = {},
  effort: Effort = {},
): SmugglingPlan {
  const solution = solve(smugglingBrief(scene, gate, options), effort)
  return { ...solution, before: partyOddsAt(scene, gate), after: partyOddsAt(solution.packed, gate) }
}
