import type { Character, Container } from '@shared/model'
import { excessOf, firstOverflow, type Fill } from '../rules/capacity'
import { holderLoad, thresholdOf } from '../rules/encumbrance'
import { hiddenLoadChanged, hiddenStacks, lapseImprovised, type HiddenStack } from '../rules/lapse'
import { isCharacter, isItem, passengersOf } from '../rules/tree'
import { addCosts, type Brief, type Costs, type Rating, type Score } from './brief'
import { holderAt, joined, type Bearer, type Convoy, type Layout, type Spot } from './layout'
import { plannedFills } from './limits'

type Overfull = { overfull: Spot }

/** A load either breaks a limit, at `overfull`, or has a rating. */
export type Finding = (Rating & { overfull?: undefined }) | Overfull

export type RatedScore = Rating & Score

const MOST_REMEMBERED = 400_000
const WORK_PER_RATING = 10

export const workOfRating = ({ things }: Bearer): number => WORK_PER_RATING + 1.5 * things

/** A map is several times quicker with small whole numbers for keys. */
const keyOf = (fingerprint: number) => fingerprint & (2 ** 30 - 1)

/** What has been found for one spot, bearer or convoy, by fingerprint. */
class Memory<Found> {
  readonly all = new Map<number, { fingerprint: number; found: Found }>()
  /** Most trials leave most of them as they last were. */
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

/** Holds a layout against the one capacity check and the brief's rating, one bearer at a time. */
export class Judge {
  /** What was over its limit at the start. A container takes its excess with it to another holder. */
  private readonly began = new Map<Spot, Fill[]>()
  private readonly thresholds = new Map<Character, number>()
  private readonly hiddenAtFirst = new Map<Character, HiddenStack[]>()
  private readonly improvised = new Map<Container, number>()
  /** For each convoy, the holders whose loads count those of other bearers. */
  private readonly carriers: Spot[][]
  private readonly ratings: Memory<Finding>[]
  private readonly carriages: Memory<Partial<Overfull>>[]
  /** Whether each spot is too full. One with passengers has none, as its fingerprint does not stand for their gear. */
  private readonly fullness: (Memory<boolean> | undefined)[]
  private remembered = 0

  /** A count of the work done, by which a search is budgeted. Unlike the clock, it is the same on every run. */
  work = 0

  constructor(
    readonly brief: Brief,
    readonly layout: Layout,
  ) {
    this.ratings = layout.bearers.map(() => new Memory())
    this.carriages = layout.convoys.map(() => new Memory())
    this.fullness = layout.spots.map(({ place }) =>
      isItem(place) || passengersOf(place).length === 0 ? new Memory() : undefined,
    )
    this.carriers = layout.convoys.map(() => [])
    const mayUndress = new Set(layout.stacks.flatMap(({ item, home }) => (item.state === 'worn' ? home.at.holder : [])))
    for (const spot of layout.spots) {
      const { place, side } = spot
      if (isItem(place) && place.container?.improvised) this.improvised.set(place.container, place.container.improvised)
      if (isCharacter(place)) this.hiddenAtFirst.set(place, hiddenStacks(place))
      if (isCharacter(place) && !mayUndress.has(place)) this.thresholds.set(place, thresholdOf(place).total)
      if (!isItem(place) && passengersOf(place).some((passenger) => !side.holders.includes(passenger)))
        this.carriers[side.convoy.index]?.push(spot)
      this.began.set(spot, this.fillsAt(spot).filter(excessOf))
    }
  }

