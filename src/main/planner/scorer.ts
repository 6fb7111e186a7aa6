import type { Character, Container } from '@shared/model'
import { excessOf, firstOverflow, type Fill } from '../rules/capacity'
import { holderLoad, thresholdOf } from '../rules/encumbrance'
import { hiddenLoadChanged, hiddenStacks, lapseImprovised, type HiddenStack } from '../rules/lapse'
import { isCharacter, isItem, passengersOf } from '../rules/tree'
import type { Budget } from './budget'
import { addCosts, type Problem, type Costs, type Rating, type Score } from './problem'
import { holderAt, addFingerprint, type HolderSet, type Convoy, type Layout, type Spot } from './layout'
import { plannedFills } from './limits'

type Overfull = { overfull: Spot }

/** A packing either breaks a limit at the spot `overfull`, or has a rating. */
export type Assessment = (Rating & { overfull?: undefined }) | Overfull

export type RatedScore = Rating & Score

const MOST_REMEMBERED = 400_000
const WORK_PER_RATING = 10

export const workOfRating = ({ size }: HolderSet): number => WORK_PER_RATING + 1.5 * size

/** A map is several times quicker with small whole numbers for keys. */
const keyOf = (fingerprint: number) => fingerprint & (2 ** 30 - 1)

/** Keeps the results for one spot, holder set or convoy, by fingerprint. */
class Cache<Found> {
  readonly all = new Map<number, { fingerprint: number; found: Found }>()
  /** Most trials leave most holders unchanged, so the latest result is kept at hand. */
  latest?: { fingerprint: number; found: Found }

  known(fingerprint: number): Found | undefined {
    if (this.latest?.fingerprint !== fingerprint) {
      const entry = this.all.get(keyOf(fingerprint))
      if (entry?.fingerprint !== fingerprint) return undefined
      this.latest = entry
    }
    return this.latest.found
  }

  learn(fingerprint: number, found: Found): Found {
    this.all.set(keyOf(fingerprint), (this.latest = { fingerprint, found }))
    return found
  }
}

/** Checks a layout's limits and rates it, one holder set at a time. It charges its work to the budget. */
export class Scorer {
  /** These limits were already exceeded at the start. A container takes its excess with it to another holder. */
  private readonly began = new Map<Spot, Fill[]>()
  private readonly thresholds = new Map<Character, number>()
  private readonly hiddenAtFirst = new Map<Character, HiddenStack[]>()
  private readonly improvised = new Map<Container, number>()
  /** Each convoy has a list of the holders whose load includes a passenger from another holder set. */
  private readonly carriers: Spot[][]
  private readonly ratings: Cache<Assessment>[]
  private readonly carrierLimits: Cache<Partial<Overfull>>[]
  /** These say whether each spot is too full. A spot with passengers has no cache, as its fingerprint omits their gear. */
  private readonly fullness: (Cache<boolean> | undefined)[]
  private remembered = 0

  constructor(
    readonly problem: Problem,
    readonly layout: Layout,
    readonly budget: Budget,
  ) {
    budget.spend(layout.holderSets.reduce((work, holderSet) => work + workOfRating(holderSet), 0))
    this.ratings = layout.holderSets.map(() => new Cache())
    this.carrierLimits = layout.convoys.map(() => new Cache())
    this.fullness = layout.spots.map(({ place }) =>
      isItem(place) || passengersOf(place).length === 0 ? new Cache() : undefined,
    )
    this.carriers = layout.convoys.map(() => [])
    const mayUndress = new Set(layout.stacks.flatMap(({ item, home }) => (item.state === 'worn' ? home.at.holder : [])))
    for (const spot of layout.spots) {
      const { place, homeSet } = spot
      if (isItem(place) && place.container?.improvised) this.improvised.set(place.container, place.container.improvised)
      if (isCharacter(place)) this.hiddenAtFirst.set(place, this.hiddenOn(place))
      if (isCharacter(place) && !mayUndress.has(place)) this.thresholds.set(place, thresholdOf(place).total)
      if (!isItem(place) && passengersOf(place).some((passenger) => !homeSet.holders.includes(passenger)))
        this.carriers[homeSet.convoy.index]?.push(spot)
      this.began.set(spot, this.fillsAt(spot).filter(excessOf))
    }
  }

  private hiddenOn(character: Character): HiddenStack[] {
    return hiddenStacks(character).filter(({ stackId }) => !this.problem.arrivingIds?.has(stackId))
  }

  private fillsAt({ place }: Spot): Fill[] {
    const { scene, keepsThresholds } = this.problem
    if (!isCharacter(place)) return plannedFills(scene.game, place)
    if (!keepsThresholds || scene.game.measure !== 'encumbrance') return []
    const limit = this.thresholds.get(place) ?? thresholdOf(place).total
    const used = holderLoad(scene.game, place).total
    return [{ placeId: place.id, name: place.name, measure: 'Encumbrance', used, limit }]
  }

  private isOverfull = (spot: Spot): boolean => {
    const fills = this.fillsAt(spot)
    return fills.some(excessOf) && firstOverflow(this.began.get(spot) ?? [], fills) !== undefined
  }

