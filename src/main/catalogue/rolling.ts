// Stock and loot, drawn from the catalogue. The same seed and catalogue give the same goods.
import type { Game } from '@shared/game'
import { isBuiltIn } from '@shared/limits'
import type { Item, Recipe } from '@shared/model'
import { kindOf } from '../rules/gear-kind'
import { pick, seededDice, shuffled, type Dice } from '../rules/random'
import { listPrice, sumOf, USUAL_RARITY } from '../rules/trade'

export interface Rolled {
  entry: Item
  quantity: number
}

/** Anything heavier is freight, or a ship's gun, and is on no shelf. */
const HEAVIEST = { encumbrance: 10, kg: 50 }
const MOST_IN_A_STACK = 12

const comesInPlenty = (entry: Item) => !entry.container && (entry.consumable || kindOf(entry) === 'ammunition')

/** Where Encumbrance is counted, an entry without one is usually a ship's gun. In other games only weight can tell. */
const isFreight = (game: Game, { encumbrance, weight = 0 }: Item) =>
  encumbrance === null ? game.measure === 'encumbrance' || weight > HEAVIEST.kg : encumbrance > HEAVIEST.encumbrance

/** Whoever deals in weapons and attachments means those that a person carries. */
const isForVehicles = ({ attachesTo, category = '' }: Item) => attachesTo === 'vehicle' || /^vehicle\b/i.test(category)

/** Beasts and droids have dealers of their own. */
const isAlive = ({ category = '' }: Item) => /\b(beasts?|droids)\b/i.test(category)

const isOwn = ({ id }: Item) => !isBuiltIn(id)

/** Built-in gear stands in for a kind that was asked for and that the campaign has none of, or where too little fits. */
function ownFirst(entries: readonly Item[], fitting: readonly Item[], { kinds, size }: Recipe): Item[] {
  const own = fitting.filter(isOwn)
  if (own.length >= size && kinds.length === 0) return own
  const ownKinds = new Set((own.length >= size ? entries.filter(isOwn) : own).map(kindOf))
  const preferred = [...own, ...fitting.filter((entry) => !ownKinds.has(kindOf(entry)))]
  const rest = fitting.filter((entry) => !isOwn(entry) && ownKinds.has(kindOf(entry)))
  return kinds.length > 0 ? preferred : [...preferred, ...rest.slice(0, Math.max(0, size - preferred.length))]
}

/** A few entries that were marked by hand would not fill a shop. */
const FEWEST_MARKED = 16
const SHADY_TAGS = ['weapon', 'explosive', 'drug', 'cyberware']

/** Many lists of gear mark nothing as restricted. Then their arms, drugs and implants are what is sold under the counter. */
function restrictedIn(entries: readonly Item[], { source, legality }: Recipe): (entry: Item) => boolean {
  const isMarked = ({ tags }: Item) => tags.includes('restricted')
  const guesses =
    source === 'own' &&
    legality === 'restricted' &&
    entries.filter((entry) => isOwn(entry) && isMarked(entry)).length < FEWEST_MARKED
  return (entry) => isMarked(entry) || (guesses && isOwn(entry) && entry.tags.some((tag) => SHADY_TAGS.includes(tag)))
}

function candidatesOf(game: Game, entries: readonly Item[], recipe: Recipe, modifier: number): Item[] {
  const { kinds, rarity, legality, source } = recipe
  const isRestricted = restrictedIn(entries, recipe)
  const fitting = entries.filter((entry) => {
    const kind = kindOf(entry)
    if (kind === 'trait' || !entry.price || entry.gmOnly || isFreight(game, entry)) return false
    if (kinds.length > 0 && (!kinds.includes(kind) || isForVehicles(entry) || isAlive(entry))) return false
    if (legality !== 'any' && isRestricted(entry) !== (legality === 'restricted')) return false
    return (entry.rarity ?? USUAL_RARITY) + modifier <= rarity
  })
  if (source === 'own') return ownFirst(entries, fitting, recipe)
  return source === 'any' ? fitting : fitting.filter(({ id }) => isBuiltIn(id))
}

/** The kinds of gear take turns, and within each kind the commoner things tend to come first. */
function drawn(dice: Dice, candidates: readonly Item[]): Item[] {
  const piles = [...Map.groupBy(candidates, kindOf).values()].map((pile) =>
    pile
      .map((entry) => ({ entry, luck: dice(1000) * ((entry.rarity ?? USUAL_RARITY) + 3) }))
      .sort((one, other) => one.luck - other.luck)
      .map(({ entry }, turn) => ({ entry, turn: turn / Math.sqrt(pile.length) })),
  )
  return shuffled(dice, piles)
    .flat()
    .sort((one, other) => one.turn - other.turn)
    .map(({ entry }) => entry)
}

/** `staples` are the ids of entries that the shop stocks first, if its recipe allows them. */
export function rollStock(
  game: Game,
  entries: readonly Item[],
  recipe: Recipe,
  modifier: number,
  staples: ReadonlySet<string>,
): Rolled[] {
  const candidates = candidatesOf(game, entries, recipe, modifier)
  const sure = candidates.filter((entry) => staples.has(entry.id) && comesInPlenty(entry))
  const chosen = new Set([...sure.slice(0, recipe.size >> 1), ...drawn(seededDice(recipe.seed), candidates)])
  return [...chosen].slice(0, recipe.size).map((entry) => {
    const dice = seededDice(`${recipe.seed} ${entry.id}`)
    const isCommon = (entry.rarity ?? USUAL_RARITY) + modifier <= USUAL_RARITY
    return {
      entry,
      quantity: comesInPlenty(entry) ? 2 + dice(MOST_IN_A_STACK - 2) : entry.container || !isCommon ? 1 : dice(3),
    }
  })
}

/** Goods worth no more than `value`, and as near to it as the catalogue allows. */
export function rollGoods(game: Game, entries: readonly Item[], recipe: Recipe, value: number): Rolled[] {
  const dice = seededDice(recipe.seed)
  const rolled: Rolled[] = []
  let candidates = drawn(dice, candidatesOf(game, entries, recipe, 0)).map((entry) => ({
    entry,
    price: listPrice(entry) ?? 0,
    most: comesInPlenty(entry) ? MOST_IN_A_STACK : entry.container ? 1 : 2,
    miss: 0,
  }))
  for (let left = value; rolled.length < recipe.size;) {
    candidates = candidates.filter(({ entry, price }) => price <= left && entry !== rolled.at(-1)?.entry)
    const share = left / (recipe.size - rolled.length)
    for (const one of candidates) one.miss = Math.max(1, one.price / (2 * share), share / (2 * one.price * one.most))
    const nearest = candidates.toSorted((one, other) => one.miss - other.miss).slice(0, 4)
    if (nearest.length === 0) break
    const { entry, price, most } = pick(dice, nearest)
    const quantity = Math.max(1, Math.min(most, Math.floor(share / price)))
    rolled.push({ entry, quantity })
    left = sumOf([left, -quantity * price])
  }
  return rolled
}
