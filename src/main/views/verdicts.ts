import type { Game } from '@shared/game'
import type { PlaceView, Verdict } from '@shared/board'
import { DIFFICULTY_NAMES } from '@shared/dice'
import type { Container, Panel } from '@shared/model'
import { counted, formatNumber, setbackDice } from '@shared/words'
import type { HidingPlace } from '../rules/concealment'
import type { Penalties } from '../rules/encumbrance'

export function penaltyVerdict({ setback, freeManeuver }: Penalties): Verdict {
  if (setback === 0) return { text: 'Unhindered', tone: 'fine' }
  const dice = setbackDice(setback)
  const meaning = `(on Brawn and Agility checks${freeManeuver ? '' : '; each manoeuvre costs 2 strain'})`
  if (freeManeuver) return { text: `Encumbered: ${dice}`, brief: `${setback} setback`, meaning, tone: 'warning' }
  return { text: `${dice}, no free manoeuvre`, brief: `${setback} setback, no free manoeuvre`, meaning, tone: 'danger' }
}

export function fillWords(measure: PlaceView['measure'], used: number, limit: number | undefined): string {
  const figure = formatNumber(used)
  if (measure === 'weight') return `${figure} kg`
  if (limit === undefined) return figure
  return measure === 'bulk' ? `Bulk ${figure} of ${formatNumber(limit)}` : `${figure} / ${formatNumber(limit)}`
}

export const fillVerdict = (used: number, limit: number | undefined): Verdict | undefined =>
  limit !== undefined && used > limit
    ? { text: `Overfull by ${formatNumber(used - limit)}`, tone: 'danger' }
    : undefined

export function hidingVerdict(
  game: Game,
  { items, concealed, hitsToNotice, tooBig, pocketSized }: HidingPlace,
): Verdict {
  if (tooBig[0]) return { text: `shows: ${tooBig[0].name} is too big`, tone: 'danger' }
  if (pocketSized && !concealed) return { text: 'pocket-sized', tone: 'fine' }
  if (!concealed) return { text: 'shows', tone: 'danger' }
  if (items.length === 0) return { text: 'empty', tone: 'quiet' }
  if (game.hiding !== 'bulk') return { text: 'hidden', tone: 'fine' }
  if (hitsToNotice === null) return { text: 'never noticed', tone: 'fine' }
  return { text: `noticed at ${counted(hitsToNotice, 'Hit')}`, tone: hitsToNotice > 1 ? 'fine' : 'warning' }
}

const difficultyName = (dice: number): string => DIFFICULTY_NAMES[dice] ?? `Difficulty ${dice}`

/** What sets a container or panel apart, under the rules in play. */
export function placeFeatures(game: Game, place: Container | Panel): string[] {
  const { difficulty, shielding, airtight } = place
  const features: string[] = []
  if (difficulty !== undefined)
    features.push(game.search === 'narrative' ? `${difficultyName(difficulty)} to find` : 'secure')
  if (game.sensors && shielding) features.push(`shielded ${shielding}`)
  if (game.sensors && airtight) features.push(`airtight ${airtight}`)
  return features
}
