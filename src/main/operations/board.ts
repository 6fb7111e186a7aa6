import { encumbranceEach } from '../rules/effects'
import { isVehicle } from '../rules/tree'
import { LIMITS } from '@shared/limits'
import { idRef, whole } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
import { z } from 'zod'
import { bodyEncumbrance, containerLoad, ownLoad } from '../rules/encumbrance'
import { liftOf } from '../rules/lifting'
import { Workspace } from '../store/workspace'
import type { Described } from '../views/places'
import { brief, describePlace, holderViews, namesIn } from '../views/holders'
import { overviewOf } from '../views/overview'
import { playersQuery, query } from './define'
import { idList } from './selection'

export const overview = playersQuery(z.null(), overviewOf)

export const holders = playersQuery(z.strictObject({ ids: idList }), (read, { ids }) =>
  holderViews(read, read.scene(ids)),
)

const placeQuery = <Part>(partOf: (place: Described) => Part) =>
  playersQuery(z.strictObject({ id: idRef }), (read, { id }) =>
    partOf(describePlace(read.scene([read.holderIdOf(id) ?? id]), id, namesIn(read))),
  )

export const place = placeQuery(({ view }) => view)

export const briefPlace = placeQuery(brief)

export const placeFigures = placeQuery(({ figures }) => figures)

const objectSchema = z.union([
  z.strictObject({ encumbrance: whole(0, LIMITS.encumbrance) }),
  z.strictObject({ id: idRef }),
])

/** What there is to lift. A being comes both ways: with its gear, which is the ruling, and bare. */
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
