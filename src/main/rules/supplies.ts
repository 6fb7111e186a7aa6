// What counts as a supply, and which ammunition suits a gun.
import type { Holder, Item } from '@shared/model'
import { folded, singular } from '@shared/words'
import { kindOf } from './gear-kind'
import { walkPresent } from './tree'

/** Whether a thing's charges are what it is for, as with a canteen or a magazine, and not a load that it takes. */
export const isMadeOfCharges = (item: Item): boolean =>
  item.charges !== undefined && item.charges.from === undefined && kindOf(item) !== 'weapon'

/** The stacks that a holder could use up. Secrets, false faces and a job's goods are nobody's supplies. */
export function suppliesOn(holder: Holder): Item[] {
  const supplies: Item[] = []
  walkPresent(holder.items, (item, around) => {
    const isKeptApart = item.face !== undefined || [item, ...around].some(({ gmOnly, job }) => gmOnly || job)
    const isEmpty = item.charges?.left === 0 && isMadeOfCharges(item)
    if (!isKeptApart && !isEmpty && !item.container && item.state === 'carried') supplies.push(item)
  })
  return supplies
}

/** Whether a supply has this name, in the singular or the plural, or this tag. */
export const isCalled = (supply: Item, nameOrTag: string): boolean =>
  folded(singular(supply.name)) === folded(singular(nameOrTag.trim())) ||
  supply.tags.includes(nameOrTag.trim().toLowerCase())

const wordsOf = (text: string) =>
  (
    folded(text)
      .replace(/(?<=\d) mm\b/g, 'mm')
      .match(/[\p{L}\p{N}.]+/gu) ?? []
  ).map(singular)

const isCalibre = (word: string) => /^\.\d\d|\dmm$/.test(word)

/** These say that a thing is ammunition, and nothing of what it is for. */
const ANY_GUN = new Set(
  wordsOf(
    'ammo ammunition reload clip magazine mag round bullet shell extra new spare loose box of power energy pack cell',
  ),
)
/** One unit of these is one shot. */
const SINGLE_SHOTS = new Set(wordsOf('round bullet shell arrow bolt dart missile rocket grenade'))

/** The ammunition that may be for this gun: that of its calibre, else that named for it, else that for any gun. */
export function suitableFor(gun: Item, supplies: readonly Item[]): Item[] {
  const gunWords = new Set(wordsOf([gun.name, gun.category, ...gun.stats.map(({ value }) => value)].join(' ')))
  const ammunition = supplies
    .filter((supply) => kindOf(supply) === 'ammunition')
    .map((supply) => ({ supply, words: wordsOf(supply.name).filter((word) => !ANY_GUN.has(word)) }))
  const fitting = ammunition.filter(({ words }) => words.every((word) => gunWords.has(word)))
  const ofCalibre = fitting.filter(({ words }) => words.some(isCalibre))
  const named = fitting.filter(({ words }) => words.length > 0)
  const best = [ofCalibre, named].find(({ length }) => length > 0) ?? fitting
  // A gun that states no calibre may as well take the one that its bearer carries.
  const isUnstated = best.length > 0 && ![...gunWords].some(isCalibre)
  const possible = isUnstated ? ammunition.filter(({ words }) => words.some(isCalibre)) : []
  return [...possible, ...best].map(({ supply }) => supply)
}

/** The shots in one unit of ammunition that has no charges of its own. Nothing means that one unit fills any gun. */
export function shotsIn(supply: Item): number | undefined {
  const words = wordsOf(supply.name)
  const isSingle = SINGLE_SHOTS.has(words.at(-1) ?? '') && !words.some((word) => word === 'box' || word === 'pack')
  // A clip whose rounds were only guessed is whatever size its gun is.
  const isGuessed = supply.estimated.includes('metalRounds') && supply.metalRounds !== 1
  return (!isGuessed && supply.metalRounds) || (isSingle ? 1 : undefined)
}
