import type { Tone } from '@shared/board'
import { TIE } from '@shared/chance'
import type { Line } from '@shared/figure'
import type { Check, Rolled, Target, Fate } from '@shared/model'
import { counted, formatNumber, listed, signed, stackName } from '@shared/words'

export const FATE_TONES: Record<Fate, Tone> = { clean: 'fine', stopped: 'warning', caught: 'danger' }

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

export function rollWords({ label, roll }: Check): string {
  if (roll.kind === 'hits') {
    const [modifier, against] = [roll.modifier && signed(roll.modifier), roll.against && `against ${roll.against}`]
    return [`${label}: ${counted(roll.dice, 'Hit die', 'Hit dice')}`, modifier, against].filter(Boolean).join(' ')
  }
  return roll.kind === 'd100' ? `${label}: d100` : label
}

/** Says whether a detector has nothing to sense. Its label, "Alarm", would then read as though it had sounded. */
export const isSilence = ({ chance, needs }: Target): boolean => chance === 0 && needs === undefined

export const targetWords = (target: Target): string => (isSilence(target) ? 'Nothing to sense' : target.label)

export const contrabandWords = ({ finds }: Target): string =>
  listed(finds.filter((find) => find.contraband).map(({ name, quantity }) => stackName(name, quantity)))

export function needsWords({ roll }: Check, target: Target): string {
  const { needs, note = '' } = target
  if (needs === undefined) return isSilence(target) ? '' : note
  if (roll.kind === 'd100') return `on ${formatNumber(needs)} or under`
  if (roll.kind !== 'hits') return 'on a net success'
  return `on ${counted(needs, roll.against ? 'net Hit' : 'Hit')} or more`
}

/** Lists the chances of a stage's outcomes, the gravest first. A traveller who is always caught is not shown as flagged. */
export function stageChances({ flags, catches, clears }: { flags: number; catches: number; clears?: number }) {
  if (clears !== undefined) return [{ chance: clears, word: 'cleared', tone: 'fine' }]
  return [
    { chance: catches, word: 'caught', tone: 'danger' },
    { chance: catches < 1 ? flags : 0, word: 'flagged', tone: 'warning' },
  ].filter(({ chance }) => chance > 0)
}

export function rolledWords({ roll }: Check, { value, advantage = 0, triumph, despair, faces }: Rolled): string {
  if (roll.kind === 'd100') return `Rolled ${formatNumber(value)}`
  if (roll.kind === 'hits') {
    const modified = roll.modifier ? ` ${signed(roll.modifier)} = ${formatNumber(value + roll.modifier)}` : ''
    const shown = faces?.toSpliced(roll.dice, 0, ...(roll.against ? ['against'] : []))
    return `${counted(value, roll.against ? 'net Hit' : 'Hit')}${shown?.length ? ` (${shown.join(' ')})` : ''}${modified}`
  }
  return [
    value > 0
      ? counted(value, 'net success', 'net successes')
      : value < 0
        ? counted(-value, 'net failure')
        : 'No net success',
    advantage !== 0 && `${Math.abs(advantage)} ${advantage > 0 ? 'advantage' : 'threat'}`,
    triumph && counted(triumph, 'Triumph'),
    despair && counted(despair, 'Despair'),
  ]
    .filter(Boolean)
    .join(', ')
}