  /** Makes a holder set in the scene what the moves would make it, with any improvised Concealment lapsed. */
  writeToScene(holderSet: HolderSet): void {
    const spots = this.layout.spotsOf(holderSet)
    this.layout.writeToScene(spots)
    let anyPoints = false
    for (const spot of this.improvised.size > 0 ? spots : []) {
      const { place, at } = spot
      const container = isItem(place) ? place.container : undefined
      const points = container && this.improvised.get(container)
      if (!container || !points) continue
      container.improvised = holderAt(spot) === at.holder ? points : 0
      container.lapsed = undefined
      anyPoints = true
    }
    for (const holder of anyPoints ? holderSet.holders.filter(isCharacter) : []) {
      if (hiddenLoadChanged(this.hiddenAtFirst.get(holder) ?? [], this.hiddenOn(holder), String))
        lapseImprovised(holder)
    }
  }

  private examine(holderSet: HolderSet): Assessment {
    const carriers = this.carriers[holderSet.convoy.index] ?? []
    const unknown: Spot[] = []
    for (const spot of this.layout.spotsOf(holderSet)) {
      // A container with nothing movable in it is no fuller than it began.
      if ((spot.parent && spot.fingerprint === 0) || carriers.includes(spot)) continue
      const isFull = this.fullness[spot.index]?.known(spot.fingerprint)
      if (isFull) return { overfull: spot }
      if (isFull === undefined) unknown.push(spot)
    }
    this.writeToScene(holderSet)
    // Inner places come first, as they are the likeliest to be overfull and the cheapest to check.
    for (const spot of unknown.reverse()) {
      const isFull = this.isOverfull(spot)
      this.fullness[spot.index]?.learn(spot.fingerprint, isFull)
      this.budget.spend(spot.size)
      if (isFull) return { overfull: spot }
    }
    this.budget.spend(workOfRating(holderSet))
    return this.problem.rate(holderSet.holders)
  }

  private examineCarriers({ index, holderSets }: Convoy): Partial<Overfull> {
    for (const holderSet of holderSets) {
      this.writeToScene(holderSet)
      this.budget.spend(holderSet.size)
    }
    return { overfull: this.carriers[index]?.find(this.isOverfull) }
  }

  private learn<Found>(cache: Cache<Found>, fingerprint: number, found: Found): Found {
    if (++this.remembered % MOST_REMEMBERED === 0)
      for (const one of [...this.ratings, ...this.carrierLimits, ...this.fullness]) one?.all.clear()
    return cache.learn(fingerprint, found)
  }

  /** Checks and rates one holder set. A packing that was met before is not examined again. */
  assess(holderSet: HolderSet): Assessment {
    const cache = this.ratings[holderSet.index] as Cache<Assessment>
    if (cache.latest?.fingerprint !== holderSet.fingerprint) this.budget.spend(1)
    return cache.known(holderSet.fingerprint) ?? this.learn(cache, holderSet.fingerprint, this.examine(holderSet))
  }

  private overloadedCarrier(convoy: Convoy): Spot | undefined {
    if (!this.carriers[convoy.index]?.length) return undefined
    const cache = this.carrierLimits[convoy.index] as Cache<Partial<Overfull>>
    const fingerprint = convoy.holderSets.reduce((sum, holderSet) => addFingerprint(sum, holderSet.fingerprint), 0)
    return (cache.known(fingerprint) ?? this.learn(cache, fingerprint, this.examineCarriers(convoy))).overfull
  }

  /** Does as `assess`, and also checks that whatever carries the holder set has room for its load. */
  assessWithCarriers(holderSet: HolderSet): Assessment {
    const assessment = this.assess(holderSet)
    const overfull = assessment.overfull ?? this.overloadedCarrier(holderSet.convoy)
    return overfull ? { overfull } : assessment
  }

  /** The exact search meets no packing twice unless there are passengers, so this mostly skips the cache. */
  examineConvoy(convoy: Convoy): { cost: Costs; overfull?: undefined } | Overfull {
    const [first, ...others] = convoy.holderSets
    return first && others.length === 0 ? this.examine(first) : this.total(convoy.holderSets, [convoy])
  }

  private total(holderSets: readonly HolderSet[], convoys: readonly Convoy[]): Assessment {
    let cost: Costs = []
    let [first, second] = [0, 0]
    for (const holderSet of holderSets) {
      const assessment = this.assess(holderSet)
      if (assessment.overfull) return assessment
      cost = addCosts(cost, assessment.cost)
      first += assessment.smoothed[0]
      second += assessment.smoothed[1]
    }
    this.budget.spend(holderSets.length / 4)
    for (const convoy of convoys) {
      const overfull = this.overloadedCarrier(convoy)
      if (overfull) return { overfull }
    }
    return { cost, smoothed: [first, second] }
  }

  /** Gives the whole layout's score, or the first spot that is too full. The set `first` is checked before the rest. */
  score(first?: HolderSet): RatedScore | Overfull {
    const early = first && this.assess(first)
    if (early?.overfull) return early
    const { holderSets, convoys, handOvers, moves } = this.layout
    const assessment = this.total(holderSets, convoys)
    return assessment.overfull ? assessment : { cost: assessment.cost, smoothed: assessment.smoothed, handOvers, moves }
  }

  /** Gives the score of a layout that is known to keep every limit. */
  validScore(): RatedScore {
    const score = this.score()
    if ('overfull' in score) throw new Error(`The planner has overfilled ${score.overfull.place.name}.`)
    return score
  }
}
