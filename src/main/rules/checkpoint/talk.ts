// A talk is papers, a lie or a bribe. It is the only check that the traveller rolls.
import type { Line } from '@shared/figure'
import { MOST_SEARCH_DICE, type Character, type Check, type Holder, type StageOf } from '@shared/model'
import { APPROACH_NAMES } from '@shared/stages'
import { skillPool } from '../dice'
import { ratingOf } from '../effects'
import { characterIn, isCharacter } from '../tree'
import { againstD100, FLAT_PER_POINT, searchDice, type RollWithOdds, type OddsContext } from './searcher'
import { flatChanceFor } from './tuning'

type Talk = StageOf<'talk'>

interface Talker {
  name: string
  cunning: number
  ranks: number
}

/** A vehicle with no speaker talks with these figures. */
const ANYONE: Talker = { name: 'Nobody in particular', cunning: 2, ranks: 0 }

const MOST_HIT_DICE = 100

function talkerOf({ ranks = {} }: Talk, character: Character | undefined): Talker {
  if (!character) return ANYONE
  const { id, name } = character
  return { name, cunning: ratingOf(character, 'cunning'), ranks: Object.hasOwn(ranks, id) ? (ranks[id] ?? 0) : 0 }
}

const ownDice = ({ name, cunning, ranks }: Talker, value: number): Line => ({
  label: `${name}: Cunning ${cunning}, ranks ${ranks}`,
  value,
})

function withNarrativeDice(
  context: OddsContext,
  { cunning, perception, boost, setback }: Talk,
  talker: Talker,
): RollWithOdds {
  const own = skillPool(Math.min(MOST_SEARCH_DICE, talker.cunning), talker.ranks)
  const { proficiency: challenge, ability: difficulty } = skillPool(Math.min(MOST_SEARCH_DICE, cunning), perception)
  const pool = { ...own, boost, challenge, difficulty, setback }
  const sources = [
    ownDice(talker, own.proficiency + own.ability),
    ...(boost ? [{ label: 'Boost from the GM', value: boost }] : []),
    { label: `Guard: Cunning ${cunning}, Perception ${perception}`, value: challenge + difficulty },
    ...(setback ? [{ label: 'Setback from the GM', value: setback }] : []),
  ]
  return { roll: { kind: 'pool', pool, sources }, odds: { needs: 1, chance: context.successChance(pool) } }
}

function withHitDice(context: OddsContext, { dice: against, modifier }: Talk, talker: Talker): RollWithOdds {
  const dice = Math.min(MOST_HIT_DICE, talker.cunning + talker.ranks)
  return {
    roll: { kind: 'hits', dice, modifier, against, sources: [ownDice(talker, dice)] },
    odds: { needs: 1, note: 'more Hits than the guard', chance: context.chanceOfHits(dice, 1 - modifier, against) },
  }
}

function withFlatChance(_context: OddsContext, { chance, perception }: Talk, { name, ranks }: Talker): RollWithOdds {
  return againstD100([
    chance === undefined
      ? { label: `Guard: Perception ${perception}`, value: 100 - flatChanceFor(perception) }
      : { label: 'The stage’s flat chance', value: chance },
    ...(ranks ? [{ label: `${name}: ranks ${ranks}`, value: FLAT_PER_POINT * ranks }] : []),
  ])
}

const ROLL_BUILDERS = { narrative: withNarrativeDice, hits: withHitDice, flat: withFlatChance }

export function talkCheck(context: OddsContext, stage: Talk, traveller: Holder): Check {
  const character = characterIn(context.scene, stage.speaker) ?? (isCharacter(traveller) ? traveller : undefined)
  const { roll, odds } = ROLL_BUILDERS[searchDice(context.scene.game, stage)](
    context,
    stage,
    talkerOf(stage, character),
  )
  const target = { label: APPROACH_NAMES[stage.approach], flags: false, clears: true as const, finds: [], ...odds }
  return { label: 'Talk', roll, targets: [target] }
}
