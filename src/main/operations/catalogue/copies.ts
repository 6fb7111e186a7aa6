import { itemFieldsSchema, type Item, type ItemFields, type Scene } from '@shared/model'
import { idRef, name } from '@shared/model/fields'
import { counted } from '@shared/words'
import { isDeepStrictEqual } from 'node:util'
import { z } from 'zod'
import { everyItem } from '../../rules/tree'
import type { Reader } from '../../store/reader'
import { catalogueEntry, catalogueOf } from '../../catalogue/search'
import { change, type Context } from '../define'
import { worded } from '../wording'

/** What a copy takes from its entry. The rest is the copy's own. */
const sharedField = itemFieldsSchema
  .omit({
    quantity: true,
    state: true,
    owner: true,
    pinned: true,
    gmOnly: true,
    entry: true,
    sourceKey: true,
    seizedAs: true,
    estimated: true,
    attachments: true,
    face: true,
    cameFrom: true,
    job: true,
    condition: true,
    stackedContainer: true,
  })
  .keyof()

const changesSchema = z.array(z.strictObject({ id: idRef, oldName: name, fields: z.array(sharedField) }))

/** The entries that have just changed and have owned copies, for `updateOwnedCopies`. */
export interface CopiesOffer {
  /** The ids of the copies that differ. */
  copies: string[]
  changes: z.output<typeof changesSchema>
}

const copiesIn = (scene: Scene) => Map.groupBy(everyItem(scene), (item) => item.entry)

function offerSince(read: Reader, before: readonly Item[]): CopiesOffer | undefined {
  const copies = copiesIn(read.wholeScene())
  const offer: CopiesOffer = { copies: [], changes: [] }
  for (const old of before) {
    const owned = copies.get(old.id)
    const entry = owned && catalogueEntry(read, old.id)
    if (!owned || !entry) continue
    const differ = (one: Item, field: keyof ItemFields) =>
      !isDeepStrictEqual(one[field], entry[field]) || one.estimated.includes(field) !== entry.estimated.includes(field)
    const fields = sharedField.options.filter((field) => differ(old, field))
    const stale = owned.filter((copy) =>
      fields.some((field) => differ(copy, field) && (field !== 'name' || copy.name === old.name)),
    )
    for (const { id } of stale) offer.copies.push(id)
    if (stale.length > 0) offer.changes.push({ id: old.id, oldName: old.name, fields })
  }
  return offer.copies.length > 0 ? offer : undefined
}

/** Runs something that edits entries but removes none, and says which owned copies could follow. */
export function offeringCopies({ store }: Context, act: () => void): CopiesOffer | undefined {
  const before = store.reading(() => catalogueOf(store.read))
  act()
  return store.reading(() => offerSince(store.read, before))
}

function follow(copy: Item, entry: Item, field: z.output<typeof sharedField>): void {
  if (field === 'charges')
    copy.charges = entry.charges && {
      ...entry.charges,
      left: Math.min(entry.charges.max, copy.charges?.left ?? entry.charges.left),
    }
  else if (field === 'stats')
    copy.stats = entry.stats.map((stat) => ({
      ...stat,
      lost: copy.stats.find(({ label }) => label === stat.label)?.lost,
    }))
  else if (field !== 'container') Object.assign(copy, { [field]: structuredClone(entry[field]) })
  else if (entry.container ? copy.quantity > 1 : copy.contents.length > 0) return
  else {
    const { improvised = 0, lapsed, hiddenBy, fixed } = copy.container ?? {}
    copy.container = entry.container && { ...entry.container, improvised, lapsed, hiddenBy, fixed }
  }
  copy.estimated = [
    ...copy.estimated.filter((other) => other !== field),
    ...entry.estimated.filter((one) => one === field),
  ]
}

/** Gives copies the fields that changed, and no other. A copy with a name of its own keeps it. */
export const updateOwnedCopies = change(z.strictObject({ changes: changesSchema }), (work, { changes }) => {
  const copies = copiesIn(work.loadAll())
  work.totals.restateAll()
  const followers = new Set<Item>()
  for (const { id, oldName, fields } of changes) {
    for (const copy of copies.get(id) ?? []) {
      const entry = catalogueEntry(work.read, id)
      for (const field of fields) if (field !== 'name' || copy.name === oldName) follow(copy, entry, field)
      followers.add(copy)
    }
  }
  return worded('Update', 'Updated', counted(followers.size, 'owned copy', 'owned copies'))
})
