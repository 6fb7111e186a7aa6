import type { Check, Rolled } from '@shared/model'
import { counted, formatNumber, signed } from '@shared/words'

type Face = { number: string } | { symbol: 'success' | 'failure' | 'advantage' | 'threat' | 'triumph' | 'despair' }

/** A roll is shown as words and some faces, of which null is a blank. The faces tell nothing of how a pool was built. */
export interface ShownDice {
  words: string
  faces: (Face | null)[]
}

const MOST_FACES = 12

const times = <Thing>(count: number, thing: Thing): Thing[] =>
  new Array<Thing>(Math.min(MOST_FACES, Math.max(0, count))).fill(thing)

const hitFace = (hits: number): Face | null =>
  hits === 0 ? null : hits === 1 ? { symbol: 'success' } : { number: formatNumber(hits) }

function netSymbols({ value, advantage = 0, triumph = 0, despair = 0, faces }: Rolled): ShownDice {
  const result =
    value > 0 ? counted(value, 'success', 'successes') : value < 0 ? counted(-value, 'failure') : 'No success'
  const words = [
    faces ? result : value > 0 ? 'Success' : 'Failure',
    advantage !== 0 && `${Math.abs(advantage)} ${advantage > 0 ? 'advantage' : 'threat'}`,
    triumph > 0 && counted(triumph, 'Triumph'),
    despair > 0 && counted(despair, 'Despair'),
  ]
  const symbols = [
    ...times(value, 'success' as const),
    ...times(faces || value > 0 ? -value : 1, 'failure' as const),
    ...times(advantage, 'advantage' as const),
    ...times(-advantage, 'threat' as const),
    ...times(triumph, 'triumph' as const),
    ...times(despair, 'despair' as const),
  ]
  return {
    words: words.filter(Boolean).join(', '),
    faces: symbols.length > 0 ? symbols.map((symbol) => ({ symbol })) : [null],
  }
}

export function shownDice({ roll, rolled }: Check): ShownDice | undefined {
  if (!rolled) return undefined
  const { value, faces } = rolled
  if (roll.kind === 'd100') return { words: `Rolled ${formatNumber(value)}`, faces: [{ number: formatNumber(value) }] }
  if (roll.kind !== 'hits') return netSymbols(rolled)
  const own = faces?.slice(0, roll.dice).map(Number)
  const ownHits = own?.reduce((sum, hits) => sum + hits, 0) ?? value
  const against = own && roll.against ? ` against ${formatNumber(ownHits - value)}` : ''
  const modifier = roll.modifier ? ` ${signed(roll.modifier)}` : ''
  const shown = own ?? (value > 0 ? times(value, 1) : [0])
  return { words: `${counted(ownHits, 'Hit')}${modifier}${against}`, faces: shown.slice(0, MOST_FACES).map(hitFace) }
}

export interface PlayedCheck extends Check {
  dice?: ShownDice
}

export const playedCheck = (check: Check): PlayedCheck => ({
  ...check,
  dice: shownDice(check),
})
