import type { GearKind } from '@shared/board'
import type { Holder, Item } from '@shared/model'
import { kindOf } from '../rules/gear-kind'
import { ARMS, DRUGS, GEAR, PEOPLE, VAGUE, VEHICLES, WEAR, type Lexicon } from './words'

export const USUAL_ICONS: Record<GearKind, string> = {
  weapon: 'crosshair',
  ammunition: 'ammo-box',
  armor: 'shoulder-armor',
  cyberware: 'processor',
  container: 'cardboard-box-closed',
  supply: 'paper-bag-folded',
  attachment: 'cog',
  trait: 'skills',
  gear: 'cube',
}

const SHORTEST_PART = 4
const MOST_REMEMBERED = 50_000

type Words = Map<string, string>

const indexes = new Map<Lexicon, Words>()

function indexOf(lexicon: Lexicon): Words {
  const entries = () =>
    Object.entries(lexicon).flatMap(([icon, words]) => words.split(' ').map((word) => [word, icon] as const))
  return indexes.get(lexicon) ?? (indexes.set(lexicon, new Map(entries())).get(lexicon) as Words)
}

/** An English name ends with what the thing is, but "a crate of parts (large)" begins with it. */
function headFirst(name: string): string[] {
  const phrases = name
    .normalize('NFD')
    .toLowerCase()
    .replace(/\p{M}|['’]s\b/gu, '')
    .split(/[(,/]| (?:of|with|and|for) /)
  return phrases.flatMap((phrase) =>
    (phrase.match(/[a-z]+/g) ?? [])
      .flatMap((word, at, words) => (at ? [word, `${words[at - 1]}_${word}`] : word))
      .reverse(),
  )
}

/**
 * Gives a word, its singular, and the parts of a compound, such as the end of "vibroknife" and the start of "stimpack".
 */
function* formsOf(word: string): Generator<string> {
  const singular = word.replace(/e?s$/, (end) => (end === 'es' && !/(ch|sh|x|ss)es$/.test(word) ? 'e' : ''))
  yield* [word, singular]
  if (word.includes('_')) return
  for (let cut = 3; cut <= singular.length - SHORTEST_PART; cut++) yield* [word.slice(cut), singular.slice(cut)]
  for (let end = word.length - 3; end > SHORTEST_PART; end--) yield word.slice(0, end)
}

function lookUp(text: string | undefined, ...lexicons: Lexicon[]): string | undefined {
  const known = lexicons.map(indexOf)
  for (const word of headFirst(text?.slice(0, 200) ?? ''))
    for (const form of formsOf(word)) for (const words of known) if (words.has(form)) return words.get(form)
  return undefined
}

const BY_CLASS = { P: 'walther-ppk', J: 'pistol-gun', L: 'p90', N: 'fn-fal' }

function choose({ name, category, weapon, tags }: Item, kind: GearKind): string {
  if (tags.includes('drug')) return lookUp(name, DRUGS) ?? lookUp(category, DRUGS) ?? 'pill'
  // Weapons and armour use their own word lists, so that a "Droid disabler" gets no droid's icon.
  const own = kind === 'weapon' ? [ARMS] : kind === 'armor' ? [WEAR] : [GEAR, WEAR, ARMS]
  const icon =
    lookUp(name, ...own) ??
    lookUp(category, ...own) ??
    lookUp(category, VAGUE) ??
    lookUp(name, GEAR, WEAR) ??
    lookUp(name, VAGUE)
  return (kind !== 'trait' && (icon ?? (weapon && BY_CLASS[weapon.class]))) || USUAL_ICONS[kind]
}

const chosen = new Map<string, string>()

/** The GM's choice, or else one by its kind and name. */
export function iconOf(item: Item): string {
  if (item.icon) return item.icon
  const kind = kindOf(item)
  const key = `${kind} ${item.tags.includes('drug')} ${item.weapon?.class} ${item.category} ${item.name}`
  if (chosen.size > MOST_REMEMBERED) chosen.clear()
  return chosen.get(key) ?? (chosen.set(key, choose(item, kind)).get(key) as string)
}

export function holderIcon(holder: Pick<Holder, 'kind' | 'name' | 'icon' | 'description'>): string {
  const { kind, name, icon, description } = holder
  if (icon || kind === 'panel') return icon ?? 'floor-hatch'
  if (kind === 'stash') return 'shop' in holder && holder.shop ? 'shop' : 'open-chest'
  const [lexicon, usual] = kind === 'character' ? [PEOPLE, 'person'] : [VEHICLES, 'spaceship']
  return lookUp(description, lexicon) ?? lookUp(name, lexicon) ?? usual
}