  private fillsAt({ place }: Spot): Fill[] {
    const { scene, keepsThresholds } = this.brief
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

  /** Makes the scene what applying the layout would make it, lapsed points and all. */
  realise(bearer: Bearer): void {
    const spots = this.layout.spotsOf(bearer)
    this.layout.realise(spots)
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
    for (const holder of anyPoints ? bearer.holders.filter(isCharacter) : []) {
      if (hiddenLoadChanged(this.hiddenAtFirst.get(holder) ?? [], hiddenStacks(holder), String)) lapseImprovised(holder)
    }
  }

  private examine(bearer: Bearer): Finding {
    const carriers = this.carriers[bearer.convoy.index] ?? []
    const unknown: Spot[] = []
    for (const spot of this.layout.spotsOf(bearer)) {
      // A container with nothing movable in it is no fuller than it began.
      if ((spot.parent && spot.fingerprint === 0) || carriers.includes(spot)) continue
      const isFull = this.fullness[spot.index]?.known(spot.fingerprint)
      if (isFull) return { overfull: spot }
      if (isFull === undefined) unknown.push(spot)
    }
    this.realise(bearer)
    // Inner places first, as they are the likeliest and the cheapest.
    for (const spot of unknown.reverse()) {
      const isFull = this.isOverfull(spot)
      this.fullness[spot.index]?.learn(spot.fingerprint, isFull)
      this.work += spot.things
      if (isFull) return { overfull: spot }
    }
    this.work += workOfRating(bearer)
    return this.brief.rate(bearer.holders)
  }

  private examineCarriers({ index, bearers }: Convoy): Partial<Overfull> {
    for (const bearer of bearers) {
      this.realise(bearer)
      this.work += bearer.things
    }
    return { overfull: this.carriers[index]?.find(this.isOverfull) }
  }

  private learn<Found>(memory: Memory<Found>, fingerprint: number, found: Found): Found {
    if (++this.remembered % MOST_REMEMBERED === 0)
      for (const one of [...this.ratings, ...this.carriages, ...this.fullness]) one?.all.clear()
    return memory.learn(fingerprint, found)
  }

  /** A bearer's own load. One that was met before is not examined again. */
  recall(bearer: Bearer): Finding {
    const memory = this.ratings[bearer.index] as Memory<Finding>
    if (memory.latest?.fingerprint !== bearer.fingerprint) this.work++
    return memory.known(bearer.fingerprint) ?? this.learn(memory, bearer.fingerprint, this.examine(bearer))
  }

  private overloadedCarrier(convoy: Convoy): Spot | undefined {
    if (!this.carriers[convoy.index]?.length) return undefined
    const memory = this.carriages[convoy.index] as Memory<Partial<Overfull>>
    const fingerprint = convoy.bearers.reduce((sum, bearer) => joined(sum, bearer.fingerprint), 0)
    return (memory.known(fingerprint) ?? this.learn(memory, fingerprint, this.examineCarriers(convoy))).overfull
  }

  /** Like `recall`, and whatever carries the bearer must have room for its load too. */
  recallAboard(bearer: Bearer): Finding {
    const finding = this.recall(bearer)
    const overfull = finding.overfull ?? this.overloadedCarrier(bearer.convoy)
    return overfull ? { overfull } : finding
  }

  /** For a search that meets no load twice, unless it is a passenger's. */
  examineConvoy(convoy: Convoy): { cost: Costs; overfull?: undefined } | Overfull {
    const [first, ...others] = convoy.bearers
    return first && others.length === 0 ? this.examine(first) : this.total(convoy.bearers, [convoy])
  }

  private total(bearers: readonly Bearer[], convoys: readonly Convoy[]): Finding {
    let cost: Costs = []
    let [first, second] = [0, 0]
    for (const bearer of bearers) {
      const finding = this.recall(bearer)
      if (finding.overfull) return finding
      cost = addCosts(cost, finding.cost)
      first += finding.slope[0]
      second += finding.slope[1]
    }
    this.work += bearers.length / 4
    for (const convoy of convoys) {
      const overfull = this.overloadedCarrier(convoy)
      if (overfull) return { overfull }
    }
    return { cost, slope: [first, second] }
  }

  /** The whole layout's score, or the first spot that is too full. `first` is looked at before the rest. */
  score(first?: Bearer): RatedScore | Overfull {
    const early = first && this.recall(first)
    if (early?.overfull) return early
    const { bearers, convoys, hands, moves } = this.layout
    const finding = this.total(bearers, convoys)
    return finding.overfull ? finding : { cost: finding.cost, slope: finding.slope, hands, moves }
  }
}
