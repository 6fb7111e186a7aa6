import type { Game } from '@shared/game'
import type { Gauge, Verdict } from '@shared/board'
import { findingWords } from '@shared/dice'
import type { Container, Panel } from '@shared/model'
import { counted, formatNumber, setbackDice } from '@shared/words'
import { CLASS_WORDS } from './facts'
import { classFitting, type HidingPlace } from '../rules/concealment'
import type { Penalties } from '../rules/encumbrance'

export function penaltyVerdict({ setback, freeManeuver }: Penalties): Verdict {
  if (setback === 0) return { text: 'Unhindered', tone: 'fine' }
  const dice = setbackDice(setback)
  const meaning = `on Brawn and Agility checks${freeManeuver ? '' : '; each manoeuvre costs 2 strain'}`
  if (freeManeuver) return { text: `Encumbered: ${dice}`, brief: `${setback} setback`, meaning, tone: 'warning' }
  return {
    text: `${dice}, no free manoeuvre`,
    brief: `${setback} setback · no free manoeuvre`,
    meaning,
    tone: 'danger',
  }
}

export function fillWords(measure: Gauge['measure'], used: number, limit: number | undefined): string {
  const figure = formatNumber(used)
  if (measure === 'weight') return `${figure} kg`
  if (limit === undefined) return measure === 'bulk' ? `Bulk ${figure}` : figure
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
  if (tooBig[0]) return { text: `Shows: ${tooBig[0].name} is too big`, brief: 'Shows', tone: 'danger' }
  if (items.length === 0) return { text: 'empty', tone: 'quiet' }
  if (pocketSized) return { text: 'Pocket-sized', meaning: 'gives a guard no reason to stop them', tone: 'fine' }
  if (!concealed) return { text: 'Shows', meaning: 'more Bulk than Concealment', tone: 'danger' }
  const meaning = game.hiding === 'bulk' && hitsToNotice ? `noticed at ${counted(hitsToNotice, 'Hit')}` : undefined
  return { text: 'Hidden', meaning, tone: 'fine' }
}

/** Lists the special features of a container or panel that count under the campaign's rules. */
export function placeFeatures(game: Game, place: Container | Panel, onCharacter: boolean): string[] {
  const { difficulty, shielding, airtight } = place
  const own: Partial<Container> = 'kind' in place ? {} : place
  const features = [
    difficulty !== undefined
      ? findingWords(game, difficulty)
      : !onCharacter && own.concealment !== undefined && 'Hiding place',
    game.hiding === 'class' &&
      onCharacter &&
      own.concealment !== undefined &&
      !own.fixed &&
      `up to ${CLASS_WORDS[classFitting(own)]} size`,
    game.sensors && shielding && `shielded ${shielding}`,
    game.sensors && airtight && `airtight ${airtight}`,
    own.weightless && 'weightless',
    own.slots !== undefined && counted(own.slots, 'slot'),
    own.accepts && `${own.accepts} only`,
    game.measure === 'encumbrance' && own.largest !== undefined && `each up to ${own.largest}`,
  ]
  return features.filter((feature) => typeof feature === 'string')
}
