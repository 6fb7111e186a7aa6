import { DIE_KINDS, type DieKind, type Pool, type PoolOdds, type Symbols } from '@shared/dice'
import { LIMITS } from '@shared/limits'
import { Refusal } from '@shared/refusal'

/** S is a success, F a failure, A an advantage, T a threat, ! a Triumph and ? a Despair. */
export const FACES: Record<DieKind, readonly string[]> = {
  boost: ['', '', 'S', 'SA', 'AA', 'A'],
  setback: ['', '', 'F', 'F', 'T', 'T'],
  ability: ['', 'S', 'S', 'SS', 'A', 'A', 'SA', 'AA'],
  difficulty: ['', 'F', 'FF', 'T', 'T', 'T', 'TT', 'FT'],
  proficiency: ['', 'S', 'S', 'SS', 'SS', 'A', 'SA', 'SA', 'SA', 'AA', 'AA', 'S!'],
  challenge: ['', 'F', 'F', 'FF', 'FF', 'T', 'T', 'FT', 'FT', 'TT', 'TT', 'F?'],
}

const HELPING = ['proficiency', 'ability', 'boost'] as const
const HINDERING = ['challenge', 'difficulty', 'setback'] as const

export function symbolsOn(faces: readonly string[]): Symbols {
  const all = faces.join('')
  const count = (symbol: string) => all.split(symbol).length - 1
  return {
    successes: count('S') - count('F'),
    advantage: count('A') - count('T'),
    triumph: count('!'),
    despair: count('?'),
  }
}

/** Lists a die's distinct faces. `main` counts successes or failures, and `side` counts advantage or threat. */
function outcomesOf(kind: DieKind) {
  return [...new Set(FACES[kind])].map((face) => {
    const { successes, advantage } = symbolsOn([face])
    const chance = FACES[kind].filter((other) => other === face).length / FACES[kind].length
    return { main: Math.abs(successes), side: Math.abs(advantage), chance }
  })
}

const OUTCOMES = new Map(DIE_KINDS.map((kind) => [kind, outcomesOf(kind)]))

/** Gives the chance of each pair of totals on the dice of these kinds, at `cells[main * size + side]`. */
function tableOf(pool: Pool, kinds: readonly DieKind[]) {
  const size = 1 + 2 * kinds.reduce((dice, kind) => dice + pool[kind], 0)
  let cells = new Float64Array(size * size)
  let next = new Float64Array(size * size)
  cells[0] = 1
  let reach = 0
  for (const kind of kinds) {
    for (let die = 0; die < pool[kind]; die++, reach += 2) {
      next.fill(0, 0, (reach + 3) * size)
      for (const { main, side, chance } of OUTCOMES.get(kind) ?? []) {
        const shift = main * size + side
        for (let row = 0; row <= reach; row++) {
          // No face shows more than two symbols, so the table is a triangle.
          for (let at = row * size, end = at + reach - row; at <= end; at++) {
            next[at + shift] = (next[at + shift] ?? 0) + (cells[at] ?? 0) * chance
          }
        }
      }
      ;[cells, next] = [next, cells]
    }
  }
  return { size, cells }
}

/** Gives the chance that the hindering dice show at most so many failures and at most so much threat. */
function hindranceOf(pool: Pool): (failures: number, threat: number) => number {
  const { size, cells } = tableOf(pool, HINDERING)
  for (let row = 0; row < size; row++) {
    let sum = 0
    for (let at = row * size; at < (row + 1) * size; at++) {
      sum += cells[at] ?? 0
      cells[at] = sum + (row > 0 ? (cells[at - size] ?? 0) : 0)
    }
  }
  const last = size - 1
  return (failures, threat) =>
    failures < 0 || threat < 0 ? 0 : (cells[Math.min(failures, last) * size + Math.min(threat, last)] ?? 0)
}

const atLeastOnce = (dice: number, kind: DieKind) => 1 - (1 - 1 / FACES[kind].length) ** dice

export function poolOdds(pool: Pool): PoolOdds {
  for (const kind of DIE_KINDS) {
    if (!Number.isInteger(pool[kind]) || pool[kind] < 0 || pool[kind] > LIMITS.dicePerKind) {
      throw new Refusal(`${kind} dice: must be a whole number from 0 to ${LIMITS.dicePerKind}`)
    }
  }
  const { size, cells } = tableOf(pool, HELPING)
  const atMost = hindranceOf(pool)
  const everything = atMost(Infinity, Infinity)
  const odds = { success: 0, advantage: 0, threat: 0, successAndAdvantage: 0 }
  for (let successes = 0; successes < size; successes++) {
    for (let advantage = 0; successes + advantage < size; advantage++) {
      const chance = cells[successes * size + advantage] ?? 0
      odds.success += chance * atMost(successes - 1, Infinity)
      odds.advantage += chance * atMost(Infinity, advantage - 1)
      odds.threat += chance * (everything - atMost(Infinity, advantage))
      odds.successAndAdvantage += chance * atMost(successes - 1, advantage - 1)
    }
  }
  return {
    ...odds,
    triumph: atLeastOnce(pool.proficiency, 'proficiency'),
    despair: atLeastOnce(pool.challenge, 'challenge'),
  }
}

/** Gives the chance of each total of `dice`, where a die is the list of its chances of 0, 1, 2 and so on. */
export function totalsOf(dice: readonly (readonly number[])[]): number[] {
  let totals = [1]
  for (const die of dice) {
    const next = new Array<number>(totals.length + die.length - 1).fill(0)
    die.forEach((chance, face) => {
      if (chance > 0)
        totals.forEach((before, total) => (next[total + face] = (next[total + face] ?? 0) + before * chance))
    })
    totals = next
  }
  return totals
}

function mainTotals(pool: Pool, kinds: readonly DieKind[]): number[] {
  return totalsOf(
    kinds.flatMap((kind) => {
      const die = [0, 0, 0]
      for (const { main, chance } of OUTCOMES.get(kind) ?? []) die[main] = (die[main] ?? 0) + chance
      return new Array<number[]>(pool[kind]).fill(die)
    }),
  )
}

/** Gives the chance of success alone. A search needs no more, and this is cheap for pools too large for `poolOdds`. */
export function successChance(pool: Pool): number {
  const failures = mainTotals(pool, HINDERING)
  let fewerFailures = 0
  let success = 0
  mainTotals(pool, HELPING).forEach((chance, successes) => {
    success += chance * fewerFailures
    fewerFailures += failures[successes] ?? 0
  })
  return Math.min(1, success)
}

/** A pool has as many dice as the higher figure, and the lower figure says how many are upgraded. */
export function skillPool(characteristic: number, ranks: number): Pick<Pool, 'proficiency' | 'ability'> {
  const proficiency = Math.min(characteristic, ranks)
  return { proficiency, ability: Math.max(characteristic, ranks) - proficiency }
}
