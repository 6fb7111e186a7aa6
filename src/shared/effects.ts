import { CHARACTER_TARGETS, ITEM_TARGETS, type CharacterTarget, type ItemTarget } from './effect-targets'
import type { Game } from './game'
import type { Effect } from './model'
import { formatNumber, signed } from './words'

export const TARGET_NAMES: Record<CharacterTarget | ItemTarget, string> = {
  threshold: 'Threshold',
  load: 'Load',
  brawn: 'Brawn',
  agility: 'Agility',
  cunning: 'Cunning',
  athletics: 'Athletics',
  stealth: 'Stealth',
  perception: 'Perception',
  body: 'Encumbrance when carried',
  encumbrance: 'Encumbrance',
  cumbersome: 'Cumbersome',
  bulk: 'Bulk',
  searchSetback: 'Setback to find',
  capacity: 'Capacity',
}

/** The kind of thing that an effect is written on. */
export type EffectSource = 'trait' | 'item' | 'vehicle'

export const TARGETS_OF: Record<EffectSource, readonly Effect['target'][]> = {
  trait: [...CHARACTER_TARGETS, 'encumbrance', 'cumbersome'],
  item: [...CHARACTER_TARGETS, ...ITEM_TARGETS],
  vehicle: ['capacity'],
}

export const isCharacterTarget = (target: Effect['target']): target is CharacterTarget =>
  (CHARACTER_TARGETS as readonly string[]).includes(target)

/** These targets may go below 0, and take no `min`. */
export const isPlainSum = (target: Effect['target']): boolean =>
  target === 'threshold' || target === 'load' || target === 'body'

const TAGGED: Record<string, string> = {
  weapon: 'Weapons',
  armor: 'Armour',
  ammunition: 'Ammunition',
  explosive: 'Explosives',
  drug: 'Drugs',
  cyberware: 'Cyberware',
}

/** Names the gear that a trait's effect reaches, such as "Weapons carried". */
export const carriedWords = (tag: string | undefined): string =>
  `${tag === undefined ? 'Anything' : Object.hasOwn(TAGGED, tag) ? TAGGED[tag] : `“${tag}” gear`} carried`

/** Words an effect, such as "Weapons carried: Encumbrance −1, at least 1". */
export function effectWords({ target, amount, min, tag, off }: Effect, source: EffectSource, ranks = 1): string {
  const floor = min && !isPlainSum(target) ? `, at least ${formatNumber(min)}` : ''
  const change = `${TARGET_NAMES[target]} ${signed(amount * ranks)}${floor}${off ? ' (off)' : ''}`
  if (isCharacterTarget(target)) return source === 'item' ? `While worn: ${change}` : change
  return source === 'trait' ? `${carriedWords(tag)}: ${change}` : change
}

/** The targets that mean nothing in a game are left out. */
export function isInPlay(game: Game, { target }: Pick<Effect, 'target'>): boolean {
  if (target === 'bulk') return game.hiding === 'bulk' || game.measure === 'weight'
  if (target === 'searchSetback' || target === 'perception') return game.search !== 'hits'
  return game.measure === 'encumbrance'
}
