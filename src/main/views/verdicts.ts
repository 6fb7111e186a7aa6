import type { Verdict } from '@shared/board'
import { DIFFICULTY_NAMES } from '@shared/dice'
import type { Container, Panel, Rules } from '@shared/model'
import { counted, formatNumber, setbackDice } from '@shared/words'
import type { HidingPlace } from '../rules/concealment'
import type { Penalties } from '../rules/encumbrance'

export function penaltyVerdict({ setback, freeManeuver }: Penalties): Verdict {
  if (setback === 0) return { text: 'Unhindered', tone: 'fine' }
  if (freeManeuver) return { text: `Encumbered: ${setbackDice(setback)}`, tone: 'warning' }
  return { text: `${setbackDice(setback)}, no free manoeuvre`, tone: 'danger' }
}

export const fillVerdict = (used: number, limit: number | undefined): Verdict | undefined =>
  limit !== undefined && used > limit
    ? { text: `Overfull by ${formatNumber(used - limit)}`, tone: 'danger' }
    : undefined

export function hidingVerdict(rules: Rules, { items, concealed, hitsToNotice, unconcealable }: HidingPlace): Verdict {
  if (unconcealable[0]) return { text: `shows: ${unconcealable[0].name} cannot be hidden`, tone: 'danger' }
  if (!concealed) return { text: 'shows', tone: 'danger' }
  if (items.length === 0) return { text: 'empty', tone: 'quiet' }
  if (!rules.bulk) return { text: 'hidden', tone: 'fine' }
  if (hitsToNotice === null) return { text: 'never noticed', tone: 'fine' }
  return { text: `noticed at ${counted(hitsToNotice, 'Hit')}`, tone: hitsToNotice > 1 ? 'fine' : 'warning' }
}

const difficultyName = (dice: number): string => DIFFICULTY_NAMES[dice] ?? `Difficulty ${dice}`

/** What sets a container or panel apart, under the rules in play. */
export function placeTraits(rules: Rules, place: Container | Panel): string[] {
  const { difficulty, shielding, airtight } = place
  const traits: string[] = []
  if (difficulty !== undefined) traits.push(rules.encumbrance ? `${difficultyName(difficulty)} to find` : 'secure')
  if (rules.sensors && shielding) traits.push(`shielded ${shielding}`)
  if (rules.sensors && airtight) traits.push(`airtight ${airtight}`)
  return traits
}
