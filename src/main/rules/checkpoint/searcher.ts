// This file builds the searcher's check, in whichever dice the game uses.
import { DIFFICULTY_NAMES, type Pool } from '@shared/dice'
import { figureOf, type Line } from '@shared/figure'
import type { Game } from '@shared/game'
import { MOST_SEARCH_DICE, type Character, type Check, type Scene, type StageOf, type Target } from '@shared/model'
import { CLASS_SIZE } from '../concealment'
import { skillPool } from '../dice'
import { encumbranceEach, ratingOf, searchSetbackOf } from '../effects'
import { isItem } from '../tree'
import type { PieceOfGear } from './travellers'
import { flatChanceFor } from './tuning'

export type SearchStage = StageOf<'look' | 'patDown' | 'search'>

/** Building a check needs the scene and the chances of its dice, which are cached here. */
export interface OddsContext {
  scene: Scene
  successChance(pool: Pool): number
  /** `against` is the number of an opponent's dice, whose Hits are taken off. */
  chanceOfHits(dice: number, atLeast: number, against?: number): number
}

/** One check covers this hidden gear. Each kind of dice reads only the figures that apply to it. */
export interface HiddenGear extends Pick<Target, 'label' | 'flags' | 'finds'> {
  /** The gear is in this place. It is absent when the check covers a whole character. */
  place?: string
  /** Narrative dice are rolled against this character's Stealth or this difficulty, or else against 2 dice. */
  against: Character | number | undefined
  size?: Line
  setback?: Line
  /** Gives the Hits needed, or says that the gear is found with no roll. */
  hits(): { needs: number; note: string; isCertain?: boolean }
}

const UNATTENDED_DIFFICULTY = 2
export const FLAT_PER_POINT = 10
const FLAT_PER_DIFFICULTY = 15

/** Names the kind of dice that a stage's searcher rolls. */
export const searchDice = (game: Game, stage: Pick<SearchStage, 'chance'>): Game['search'] =>
  stage.chance === undefined ? game.search : 'flat'

/** Gives the Size of the largest piece, which helps the searcher. */
export function sizeOf(game: Game, pieces: readonly PieceOfGear[], freeSize: number): Line | undefined {
  let largest: Line | undefined
  for (const { item } of pieces) {
    const byEncumbrance = game.measure === 'encumbrance'
    const value = byEncumbrance ? encumbranceEach(item) - freeSize : CLASS_SIZE[item.weapon?.class ?? 'P']
    if (value <= (largest?.value ?? 0)) continue
    const reason = byEncumbrance
      ? `Encumbrance ${value + freeSize} − ${freeSize} that hides freely`
      : `class ${item.weapon?.class}`
    largest = { label: `the size of ${item.name}`, value, reason }
  }
  return largest
}

/** Gives the Setback of the piece that is easiest to find. */
export function setbackOf(pieces: readonly PieceOfGear[]): Line | undefined {
  let lowest: Line | undefined
  for (const { item, hidingPlaces } of pieces) {
    const value = hidingPlaces.reduce(
      (sum, enclosure) => sum + (isItem(enclosure) ? searchSetbackOf(enclosure) : 0),
      searchSetbackOf(item),
    )
    if (value === 0) return undefined
    if (!lowest || value < lowest.value) lowest = { label: `${item.name} is hard to find`, value }
  }
  return lowest
}

function oppositionOf({ against, label }: HiddenGear) {
  if (typeof against === 'object') {
    const [agility, stealth] = [ratingOf(against, 'agility'), ratingOf(against, 'stealth')]
    const { proficiency: challenge, ability: difficulty } = skillPool(agility, stealth)
    const source = { label: `${against.name}: Agility ${agility}, Stealth ${stealth}`, value: challenge + difficulty }
    return { challenge, difficulty, source }
  }
  const difficulty = against ?? UNATTENDED_DIFFICULTY
  const what = against === undefined ? 'Hidden by nobody in particular' : `Difficulty of ${label}`
  return { challenge: 0, difficulty, source: { label: what, value: difficulty, reason: DIFFICULTY_NAMES[difficulty] } }
}

