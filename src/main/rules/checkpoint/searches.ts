import { DIFFICULTY_NAMES, type Pool } from '@shared/dice'
import type { Line } from '@shared/figure'
import { MOST_SEARCH_DICE, type Character, type Check, type Find, type Item, type Scene } from '@shared/model'
import type { StageOf, Target } from '@shared/model'
import type { HidingPlace } from '../concealment'
import { skillPool } from '../dice'
import { characterIn, isCharacter, isItem } from '../tree'
import { difficultyOf, isSecure, type Cover, type Piece, type Traveller } from './travellers'

type Searching = StageOf<'look' | 'patDown' | 'search'>

/** The scene, and the chances of its dice. */
export interface Table {
  scene: Scene
  successChance(pool: Pool): number
  chanceOfHits(dice: number, atLeast: number): number
}

interface Opposition {
  challenge: number
  difficulty: number
  source: Line
}

const UNATTENDED_DIFFICULTY = 2

function stealthOf({ name, agility, skills }: Character): Opposition {
  const { proficiency, ability } = skillPool(agility, skills.stealth)
  const source = { label: `${name}: Agility ${agility}, Stealth ${skills.stealth}`, value: proficiency + ability }
  return { challenge: proficiency, difficulty: ability, source }
}

function fixedDifficulty(label: string, difficulty: number): Opposition {
  return { challenge: 0, difficulty, source: { label, value: difficulty, reason: DIFFICULTY_NAMES[difficulty] } }
}

/** The boost dice for the largest thing hidden. */
function sizeBoost(hidden: readonly Piece[], freeSize: number): Line | undefined {
  let largest: Item | undefined
  for (const { item } of hidden) if ((item.encumbrance ?? 0) > (largest?.encumbrance ?? freeSize)) largest = item
  if (!largest?.encumbrance) return undefined
  return {
    label: `Boost for the size of ${largest.name}`,
    value: largest.encumbrance - freeSize,
    reason: `Encumbrance ${largest.encumbrance} − ${freeSize} that hides freely`,
  }
}

type Aim = Pick<Target, 'label' | 'flags' | 'finds'>

function perceptionCheck(table: Table, stage: Searching, aim: Aim, against: Opposition, size?: Line): Check {
  const label = 'Perception'
  if (stage.chance !== undefined) {
    const target = { ...aim, needs: stage.chance, chance: stage.chance / 100, note: 'the stage’s flat chance' }
    return { label, roll: { kind: 'd100' }, targets: [target] }
  }
  const { cunning, perception, setback } = stage
  const { proficiency, ability } = skillPool(cunning, perception)
  const boost = Math.min(MOST_SEARCH_DICE, stage.boost + (size?.value ?? 0))
  const pool = { proficiency, ability, boost, challenge: against.challenge, difficulty: against.difficulty, setback }
  const sources: Line[] = [
    { label: `Guard: Cunning ${cunning}, Perception ${perception}`, value: proficiency + ability },
  ]
  if (size) sources.push(size)
  if (stage.boost) sources.push({ label: 'Boost from the GM', value: stage.boost })
  sources.push(against.source)
  if (setback) sources.push({ label: 'Setback from the GM', value: setback })
  const target = { label: aim.label, flags: aim.flags, finds: aim.finds, needs: 1, chance: table.successChance(pool) }
  return { label, roll: { kind: 'pool', pool, sources }, targets: [target] }
}

const withoutRoll = (targets: Target[]): Check[] =>
  targets.length > 0 ? [{ label: 'No roll', roll: { kind: 'none' }, targets }] : []

const WHERE = { inView: 'in view', stowed: 'stowed, not hidden', hidden: 'hidden, but not in a secure place' }

/** Contraband that the stage cannot miss. */
function exposed(traveller: Traveller, reached: (piece: Piece) => boolean): Target[] {
  const targets: Target[] = []
  for (const piece of traveller.pieces) {
    if (!piece.find.contraband || piece.position === 'implanted' || !reached(piece)) continue
    targets.push({ label: piece.item.name, chance: 1, note: WHERE[piece.position], flags: false, finds: [piece.find] })
  }
  return targets
}

