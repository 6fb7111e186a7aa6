import { LIMITS } from '@shared/limits'
import {
  characterFieldsSchema,
  newHolder,
  recipeSchema,
  underClothes,
  type Character,
  type Item,
  type Kit,
} from '@shared/model'
import { idRef, money, name, newId, whole } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
import { stackName } from '@shared/words'
import { z } from 'zod'
import { rollGoods } from '../../catalogue/rolling'
import { catalogueOf } from '../../catalogue/search'
import { headsOf } from '../../rules/groups'
import { linePrice, sumOf, worthOf } from '../../rules/trade'
import { isThing } from '../../rules/totals'
import { allItems, walk } from '../../rules/tree'
import { destroyHolder } from '../../actions/gear'
import { pooled } from '../../actions/groups'
import { coins, OUTSIDE, pay } from '../../actions/purses'
import type { Workspace } from '../../store/workspace'
import { addEntry } from '../adding'
import { change, query } from '../define'
import { newCopyOf } from '../../rules/copies'
import { things, unusedName, worded } from '../wording'
import { prepFor } from './preps'

const heads = whole(1, LIMITS.group)

const ownFields = (source: Character | Kit) =>
  characterFieldsSchema.parse({
    ...Object.fromEntries(
      Object.entries(structuredClone({ ...source, items: [], carries: [] })).filter(
        ([key]) => key in characterFieldsSchema.shape,
      ),
    ),
    ...{ party: false, away: undefined, gone: undefined, prep: undefined, count: undefined, sourceKey: undefined },
  })

const gearWords = (items: readonly Item[]) =>
  allItems(items)
    .filter(({ container }) => !container?.fixed)
    .slice(0, 6)
    .map((item) => stackName(item.name, item.quantity))
    .join(', ')

export const savedKits = query(z.null(), (read) =>
  read.list('kits').map(({ id, name, items }) => ({ id, name, gear: gearWords(items) })),
)

/** A kit of the same name is replaced. */
export const saveKit = change(z.strictObject({ id: idRef }), (work, { id }) => {
  const model = work.character(id)
  const kitId = work.read.list('kits').find((kit) => kit.name === model.name)?.id ?? newId()
  work.put('kits', {
    ...ownFields(model),
    id: kitId,
    items: model.items.map((item) => newCopyOf(item, () => undefined)),
  })
  return worded('Save', 'Saved', `${model.name} as a kit`)
})

export const deleteKit = change(z.strictObject({ id: idRef }), (work, { id }) => {
  work.remove('kits', id)
  return worded('Delete', 'Deleted', `the kit ${work.read.get('kits', id).name}`)
})

/** `like` is the id of a saved kit or a character. Foes who are given only a name have no gear yet. */
export const createFoes = change(
  z.strictObject({
    model: z.union([z.strictObject({ like: idRef }), z.strictObject({ name })]),
    count: heads.default(1),
    prep: idRef.optional(),
  }),
  (work, { model, count, prep }) => {
    const like = 'like' in model ? (work.read.find('kits', model.like) ?? work.character(model.like)) : undefined
    const fields = like ? ownFields(like) : { ...model, party: false }
    const foes = newHolder('character', { ...fields, count: count > 1 ? count : undefined, prep: prepFor(work, prep) })
    foes.items = like?.items.map((item) => newCopyOf(item, () => undefined)) ?? [underClothes()]
    work.totals.bringInHolder(work.addHolder(foes))
    return { ...worded('Add', 'Added', stackName(foes.name, count)), value: foes.id }
  },
)

export const singleOut = change(z.strictObject({ id: idRef }), (work, { id }) => {
  const group = work.character(id)
  if (headsOf(group) === 1) throw new Refusal(`${group.name} is not a group.`)
  const one = Object.assign(pooled(work, group, 1), { name: unusedName(work.read, group.name) })
  return { ...worded('Single out', 'Singled out', `one ${group.name}`), value: one.id }
})

/** Empties every container but a secret one, the innermost first. */
function strip(work: Workspace, items: readonly Item[], pileId: string, takesImplants: boolean): void {
  for (const item of [...items]) {
    if (!item.gmOnly || item.container?.fixed) strip(work, item.contents, pileId, takesImplants)
    if (!isThing(item) || item.quantity === 0 || (item.state === 'implanted' && !takesImplants)) continue
    walk([item], (part) => Object.assign(part, { owner: undefined, pinned: false }))
    work.move(item.id, pileId, { merge: true, inTheOpen: true })
  }
}

/** Those of a group who are looted leave the board. A single character stays. */
export const loot = change(
  z.strictObject({
    from: z
      .array(z.strictObject({ id: idRef, count: heads.optional() }))
      .min(1, 'must name someone')
      .max(LIMITS.group),
    into: idRef.optional(),
    /** When it is set, implants are cut out and taken too. */
    implants: z.boolean().default(false),
  }),
  (work, { from, into, implants }) => {
    // The pile is not named after the foes, as the players see it and may not know their name.
    const pile = into
      ? work.holder(into)
      : work.addHolder(newHolder('stash', { name: unusedName(work.read, 'Loot'), sort: 'kind', isLoot: true }))
    if (pile.kind !== 'stash' || pile.shop) throw new Refusal(`${pile.name} is not a stash.`)
    const looted = from.map(({ id, count }) => {
      const holder = work.character(id)
      const isGroup = !holder.party && holder.count !== undefined
      const quantity = count ?? headsOf(holder)
      const bodies = pooled(work, holder, quantity)
      strip(work, bodies.items, pile.id, implants)
      pay(work, bodies.id, pile.id, bodies.purse)
      if (isGroup) destroyHolder(work, bodies.id)
      return { name: holder.name, quantity }
    })
    if (!into && pile.items.length === 0 && pile.purse === 0) throw new Refusal('There is nothing to take.')
    return { ...worded('Loot', 'Looted', `${things(looted)} into ${pile.name}`), value: pile.id }
  },
)

/** Whatever the rolled goods lack of the value is made up in money. */
export const rollLoot = change(
  z.strictObject({
    name,
    value: money,
    inMoney: whole(0, 100).default(20),
    recipe: recipeSchema,
    prep: idRef.optional(),
  }),
  (work, { value, inMoney, recipe, ...input }) => {
    const pile = work.addHolder(
      newHolder('stash', {
        name: unusedName(work.read, input.name, input.prep !== undefined),
        sort: 'kind',
        isLoot: true,
        prep: prepFor(work, input.prep),
      }),
    )
    const goods = rollGoods(work.read.game, catalogueOf(work.read), recipe, linePrice(0.01, value, 1, 100 - inMoney))
    if (goods.length === 0 && inMoney < 100)
      throw new Refusal('Nothing in the catalogue fits those choices at that value.')
    for (const { entry, quantity } of goods) addEntry(work, { entryId: entry.id, to: pile.id, quantity })
    const rest = Math.max(0, sumOf([value, -worthOf(pile.items)]))
    pay(work, OUTSIDE, pile.id, linePrice(work.read.game.smallestCoin, rest, 1))
    return { ...worded('Roll', 'Rolled', `${pile.name}, worth ${coins(work, value)}`), value: pile.id }
  },
)
