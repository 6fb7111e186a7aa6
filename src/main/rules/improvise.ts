import { TIE } from '@shared/chance'
import type { Game } from '@shared/game'
import type { Character, Gate, Scene } from '@shared/model'
import { inspectionOf } from './checkpoint/inspection'
import { outcomeOf, outcomeOverall, stageOddsOf, type Outcome } from './checkpoint/odds'
import { travellerOf } from './checkpoint/travellers'
import { hidingPlacesOf, MOST_IMPROVISED } from './concealment'
import { ratingOf } from './effects'
import { walk } from './tree'

/** Each key is the id of a hiding place, and each value its improvised points. */
export type PointsByPlace = Record<string, number>

export const stealthDiceOf = (character: Character): number =>
  character.stealthDice ?? ratingOf(character, 'agility') + ratingOf(character, 'stealth')

/** Gives the points of Concealment that a Stealth test earns. */
export const pointsFor = (hits: number, modifier: number, cap = MOST_IMPROVISED): number =>
  Math.max(0, Math.min(hits + modifier, cap, MOST_IMPROVISED))

/** Replaces all of a character's improvised points, lapsed ones too. */
export function improvise(character: Character, split: PointsByPlace): void {
  walk(character.items, ({ id, container }) => {
    if (!container) return
    container.improvised = Object.hasOwn(split, id) ? (split[id] ?? 0) : 0
    delete container.lapsed
  })
}

function* splitsOf(points: number, placeIds: readonly string[]): Generator<PointsByPlace> {
  const [first, ...rest] = placeIds
  if (first === undefined || points === 0) return yield {}
  for (let here = points; here >= (rest.length > 0 ? 0 : points); here--) {
    for (const others of splitsOf(points - here, rest)) yield here > 0 ? { [first]: here, ...others } : others
  }
}

/** Lists the Hits needed to notice each place, lowest first, since a guard has only to notice one. */
const hitsToNoticeEach = (game: Game, character: Character): number[] =>
  hidingPlacesOf(game, character)
    .flatMap(({ hitsToNotice, pocketSized }) => (pocketSized ? [] : (hitsToNotice ?? [])))
    .sort((one, other) => one - other)

function outranks(merits: number[], rival: number[]): boolean {
  const at = merits.findIndex((merit, index) => Math.abs(merit - (rival[index] ?? 0)) > TIE)
  return at >= 0 && (merits[at] ?? 0) > (rival[at] ?? 0)
}

/** Only the most noticeable places are tried, which keeps the splits few however many pockets there are. */
const MOST_PLACES = 12

/** The best split has the best odds at these checkpoints, then the fewest places showing, then the most Hits to notice. */
export function bestSplit(
  scene: Scene,
  original: Character,
  points: number,
  gates: readonly Gate[] = [],
  mostPlaces = MOST_PLACES,
) {
  const character = structuredClone(original)
  const legs = gates.map((gate) => ({ gate, inspect: inspectionOf(scene, gate) }))
  const outcomeAt = ({ gate, inspect }: (typeof legs)[number]) =>
    outcomeOf(gate.stages, inspect(travellerOf(scene, gate, character)).map(stageOddsOf))
  improvise(character, {})
  const useful = hidingPlacesOf(scene.game, character)
    .filter(({ pocketSized, tooBig }) => !pocketSized && tooBig.length === 0)
    .sort((one, other) => (one.hitsToNotice ?? 0) - (other.hitsToNotice ?? 0))
    .slice(0, mostPlaces)
  let best: { split: PointsByPlace; outcome?: Outcome; merits: number[] } = { split: {}, merits: [-Infinity] }
  const placeIds = useful.map(({ place }) => place.id)
  const splits = [...splitsOf(points, placeIds)]
  for (const split of splits) {
    improvise(character, split)
    const outcome = legs.length > 0 ? outcomeOverall(legs.map(outcomeAt)) : undefined
    const defences = hitsToNoticeEach(scene.game, character)
    const merits = [-(outcome?.caught ?? 0), outcome?.clean ?? 0, defences.filter(Boolean).length, ...defences]
    if (outranks(merits, best.merits)) best = { split, outcome, merits }
  }
  return { split: best.split, outcome: best.outcome, tried: splits.length }
}
