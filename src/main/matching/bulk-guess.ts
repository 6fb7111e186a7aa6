// Guesses the Bulk of gear that states none, from its name and its other figures.
import type { ItemFields } from '@shared/model'
import { bulkByWeight } from '../rules/bulk'
import * as patterns from './name-patterns'

const { firstMatch, headOf, kindByName } = patterns

export const LARGEST_BULK = 12

/** Each concealability class spans this range of Bulk. */
const CLASSES = { P: [0, 2.5], J: [3, 5], L: [5.5, 8], N: [9, LARGEST_BULK] } as const

export const classFor = (bulk: number) => (['P', 'J', 'L'] as const).find((code) => bulk <= CLASSES[code][1]) ?? 'N'

export function statedKind(item: ItemFields) {
  if (item.cyberware || item.tags.includes('cyberware')) return 'cyberware'
  if (item.weapon || item.tags.includes('weapon')) return 'weapon'
  return item.armor || item.tags.includes('armor') ? 'armor' : undefined
}

export function bulkBySize({ encumbrance, weight }: ItemFields): number | undefined {
  if (encumbrance !== null) return Math.min(LARGEST_BULK, Math.max(1, 2 * encumbrance))
  return weight ? bulkByWeight(weight) : undefined
}

function weaponBulk(item: ItemFields, name: string, words: string, bySize?: number): number {
  const byShape =
    bySize ??
    (/pistol|handgun|revolver/.test(words) ? firstMatch(patterns.PISTOL_BULK, words) : undefined) ??
    firstMatch(patterns.WEAPON_BULK, headOf(name)) ??
    firstMatch(patterns.WEAPON_BULK, words) ??
    (patterns.ANY_WEAPON.test(name) ? 5 : undefined)
  const { encumbrance } = item
  let bulk = byShape ?? bulkBySize(item) ?? 4
  // A "cannon" of Encumbrance 1 is a pistol with a boastful name, and a "pistol" of 6 is no pistol.
  if (encumbrance) bulk = Math.min(Math.max(bulk, encumbrance + 1), 3 * encumbrance + 1, LARGEST_BULK)
  const [least, most] = item.weapon ? CLASSES[item.weapon.class] : [0, LARGEST_BULK]
  return /^vehicle\b/.test(words) ? LARGEST_BULK : Math.min(Math.max(bulk, least), most)
}

const ROUND_BULK = 0.05
const FEWEST_LOOSE = 10

/** "9mm ammo ×60" is sixty rounds, where "9mm ammo ×3" is more likely three boxes. */
export function isLooseRounds({ quantity, name: written }: Pick<ItemFields, 'name' | 'quantity'>): boolean {
  const name = written.toLowerCase()
  return (
    quantity >= (/\b(rounds|bullets|shells|cartridges)$/.test(name) ? 2 : FEWEST_LOOSE) &&
    patterns.AMMUNITION.test(name) &&
    ![patterns.PACKED_AMMUNITION, patterns.POWDERLESS, patterns.WITHOUT_BRASS].some((words) => words.test(name))
  )
}

/** The metal-cased rounds in one unit of ammunition, without which a weapon detector would miss it. */
export function guessedRounds(item: Pick<ItemFields, 'name' | 'quantity'>): number | undefined {
  const name = item.name.toLowerCase()
  if (isLooseRounds(item)) return 1
  const isOther = [patterns.POWDERLESS, patterns.WITHOUT_BRASS, /\b(empty|spent)\b/].some((words) => words.test(name))
  if (isOther || !patterns.AMMUNITION.test(name) || patterns.ACCESSORY.test(headOf(name))) return undefined
  const [, stated] = /(?:\(|\bof )(\d{1,3})(?:\)|$)/.exec(name) ?? /\b(\d{1,3})[ -](?:round|shell|rd)/.exec(name) ?? []
  return Number(stated) || firstMatch(patterns.PACKED_ROUNDS, name)
}

/** What an item's source says of it. `words` are its category and the like, in lower case. */
interface Clues {
  kind?: 'weapon' | 'armor' | 'cyberware' | 'gear'
  words?: string
  isWeapon?: boolean
  /** A weapon of its sort usually has this Bulk. */
  bulk?: number
}

export function guessedBulk(item: ItemFields, clues: Clues = {}): number {
  const name = item.name.toLowerCase()
  const { words = '', kind = statedKind(item) ?? kindByName(name, words), isWeapon = kind === 'weapon' } = clues
  const implanted = kind === 'cyberware' ? (firstMatch(patterns.IMPLANT_BULK, name) ?? 1) : undefined
  if (isWeapon) return weaponBulk(item, name, words, clues.bulk ?? implanted)
  if (kind === 'gear' && isLooseRounds(item)) return ROUND_BULK
  const byShape = item.encumbrance ? undefined : firstMatch(patterns.GEAR_BULK, `${name} ${words}`)
  return byShape ?? bulkBySize(item) ?? { armor: 6, cyberware: 1, weapon: 4, gear: 2 }[kind]
}
