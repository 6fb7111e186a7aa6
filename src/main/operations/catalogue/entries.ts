import { isBuiltIn } from '@shared/limits'
import { cyberwareSchema, itemFieldsSchema, weaponSchema, type Item } from '@shared/model'
import { newId, tag } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
import { counted } from '@shared/words'
import { z } from 'zod'
import { bulkOf } from '../../rules/bulk'
import { sourceSchema } from '../../catalogue/list'
import { catalogueEntry } from '../../catalogue/search'
import { change, task, type Context } from '../define'
import { editedItem } from '../editing'
import { itemEditSchema } from '../gear'
import { idList } from '../selection'
import { worded } from '../wording'
import { offeringCopies } from './copies'

/** Names one entry, as "Rope", or counts several, as "12 entries". */
const entries = (named: readonly Item[]): string =>
  named.length === 1 ? (named[0]?.name ?? '') : counted(named.length, 'entry', 'entries')

const saveEntry = change(itemEditSchema.partial({ id: true }), (work, { id, ...edit }) => {
  const old = id === undefined ? undefined : catalogueEntry(work.read, id)
  const item = editedItem(work.read.game, old ?? itemFieldsSchema.parse(edit.item), edit.item, edit.was)
  const contents = old?.contents ?? []
  if (!item.container && contents.length > 0)
    throw new Refusal(`${item.name} comes with contents, so it must stay a container.`)
  const entry: Item = { ...item, quantity: 1, state: 'carried', owner: undefined, id: id ?? newId(), contents }
  work.put('catalogue', entry)
  return {
    ...(id
      ? worded('Edit', 'Edited', `the entry ${item.name}`)
      : worded('Add', 'Added', `${item.name} to the catalogue`)),
    value: entry.id,
  }
})

export const createEntry = task(itemFieldsSchema, (context: Context, item) =>
  saveEntry(context, { item: { ...item, sourceKey: undefined } }),
)

export const editEntry = task(itemEditSchema, (context: Context, input) =>
  offeringCopies(context, () => saveEntry(context, input)),
)

const { shape } = itemFieldsSchema
const reviewSchema = z.strictObject({
  source: sourceSchema,
  ids: idList,
  /** The GM confirms that the estimates are right. */
  confirm: z.boolean().default(false),
  set: z
    .strictObject({
      encumbrance: shape.encumbrance.unwrap().unwrap(),
      bulk: shape.bulk,
      weight: shape.weight,
      price: shape.price,
      category: shape.category,
    })
    .partial()
    .default({}),
  /** Null says that the thing is not a weapon, or not cyberware. */
  weaponClass: weaponSchema.shape.class.nullish(),
  surgery: cyberwareSchema.shape.class.nullish(),
  addTag: tag.optional(),
  removeTag: tag.optional(),
})
export type Review = z.input<typeof reviewSchema>

function review(
  item: Item,
  { confirm, set, weaponClass, surgery, addTag, removeTag }: z.output<typeof reviewSchema>,
): void {
  const tags = new Map(item.tags.map((name) => [name, true]))
  const confirmed = Object.keys(set)
  Object.assign(item, set)
  if (weaponClass !== undefined) {
    item.weapon = weaponClass ? weaponSchema.parse({ ...item.weapon, class: weaponClass }) : undefined
    tags.set('weapon', weaponClass !== null)
    confirmed.push('weapon')
  }
  if (surgery !== undefined) {
    item.cyberware = surgery ? cyberwareSchema.parse({ ...item.cyberware, class: surgery }) : undefined
    tags.set('cyberware', surgery !== null)
    confirmed.push('cyberware')
  }
  if (addTag) tags.set(addTag, true)
  if (removeTag) tags.set(removeTag, false)
  item.tags = [...tags].flatMap(([name, stays]) => (stays ? [name] : []))
  if (confirm) item.bulk = bulkOf(item)
  item.estimated = confirm ? [] : item.estimated.filter((field) => !confirmed.includes(field))
}

const applyReview = change(reviewSchema, (work, input) => {
  const isOwned = input.source === 'owned'
  const items = input.ids.map((id) => (isOwned ? work.locate(id).item : structuredClone(catalogueEntry(work.read, id))))
  for (const item of items) {
    const before = JSON.stringify(item)
    review(item, input)
    if (!isOwned && JSON.stringify(item) !== before) work.put('catalogue', item)
  }
  const what = isOwned && items.length > 1 ? counted(items.length, 'item') : entries(items)
  return input.confirm ? worded('Confirm', 'Confirmed', `the figures of ${what}`) : worded('Edit', 'Edited', what)
})

/** Sets or confirms figures on many entries, or on many owned items, at once. */
export const reviewEntries = task(reviewSchema, (context: Context, input) =>
  offeringCopies(context, () => applyReview(context, input)),
)

/** A built-in entry cannot be deleted, and returns to its built-in figures. Owned copies stay, without their link. */
export const deleteEntries = change(z.strictObject({ ids: idList }), (work, { ids }) => {
  const stored = ids.flatMap((id) => work.read.find('catalogue', id) ?? [])
  if (stored.length === 0)
    throw new Refusal('Built-in entries cannot be deleted. Show “Imported and own” to leave them out.')
  for (const { id } of stored) work.remove('catalogue', id)
  const deleted = new Set(stored.map(({ id }) => id).filter((id) => !isBuiltIn(id)))
  return deleted.size > 0
    ? worded('Delete', 'Deleted', `${entries(stored)} from the catalogue`)
    : worded('Reset', 'Reset', entries(stored))
})