const looselyHidden = ({ pieces }: Traveller) => pieces.filter(({ cover }) => cover && !isSecure(cover))

const findsOf = (pieces: readonly Piece[]): Find[] => pieces.map(({ find }) => find)

function showingTarget({ place, unconcealable, bulk, concealment }: HidingPlace): Target {
  const note = unconcealable[0]
    ? `${unconcealable[0].name} cannot be hidden`
    : `Bulk ${bulk.total} is over Concealment ${concealment.total}`
  return { label: place.name, chance: 1, note, flags: true, finds: [] }
}

function noticeChecks(table: Table, { dice, modifier }: StageOf<'look'>, places: HidingPlace[]): Check[] {
  const targets: Target[] = []
  for (const { place, hitsToNotice: needs, bulk, concealment } of places) {
    if (!needs) continue
    const note = `Concealment ${concealment.total} − Bulk ${bulk.total}, and each Hit takes off 0.5`
    const chance = table.chanceOfHits(dice, needs - modifier)
    targets.push({ label: place.name, needs, note, chance, flags: true, finds: [] })
  }
  return targets.length > 0 ? [{ label: 'Perception', roll: { kind: 'hits', dice, modifier }, targets }] : []
}

export function lookChecks(table: Table, stage: StageOf<'look'>, traveller: Traveller): Check[] {
  const { holder, places } = traveller
  if (!isCharacter(holder)) return []
  const plain = withoutRoll([
    ...exposed(traveller, ({ position }) => position === 'inView'),
    ...places.filter(({ concealed }) => !concealed).map(showingTarget),
  ])
  if (table.scene.game.hiding === 'bulk') return [...plain, ...noticeChecks(table, stage, places)]
  const size = sizeBoost(looselyHidden(traveller), holder.freeSize)
  if (!size) return plain
  const aim = { label: 'Their clothes', flags: true, finds: [] }
  return [...plain, perceptionCheck(table, stage, aim, stealthOf(holder), size)]
}

function cartCheck(table: Table, stage: Searching, cover: Cover | undefined, hidden: Piece[]): Check[] {
  if (!cover || !isItem(cover) || !cover.container) return []
  const { hiddenBy, freeSize } = cover.container
  const hider = characterIn(table.scene, hiddenBy)
  const against = hider ? stealthOf(hider) : fixedDifficulty('Hidden by nobody in particular', UNATTENDED_DIFFICULTY)
  const aim = { label: cover.name, flags: false, finds: findsOf(hidden) }
  return [perceptionCheck(table, stage, aim, against, sizeBoost(hidden, freeSize))]
}

export function patDownChecks(table: Table, stage: StageOf<'patDown'>, traveller: Traveller): Check[] {
  const { holder } = traveller
  const plain = withoutRoll(exposed(traveller, ({ cover }) => !cover))
  const hidden = looselyHidden(traveller)
  if (hidden.length === 0) return plain
  if (!isCharacter(holder)) {
    const carts = [...Map.groupBy(hidden, ({ cover }) => cover)]
    return [...plain, ...carts.flatMap(([cover, pieces]) => cartCheck(table, stage, cover, pieces))]
  }
  const aim = { label: 'What is hidden on them', flags: false, finds: findsOf(hidden) }
  return [...plain, perceptionCheck(table, stage, aim, stealthOf(holder), sizeBoost(hidden, holder.freeSize))]
}

export function searchChecks(table: Table, stage: StageOf<'search'>, traveller: Traveller): Check[] {
  const checks = withoutRoll(exposed(traveller, ({ cover }) => !cover || !isSecure(cover)))
  const secured = new Map<Cover, Find[]>()
  const add = (cover: Cover, find: Find) => secured.get(cover)?.push(find) ?? secured.set(cover, [find])
  for (const { panel, find } of traveller.stowaways) add(panel, find)
  for (const { cover, find } of traveller.pieces) if (cover && isSecure(cover)) add(cover, find)
  for (const [cover, finds] of secured) {
    const against = fixedDifficulty(`Difficulty of ${cover.name}`, difficultyOf(cover) ?? 0)
    checks.push(perceptionCheck(table, stage, { label: cover.name, flags: false, finds }, against))
  }
  return checks
}
