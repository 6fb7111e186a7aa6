import type { Game } from './game'
import type { Effect } from './model'
import { formatNumber, signed } from './words'

export const CHARACTER_TARGETS = [
  ...(['threshold', 'load', 'brawn', 'agility', 'cunning'] as const),
  ...(['athletics', 'stealth', 'perception', 'body'] as const),
]
export const ITEM_TARGETS = ['encumbrance', 'cumbersome', 'bulk', 'searchSetback', 'capacity'] as const

export type CharacterTarget = (typeof CHARACTER_TARGETS)[number]
export type ItemTarget = (typeof ITEM_TARGETS)[number]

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

/** What an effect is written on. */
export type Bearer = 'trait' | 'item' | 'vehicle'

export const TARGETS_OF: Record<Bearer, readonly Effect['target'][]> = {
  trait: [...CHARACTER_TARGETS, 'encumbrance', 'cumbersome'],
  item: [...CHARACTER_TARGETS, ...ITEM_TARGETS],
  vehicle: ['capacity'],
}

export const isCharacterTarget = (target: Effect['target']): target is CharacterTarget =>
  (CHARACTER_TARGETS as readonly string[]).includes(target)

/** These may go below 0, and take no `min`. */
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

/** "Weapons carried", "Anything carried". */
export const carriedWords = (tag: string | undefined): string =>
  `${tag === undefined ? 'Anything' : Object.hasOwn(TAGGED, tag) ? TAGGED[tag] : `“${tag}” gear`} carried`

/** "Weapons carried: Encumbrance −1, at least 1". */
export function effectWords({ target, amount, min, tag, off }: Effect, bearer: Bearer, ranks = 1): string {
  const floor = min && !isPlainSum(target) ? `, at least ${formatNumber(min)}` : ''
  const change = `${TARGET_NAMES[target]} ${signed(amount * ranks)}${floor}${off ? ' (off)' : ''}`
  if (isCharacterTarget(target)) return bearer === 'item' ? `While worn: ${change}` : change
  return bearer === 'trait' ? `${carriedWords(tag)}: ${change}` : change
}

/** The targets that mean nothing in a game are left out. */
export function isInPlay(game: Game, { target }: Pick<Effect, 'target'>): boolean {
  if (target === 'bulk') return game.hiding === 'bulk' || game.measure === 'weight'
  if (target === 'searchSetback' || target === 'perception') return game.search !== 'hits'
  return game.measure === 'encumbrance'
}
