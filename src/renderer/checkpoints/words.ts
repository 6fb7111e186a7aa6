import type { Tone } from '@shared/board'
import { TIE } from '@shared/chance'
import type { Line } from '@shared/figure'
import type { Check, Find, Target } from '@shared/model'
import { counted, formatNumber, signed } from '@shared/words'

/** A chance of 0 is shown without colour. */
export const toneOf = (chance: number, tone: Tone): Tone => (chance > TIE ? tone : 'quiet')

/** Spells a sum, such as "70 + 15 − 20 = 65". A total outside 0 to 100 is followed by the value that it is held to. */
export function arithmeticOf(lines: readonly Line[], total: number, needs: number | undefined): string {
  const terms = lines
    .filter(({ ignored }) => !ignored)
    .map(({ value }, index) =>
      index === 0 ? formatNumber(value) : `${value < 0 ? '−' : '+'} ${formatNumber(Math.abs(value))}`,
    )
  return `${terms.join(' ')} = ${formatNumber(total)}${needs === total ? '' : `, held to ${needs}`}`
}

/** Names the dice of a roll that is not narrative, as "4 dice" or "a d100". */
export function diceWords({ roll }: Check): string {
  if (roll.kind !== 'hits') return 'a d100'
  const modifier = roll.modifier ? `, ${signed(roll.modifier)} ${Math.abs(roll.modifier) === 1 ? 'Hit' : 'Hits'}` : ''
  return `${counted(roll.dice, 'die', 'dice')}${modifier}${roll.against ? ` against the guard’s ${roll.against}` : ''}`
}

export const rollWords = (check: Check): string =>
  check.roll.kind === 'pool' ? check.label : `${check.label}: ${diceWords(check)}`

/** Says whether a detector has nothing to sense. Its label, "Alarm", would then read as though it had sounded. */
const isSilence = ({ chance, needs }: Target): boolean => chance === 0 && needs === undefined

export const targetWords = (target: Target): string =>
  isSilence(target) ? 'They carry nothing that it can sense' : target.label

export const contrabandOf = (...targets: Target[]): Find[] =>
  targets.flatMap(({ finds }) => finds.filter((find) => find.contraband))

/** Says what a roll must show to meet a target, in words that follow "on". */
export function needsWords({ roll }: Check, { needs = 0 }: Target): string {
  if (roll.kind === 'd100') return `${formatNumber(needs)} or under`
  if (roll.kind !== 'hits') return 'a success'
  if (roll.against) return 'more Hits than the guard'
  return `${counted(needs, 'Hit')} or more`
}
