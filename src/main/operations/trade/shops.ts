import { DIFFICULTY_NAMES } from '@shared/dice'
import type { Game } from '@shared/game'
import { isBuiltIn } from '@shared/limits'
import { newHolder, recipeSchema, shopSchema, type Stash } from '@shared/model'
import { idRef, name, newId } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
import { counted } from '@shared/words'
import { z } from 'zod'
import { destroyItem } from '../../actions/gear'
import { rollStock } from '../../catalogue/rolling'
import { catalogueEntry, catalogueOf } from '../../catalogue/search'
import { SHOP_PRESETS } from '../../content/shop-presets'
import { askingPrice, findingOf } from '../../rules/trade'
import { everyItem } from '../../rules/tree'
import { partyIn } from '../../store/lookups'
import type { Reader } from '../../store/reader'
import { Workspace } from '../../store/workspace'
import { addEntry } from '../adding'
import { change, query } from '../define'
import { prepFor } from '../prep/preps'
import { unusedName, worded } from '../wording'

/**
 * A campaign with this many entries of its own has its own setting, in which the built-in gear would be out of place.
 */
const OWN_CATALOGUE = 40

export function shopOf(work: Workspace, id: string) {
  const holder = work.holder(id)
  if (holder.kind !== 'stash' || !holder.shop) throw new Refusal(`${holder.name} is not a shop.`)
  return { stash: holder, shop: holder.shop }
}

/** Gives the choices that the dialog for a new shop or pile starts from. */
export const rollingChoices = query(z.null(), (read) => ({
  presets: SHOP_PRESETS,
  source:
    catalogueOf(read).filter(({ id }) => !isBuiltIn(id)).length >= OWN_CATALOGUE ? ('own' as const) : ('any' as const),
  seed: newId().slice(0, 6),
}))

/** Finds the catalogue entries of the gear that the party has, by their link or else by their name. */
function staplesOf(read: Reader): Set<string> {
  const gear = everyItem(read.scene(partyIn(read))).filter(({ gmOnly, face }) => !gmOnly && !face)
  const names = new Set(gear.map((item) => item.name.toLowerCase()))
  const namesakes = catalogueOf(read).filter((entry) => names.has(entry.name.toLowerCase()))
  return new Set([...gear.flatMap(({ entry }) => entry ?? []), ...namesakes.map(({ id }) => id)])
}

/** Brings each rolled thing up to its rolled number, and returns how many were added. */
function stock(work: Workspace, stash: Stash): number {
  const { recipe, rarity = 0 } = stash.shop ?? {}
  const rolled = recipe ? rollStock(work.read.game, catalogueOf(work.read), recipe, rarity, staplesOf(work.read)) : []
  if (recipe && rolled.length === 0) throw new Refusal('Nothing in the catalogue has a price and fits those choices.')
  const had = Map.groupBy(stash.items, ({ entry }) => entry)
  return rolled.reduce((added, { entry, quantity }) => {
    const lacking = quantity - (had.get(entry.id) ?? []).reduce((sum, item) => sum + item.quantity, 0)
    if (lacking > 0) addEntry(work, { entryId: entry.id, to: stash.id, quantity: lacking })
    return added + Math.max(0, lacking)
  }, 0)
}

export const createShop = change(z.strictObject({ name, shop: shopSchema, prep: idRef.optional() }), (work, input) => {
  const fields = {
    name: unusedName(work.read, input.name, input.prep !== undefined),
    shop: input.shop,
    sort: 'kind',
    prep: prepFor(work, input.prep),
  }
  const stash = work.addHolder(newHolder('stash', fields))
  stock(work, stash)
  return { ...worded('Add', 'Added', `the shop ${stash.name}`), value: stash.id }
})

/**
 * Without a new recipe, the same goods are rolled as before. What was added by hand or sold to the shop stays, unless
 * `clear` is set.
 */
export const restockShop = change(
  z.strictObject({ id: idRef, recipe: recipeSchema.optional(), clear: z.boolean().default(false) }),
  (work, { id, recipe, clear }) => {
    const { stash, shop } = shopOf(work, id)
    shop.recipe = recipe ?? shop.recipe
    if (!shop.recipe) throw new Refusal(`${stash.name} was stocked by hand. Roll its stock first.`)
    for (const item of clear ? stash.items.toReversed() : []) destroyItem(work, item.id)
    const added = stock(work, stash)
    if (added === 0) throw new Refusal(`${stash.name} is fully stocked.`)
    return worded('Restock', 'Restocked', `${stash.name} with ${counted(added, 'thing')}`)
  },
)

const HOW_COMMON = ['Everywhere', 'Common', 'Uncommon', 'Scarce', 'Rare', 'Very rare']

/** Only narrative dice have a check for finding goods. Other games are told how common the thing is. */
function checkWords(game: Game, { difficulty, upgrades }: ReturnType<typeof findingOf>, isRestricted: boolean): string {
  if (game.search !== 'narrative') return `${HOW_COMMON[difficulty]}${isRestricted ? ', under the counter' : ''}`
  const dice = `${difficulty}${upgrades ? `, ${counted(upgrades, 'upgrade')}` : ''}`
  return `${DIFFICULTY_NAMES[difficulty]} (${dice}) ${isRestricted ? 'Streetwise' : 'Negotiation'}`
}

/** Answers a player's "Can I find one here?" with the price and the check. */
export const availability = query(
  z.strictObject({ shopId: idRef, entryIds: z.array(idRef).max(100) }),
  (read, { shopId, entryIds }) => {
    const { stash, shop } = shopOf(new Workspace(read), shopId)
    return entryIds.map((id) => {
      const entry = catalogueEntry(read, id)
      const finding = findingOf(shop, entry)
      return {
        id,
        price: askingPrice(read.game, shop, entry),
        inStock: stash.items.reduce((sum, item) => sum + (item.entry === id ? item.quantity : 0), 0),
        finding,
        isAssumed: entry.rarity === undefined,
        check: checkWords(read.game, finding, entry.tags.includes('restricted')),
      }
    })
  },
)
