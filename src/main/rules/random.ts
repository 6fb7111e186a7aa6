import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'

/** Rolls one die, from 1 to `sides`. */
export type Dice = (sides: number) => number

/** Scrambles 32 bits, so that neighbouring inputs give unrelated outputs. */
export function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b)
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35)
  return bits ^ (bits >>> 16)
}

/** The seed is hashed: from small seeds, the generator's first rolls run 7, 6, 5, 4. */
export function seededDice(seed: string | number): Dice {
  let hash = 0x9e3779b9
  for (const letter of String(seed)) hash = scramble(hash + letter.charCodeAt(0))
  const generator = xoroshiro128plus(hash)
  return (sides) => uniformInt(generator, 1, sides)
}

/** Picks one of `choices`, which must not be empty. */
export const pick = <Choice>(dice: Dice, choices: readonly Choice[]): Choice =>
  choices[dice(choices.length) - 1] as Choice

export function shuffled<Thing>(dice: Dice, things: readonly Thing[]): Thing[] {
  const order = [...things]
  for (let last = order.length - 1; last > 0; last--) {
    const other = dice(last + 1) - 1
    ;[order[last], order[other]] = [order[other] as Thing, order[last] as Thing]
  }
  return order
}
