import { LIMITS } from '@shared/limits'
import type { Item } from '@shared/model'
import { idRef, real } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
import { z } from 'zod'
import { catalogueEntry, catalogueMatcher } from '../catalogue/search'
import { isItem } from '../rules/tree'
import { unknownsIn } from '../rules/unknowns'
import type { Reader } from '../store/reader'
import { Workspace } from '../store/workspace'
import { hostOf } from '../actions/fitting'
import { change, query } from './define'
import { editedItem } from './editing'
import { things, worded } from './wording'

const MOST_AT_ONCE = 200

const figureOf = (read: Reader, entry: Item) =>
  (read.game.measure === 'encumbrance' ? entry.encumbrance : entry.weight) ?? undefined

/** What a holder has whose figure is unknown, each with the catalogue entry that it seems to be. */
export const unknownGear = query(z.strictObject({ id: idRef }), (read, { id }) =>
  unknownsIn(read.game, new Workspace(read).holder(id))
    .slice(0, MOST_AT_ONCE)
    .map((thing) => {
      const entry = isItem(thing) ? catalogueMatcher(read).entryFor(thing.name).best : undefined
      const figure = entry && figureOf(read, entry)
      return {
        id: thing.id,
        name: thing.name,
        match: entry && figure !== undefined ? { id: entry.id, name: entry.name, figure } : undefined,
      }
    }),
)

/** Gives an item whatever its entry states and it does not. Its name, and all that the GM has given it, stay. */
function takeFigures(item: Item, entry: Item): void {
  const isBlank = (value: unknown) =>
    value === undefined ||
    value === null ||
    value === 0 ||
    value === false ||
    (Array.isArray(value) && value.length === 0)
  const {
    id,
    name,
    quantity,
    state,
    owner,
    gmOnly,
    face,
    notes,
    sourceKey,
    contents,
    attachments,
    container,
    ...figures
  } = entry
  for (const [field, value] of Object.entries(figures))
    if (isBlank(item[field as keyof Item]) || item.estimated.includes(field))
      Object.assign(item, { [field]: structuredClone(value) ?? item[field as keyof Item] })
  if (item.quantity === 1) item.container ??= structuredClone(container)
  Object.assign(item, { entry: id, estimated: [...entry.estimated], tags: [...new Set([...item.tags, ...entry.tags])] })
}

const fillSchema = z.strictObject({
  id: idRef,
  entryId: idRef.optional(),
  /** The Encumbrance or, in a game without it, the kilograms. It goes before the entry's. */
  figure: real(0, LIMITS.encumbrance).optional(),
})

export const fillUnknowns = change(
  z.strictObject({ fills: z.array(fillSchema).max(MOST_AT_ONCE) }),
  (work, { fills }) => {
    const filled = fills.flatMap(({ id, entryId, figure }) => {
      if (entryId === undefined && figure === undefined) return []
      const thing = hostOf(work, id)
      if (!isItem(thing)) thing.encumbrance = Math.round(figure ?? thing.encumbrance)
      else {
        work.totals.restate(work.locate(id).holder, () => {
          if (entryId !== undefined) takeFigures(thing, catalogueEntry(work.read, entryId))
          if (figure !== undefined)
            Object.assign(thing, editedItem(work.read.game, thing, { [work.read.game.measure]: figure }))
        })
      }
      return { name: thing.name }
    })
    if (filled.length === 0) throw new Refusal('Type a figure for at least one of them.')
    return worded('Fill in', 'Filled in', `the figures of ${things(filled)}`)
  },
)