export type RollWithOdds = Pick<Check, 'roll'> & { odds: Pick<Target, 'needs' | 'chance' | 'note' | 'figure'> }

function withNarrativeDice(context: OddsContext, stage: SearchStage, hidden: HiddenGear): RollWithOdds {
  const { cunning, perception } = stage
  const { size, setback } = hidden
  const { proficiency, ability } = skillPool(cunning, perception)
  const { challenge, difficulty, source } = oppositionOf(hidden)
  const most = (dice: number) => Math.min(MOST_SEARCH_DICE, dice)
  const pool = {
    proficiency: most(proficiency),
    ability: most(ability),
    boost: most(stage.boost + (size?.value ?? 0)),
    challenge: most(challenge),
    difficulty: most(difficulty),
    setback: most(stage.setback + (setback?.value ?? 0)),
  }
  const sources: Line[] = [
    { label: `Guard: Cunning ${cunning}, Perception ${perception}`, value: proficiency + ability },
  ]
  if (size) sources.push({ ...size, label: `Boost for ${size.label}` })
  if (stage.boost) sources.push({ label: 'Boost from the GM', value: stage.boost })
  sources.push(source)
  if (setback) sources.push({ ...setback, label: `Setback: ${setback.label}` })
  if (stage.setback) sources.push({ label: 'Setback from the GM', value: stage.setback })
  return { roll: { kind: 'pool', pool, sources }, odds: { needs: 1, chance: context.successChance(pool) } }
}

function withHitDice(context: OddsContext, { dice, modifier }: SearchStage, hidden: HiddenGear): RollWithOdds {
  const { needs, note, isCertain } = hidden.hits()
  if (isCertain) return { roll: { kind: 'none' }, odds: { note, chance: 1 } }
  return {
    roll: { kind: 'hits', dice, modifier },
    odds: { needs, note, chance: context.chanceOfHits(dice, needs - modifier) },
  }
}

/** The d100 is rolled against the sum of the lines, held to 0–100. The sum keeps all of a stated chance's decimals. */
export function againstD100(lines: Line[]): RollWithOdds {
  const sum = lines.reduce((total, { value, ignored }) => total + (ignored ? 0 : value), 0)
  const needs = Math.min(100, Math.max(0, Number(sum.toFixed(10))))
  return { roll: { kind: 'd100' }, odds: { needs, chance: needs / 100, figure: figureOf(lines) } }
}

function withFlatChance(
  _context: OddsContext,
  { chance, perception }: SearchStage,
  { against, size, setback }: HiddenGear,
): RollWithOdds {
  const lines: Line[] = [
    chance === undefined
      ? { label: `Guard: Perception ${perception}`, value: flatChanceFor(perception) }
      : { label: 'The stage’s flat chance', value: chance },
  ]
  if (size) lines.push({ ...size, label: `For ${size.label}`, value: FLAT_PER_POINT * size.value })
  if (setback) lines.push({ ...setback, value: -FLAT_PER_POINT * setback.value })
  if (typeof against === 'number' && against !== UNATTENDED_DIFFICULTY)
    lines.push({ label: `Difficulty ${against}`, value: FLAT_PER_DIFFICULTY * (UNATTENDED_DIFFICULTY - against) })
  return againstD100(lines)
}

const ROLL_BUILDERS = { narrative: withNarrativeDice, hits: withHitDice, flat: withFlatChance }

export function searcherCheck(context: OddsContext, stage: SearchStage, hidden: HiddenGear): Check {
  const { roll, odds } = ROLL_BUILDERS[searchDice(context.scene.game, stage)](context, stage, hidden)
  const { label, place, flags, finds } = hidden
  return {
    label: roll.kind === 'none' ? 'No roll' : 'Perception',
    place,
    roll,
    targets: [{ label, flags, finds, ...odds }],
  }
}
