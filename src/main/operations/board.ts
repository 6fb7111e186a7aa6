import { encumbranceEach } from '../rules/effects'
import { isVehicle } from '../rules/tree'
import { LIMITS } from '@shared/limits'
import type { Item } from '@shared/model'
import { idRef, text, whole } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
import { z } from 'zod'
import { bodyEncumbrance, containerLoad, ownLoad } from '../rules/encumbrance'
import { liftOf } from '../rules/lifting'
import { Workspace } from '../store/workspace'
import type { Reader } from '../store/reader'
import { matcherOf } from '../views/filter'
import { holderViews, namesIn, placeIn } from '../views/holders'
import { drawingsOf } from '../icons/drawings'
import { PlaceViews, MOST_TILES } from '../views/places'
import { overviewOf } from '../views/overview'
import { playersQuery, query } from './define'
import { idList } from './selection'

export const overview = playersQuery(z.null(), overviewOf)

export const holders = playersQuery(z.strictObject({ ids: idList }), (read, { ids }) =>
  holderViews(read, read.sharedScene(ids)),
)

const emptyCache = () => new Map<string, { places: PlaceViews; around: Item[] }>()

/** A place's views are cached until the next change, so that scrolling a long list measures it once. */
function placeViewsAt(read: Reader, id: string) {
  const known = read.derived(['items', 'holders', 'campaign'], emptyCache)
  let found = known.get(id)
  if (!found) {
    const { holder, around } = placeIn(read.sharedScene([read.holderIdOf(id) ?? id]), id)
    known.set(id, (found = { places: new PlaceViews(read.game, holder, namesIn(read)), around }))
  }
  return found
}

const count = whole(0, LIMITS.quantity)

/** Gives some of the tiles of a long list, after the filter. */
export const place = playersQuery(
  z.strictObject({
    id: idRef,
    from: count.default(0),
    count: count.default(MOST_TILES),
    filter: text(400).default(''),
  }),
  (read, { id, filter, ...stretch }) => {
    const { places, around } = placeViewsAt(read, id)
    const matches = matcherOf(filter, namesIn(read))
    const holds = (item: Item, outer: Item[]): boolean =>
      matches(item, places.gauges.holder, outer) || item.contents.some((inner) => holds(inner, [...outer, item]))
    return places.fresh().place(around, { ...stretch, only: filter.trim() ? (item) => holds(item, around) : undefined })
  },
)

export const placeFigures = playersQuery(z.strictObject({ id: idRef }), (read, { id }) => {
  const { places, around } = placeViewsAt(read, id)
  const container = around.at(-1)
  return (container ? places.gauges.container(container) : places.gauges.own).figures
})

export const icons = playersQuery(z.array(text(60)).max(1000), (_read, names) => drawingsOf(names))

export const pictures = playersQuery(z.array(idRef).max(1000), (read, ids) =>
  Object.fromEntries(ids.map((id) => [id, read.rows.picture(id) ?? ''])),
)

const objectSchema = z.union([
  z.strictObject({ encumbrance: whole(0, LIMITS.encumbrance) }),
  z.strictObject({ id: idRef }),
])

/**
 * Gives the Encumbrance of what is to be lifted. A being gets two figures: with its gear, as the ruling has it, and
 * without.
 */
function weightsOf(work: Workspace, object: z.output<typeof objectSchema>): { label?: string; encumbrance: number }[] {
  if ('encumbrance' in object) return [object]
  if (!work.read.holderRow(object.id)) {
    const { item } = work.locate(object.id)
    const inside = item.container?.weightless ? 0 : containerLoad(work.scene.game, item).total
    return [{ encumbrance: encumbranceEach(item) * item.quantity + inside }]
  }
  const holder = work.holder(object.id)
  const being = isVehicle(holder) ? holder : work.character(object.id)
  const body = bodyEncumbrance(being)
  return [
    { label: 'With their gear (ruling)', encumbrance: body + ownLoad(work.scene.game, being) },
    { label: 'Without their gear', encumbrance: body },
  ]
}

export const lift = query(
  z.strictObject({ lifter: idRef, object: objectSchema, helpers: z.array(idRef).max(1000) }),
  (read, { lifter, object, helpers }) => {
    const people = [lifter, ...helpers, ...('id' in object ? [object.id] : [])]
    if (new Set(people).size < people.length) throw new Refusal('Nobody can lift, help and be lifted at the same time.')
    const work = new Workspace(read)
    const crew = helpers.map((id) => work.character(id))
    const character = work.character(lifter)
    return weightsOf(work, object).map((weight) => ({
      ...weight,
      ...liftOf(work.scene.game, character, weight.encumbrance, crew),
    }))
  },
)
