// This file applies the GM's modifiers to a check in mid-run. Each modifier leaves a line with its reason.
import type { Pool } from '@shared/dice'
import type { Line } from '@shared/figure'
import { MOST_SEARCH_DICE, type Check, type Roll, type Target, type RollModifiers } from '@shared/model'
import { againstD100, type OddsContext } from './searcher'

type RollOf<Kind extends Roll['kind']> = Extract<Roll, { kind: Kind }>

const clampDice = (dice: number) => Math.max(0, Math.min(MOST_SEARCH_DICE, dice))

/** Each upgrade makes a plain die a better one or, where none is left, adds a plain one. */
function upgraded(plain: number, better: number, upgrades: number): [plain: number, better: number] {
  if (upgrades === 0) return [clampDice(plain), clampDice(better)]
  return plain > 0 ? upgraded(plain - 1, better + 1, upgrades - 1) : upgraded(1, better, upgrades - 1)
}

function withPoolModifiers(
  context: OddsContext,
  check: Check,
  roll: RollOf<'pool'>,
  modifiers: RollModifiers,
  reason: string,
): Check {
  const { boost = 0, setback = 0, upgrade = 0, upgradeAgainst = 0 } = modifiers
  const [ability, proficiency] = upgraded(roll.pool.ability, roll.pool.proficiency, upgrade)
  const [difficulty, challenge] = upgraded(roll.pool.difficulty, roll.pool.challenge, upgradeAgainst)
  const extra = { boost: clampDice(roll.pool.boost + boost), setback: clampDice(roll.pool.setback + setback) }
  const pool: Pool = { proficiency, ability, challenge, difficulty, ...extra }
  const lines: Line[] = [
    { label: `Boost: ${reason}`, value: pool.boost - roll.pool.boost },
    { label: `Setback: ${reason}`, value: pool.setback - roll.pool.setback },
    { label: `Upgrade: ${reason}`, value: upgrade },
    { label: `Upgrade of the difficulty: ${reason}`, value: upgradeAgainst },
  ]
  const chance = context.successChance(pool)
  return {
    ...check,
    roll: { ...roll, pool, sources: [...roll.sources, ...lines.filter(({ value }) => value !== 0)] },
    targets: check.targets.map((target) => ({ ...target, chance })),
  }
}

function withExtraHits(context: OddsContext, check: Check, roll: RollOf<'hits'>, hits: number, reason: string): Check {
  const modifier = roll.modifier + hits
  const chanceOf = ({ needs = 0 }: Target) => context.chanceOfHits(roll.dice, needs - modifier, roll.against)
  return {
    ...check,
    roll: { ...roll, modifier, sources: [...(roll.sources ?? []), { label: `Hits: ${reason}`, value: hits }] },
    targets: check.targets.map((target) => ({ ...target, chance: chanceOf(target) })),
  }
}

const onD100 = (check: Check, linesOf: (lines: Line[]) => Line[]): Check => ({
  ...check,
  roll: { kind: 'd100' },
  targets: check.targets.map((target) => ({
    ...target,
    note: undefined,
    ...againstD100(linesOf(target.figure?.lines ?? [])).odds,
  })),
})

/** A check that needs no roll stays as it is, since no distraction hides a rifle in plain view. */
export function withModifiers(context: OddsContext, check: Check, modifiers: RollModifiers, reason: string): Check {
  const { roll } = check
  const { chance, percent, hits } = modifiers
  if (roll.kind === 'none') return check
  if (chance !== undefined) {
    const setAside = (line: Line): Line => ({ ...line, ignored: true, reason: 'the GM set the chance' })
    return onD100(check, (lines) => [...lines.map(setAside), { label: reason, value: chance }])
  }
  if (roll.kind === 'pool') return withPoolModifiers(context, check, roll, modifiers, reason)
  if (roll.kind === 'hits') return hits ? withExtraHits(context, check, roll, hits, reason) : check
  return percent ? onD100(check, (lines) => [...lines, { label: reason, value: percent }]) : check
}
