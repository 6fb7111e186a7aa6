import type { Character, Container, Holder } from '@shared/model'
import { excessOf, fillsOf, firstOverflow, type Fill } from '../rules/capacity'
import { holderLoad, thresholdOf } from '../rules/encumbrance'
import { hiddenLoadChanged, hiddenStacks, lapseImprovised, type HiddenStack } from '../rules/lapse'
import { isCharacter, isItem } from '../rules/tree'
import { addPairs, type Brief, type Pair, type Rating, type Score } from './brief'
import { holderAt, type Convoy, type Layout, type Spot } from './layout'

/** A packing either breaks a limit, at `overfull`, or has a rating. */
export type Finding = (Rating & { overfull?: undefined }) | { overfull: Spot }

export type RatedScore = Rating & Score

const MOST_REMEMBERED = 200_000

/** Holds a layout against the one capacity check and the brief's rating, one convoy at a time. */
export class Judge {
  /** What was over its limit at the start. A container takes its excess with it to another holder. */
  private readonly began: Fill[] = []
  private readonly thresholds = new Map<Character, number>()
  private readonly hiddenAtFirst = new Map<Character, HiddenStack[]>()
  private readonly improvised = new Map<Container, number>()
  private readonly spotById: Map<string, Spot>
  private readonly remembered: Map<number, Finding>[]

  /** The last finding for each convoy: most trials leave most convoys as they were. */
  private readonly latest: { fingerprint: number; finding: Finding }[] = []
  /** A count of the work done, by which a search is budgeted. Unlike the clock, it is the same on every run. */
  work = 0

  constructor(
    readonly brief: Brief,
    readonly layout: Layout,
  ) {
    this.spotById = new Map(layout.spots.map((spot) => [spot.place.id, spot]))
    this.remembered = layout.convoys.map(() => new Map())
    for (const { place } of layout.spots) {
      if (isItem(place) && place.container?.improvised) this.improvised.set(place.container, place.container.improvised)
    }
    for (const holder of layout.convoys.flatMap(({ holders }) => holders)) {
      if (isCharacter(holder)) {
        this.thresholds.set(holder, thresholdOf(holder).total)
        this.hiddenAtFirst.set(holder, hiddenStacks(holder))
      }
      this.began.push(...this.excessesOf(holder))
    }
  }

  private excessesOf(holder: Holder): Fill[] {
    const { scene, keepsThresholds } = this.brief
    const fills = fillsOf(scene.game, holder)
    if (keepsThresholds && scene.game.measure === 'encumbrance' && isCharacter(holder)) {
      const { id: placeId, name } = holder
      const limit = this.thresholds.get(holder) ?? 0
      fills.push({ placeId, name, measure: 'Encumbrance', used: holderLoad(scene.game, holder).total, limit })
    }
    return fills.filter(excessOf)
  }

  /** Makes the scene what applying the layout would make it, lapsed points and all. */
  realise(convoy: Convoy): void {
    const spots = this.layout.spotsOf(convoy)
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
    for (const holder of anyPoints ? convoy.holders.filter(isCharacter) : []) {
      if (hiddenLoadChanged(this.hiddenAtFirst.get(holder) ?? [], hiddenStacks(holder), String)) lapseImprovised(holder)
    }
  }

  examine(convoy: Convoy): Finding {
    this.realise(convoy)
    for (const holder of convoy.holders) {
      const excesses = this.excessesOf(holder)
      const overflow = excesses.length > 0 ? firstOverflow(this.began, excesses) : undefined
      const overfull = overflow && this.spotById.get(overflow.placeId)
      if (overfull) return { overfull }
    }
    return this.brief.rate(convoy.holders)
  }

  /** Like `examine`, but a packing met before is not examined again. */
  recall(convoy: Convoy): Finding {
    let fingerprint = 0
    let things = 0
    for (const spot of this.layout.spotsOf(convoy)) {
      fingerprint += spot.fingerprint
      things += 1 + spot.parts.size + spot.staying.length
    }
    const latest = this.latest[convoy.index]
    if (latest?.fingerprint === fingerprint) return latest.finding
    const remembered = this.remembered[convoy.index]
    let finding = remembered?.get(fingerprint)
    if (!finding) {
      finding = this.examine(convoy)
      if (remembered?.size === MOST_REMEMBERED) remembered.clear()
      remembered?.set(fingerprint, finding)
      this.work += things * (finding.overfull ? 1 : 2)
    }
    this.work++
    this.latest[convoy.index] = { fingerprint, finding }
    return finding
  }

  /** The whole layout's score, or the first spot that is too full. `first` is looked at before the rest. */
  score(first?: Convoy): RatedScore | { overfull: Spot } {
    const early = first && this.recall(first)
    if (early?.overfull) return early
    let cost: Pair = [0, 0]
    let slope: Pair = [0, 0]
    for (const convoy of this.layout.convoys) {
      const finding = this.recall(convoy)
      if (finding.overfull) return finding
      cost = addPairs(cost, finding.cost)
      slope = addPairs(slope, finding.slope)
    }
    return { cost, slope, moves: this.layout.moves }
  }
}
