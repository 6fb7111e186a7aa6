// A talk is papers, a lie or a bribe. It is the only check that the traveller rolls.
import { figureOf, type Line } from '@shared/figure'
import { MOST_SEARCH_DICE, type Character, type Check, type StageOf } from '@shared/model'
import { APPROACH_NAMES } from '@shared/stages'
import { skillPool } from '../dice'
import { ratingOf } from '../effects'
import { characterIn, isCharacter } from '../tree'
import { againstD100, FLAT_PER_POINT, searchDice, type RollWithOdds, type OddsContext } from './searcher'
import type { Traveller } from './travellers'
import { flatChanceFor } from './tuning'

type Talk = StageOf<'talk'>

interface Talker {
  name: string
  cunning: number
  /** The talker rolls this many Hit dice, before any ranks. */
  dice: number
  ranks: number
  /** This line names the forged papers that are shown, and its value is their rating. */
  forgery?: Line
}

/** A vehicle with no speaker talks with these figures. */
const ANYONE: Talker = { name: 'Nobody in particular', cunning: 2, dice: 2, ranks: 0 }

const MOST_HIT_DICE = 100

function talkerOf({ ranks = {} }: Talk, character: Character | undefined): Talker {
  if (!character) return ANYONE
  const { id, name } = character
  const cunning = ratingOf(character, 'cunning')
  return { name, cunning, dice: character.talkDice ?? cunning, ranks: Object.hasOwn(ranks, id) ? (ranks[id] ?? 0) : 0 }
}

function withNarrativeDice(
  context: OddsContext,
  { cunning, perception, boost, setback }: Talk,
  talker: Talker,
): RollWithOdds {
  const own = skillPool(Math.min(MOST_SEARCH_DICE, talker.cunning), talker.ranks)
  const { proficiency: challenge, ability: difficulty } = skillPool(Math.min(MOST_SEARCH_DICE, cunning), perception)
  const { name, ranks, forgery } = talker
  const pool = { ...own, boost: boost + (forgery?.value ?? 0), challenge, difficulty, setback }
  const sources = [
    { label: `${name}: Cunning ${talker.cunning}, ranks ${ranks}`, value: own.proficiency + own.ability },
    ...(forgery ? [{ ...forgery, label: `Boost for ${forgery.label}` }] : []),
    ...(boost ? [{ label: 'Boost from the GM', value: boost }] : []),
    { label: `Guard: Cunning ${cunning}, Perception ${perception}`, value: challenge + difficulty },
    ...(setback ? [{ label: 'Setback from the GM', value: setback }] : []),
  ]
  return { roll: { kind: 'pool', pool, sources }, odds: { needs: 1, chance: context.successChance(pool) } }
}

function withHitDice(context: OddsContext, { dice: against, modifier }: Talk, talker: Talker): RollWithOdds {
  const sources = [
    { label: `${talker.name}: dice for talking`, value: talker.dice },
    ...(talker.ranks ? [{ label: 'Extra dice', value: talker.ranks }] : []),
    ...(talker.forgery ? [talker.forgery] : []),
  ]
  const dice = Math.min(MOST_HIT_DICE, figureOf(sources).total)
  return {
    roll: { kind: 'hits', dice, modifier, against, sources },
    odds: { needs: 1, chance: context.chanceOfHits(dice, 1 - modifier, against) },
  }
}

function withFlatChance(
  _context: OddsContext,
  { chance, perception }: Talk,
  { name, ranks, forgery }: Talker,
): RollWithOdds {
  return againstD100([
    chance === undefined
      ? { label: `Guard: Perception ${perception}`, value: 100 - flatChanceFor(perception) }
      : { label: 'The stage’s flat chance', value: chance },
    ...(ranks ? [{ label: `${name}: ranks ${ranks}`, value: FLAT_PER_POINT * ranks }] : []),
    ...(forgery ? [{ ...forgery, value: FLAT_PER_POINT * forgery.value }] : []),
  ])
}

const ROLL_BUILDERS = { narrative: withNarrativeDice, hits: withHitDice, flat: withFlatChance }

export function talkCheck(context: OddsContext, stage: Talk, { packed, forgery }: Traveller): Check {
  const character = characterIn(context.scene, stage.speaker) ?? (isCharacter(packed) ? packed : undefined)
  const shown =
    stage.approach === 'papers' && forgery ? { label: forgery.name, value: forgery.permit?.forged ?? 0 } : undefined
  const { roll, odds } = ROLL_BUILDERS[searchDice(context.scene.game, stage)](context, stage, {
    ...talkerOf(stage, character),
    forgery: shown,
  })
  const target = { label: APPROACH_NAMES[stage.approach], flags: false, clears: true as const, finds: [], ...odds }
  return { label: 'Talk', roll, targets: [target] }
}
