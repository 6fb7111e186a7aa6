import type { Consequence } from '@shared/board'
import { LIMITS } from '@shared/limits'
import { idRef, whole } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
import { listed } from '@shared/words'
import { z } from 'zod'
import { isSupply } from '../catching-up/holdings'
import { canMerge } from '../rules/stacks'
import { isPanel } from '../rules/tree'
import type { Wording } from '../store/history'
import { checkChange } from '../checks'
import { Workspace, type Located } from '../store/workspace'
import { consequenceOf, dropTargetOf } from '../views/consequence'
import { change, query } from './define'
import { entryAdditionSchema, giveEntry } from './adding'
import { fitOwned } from './attachments'
import { claimBeforeLending, wayBack } from '../actions/came-from'
import { idList, outermost } from './selection'
import { placeName, things, worded } from './wording'

const moveSchema = z.strictObject({
  /** These are the ids of items, and of characters or vehicles to be carried. */
  ids: idList,
  to: idRef,
  /** With a quantity, only part of a single stack moves. */
  quantity: whole(1, LIMITS.quantity).optional(),
  before: idRef.optional(),
  /** The tile or vehicle that the gear was dropped on. A like stack joins it, and an attachment is fitted to it. */
  onto: idRef.optional(),
})

function carry(work: Workspace, id: string, to: string) {
  const holder = work.holder(id)
  if (isPanel(holder)) throw new Refusal(`${holder.name} is built into its vehicle.`)
  work.setCarrier(holder, to)
  return { name: holder.name }
}

function move(
  work: Workspace,
  { ids, to, quantity, before, onto }: z.output<typeof moveSchema>,
): Wording & { value: string[] } {
  if (quantity !== undefined && ids.length > 1) throw new Refusal('Only one stack at a time can be moved in part.')
  const isBeing = (id: string) => work.read.holderRow(id) !== undefined
  const stacks = outermost(
    work,
    ids.filter((id) => !isBeing(id)),
  )
  const suits = onto !== undefined && (isBeing(onto) ? work.holder(onto).kind : 'item')
  const isFor = ({ item }: Located) =>
    item.attachesTo === suits && (suits !== 'item' || !work.locate(onto ?? '').item.attachesTo)
  if (onto && stacks.length === ids.length && stacks.every(isFor)) return fitOwned(work, { ids, hostId: onto })
  const sources = new Set(
    stacks.filter(({ parent }) => parent.id !== to).map(({ parent }) => placeName(work, parent.id)),
  )
  const beings = ids.filter(isBeing).map((id) => carry(work, id, to))
  const what = things([
    ...stacks.map(({ item }) => ({ name: item.name, quantity: quantity ?? item.quantity })),
    ...beings,
  ])
  const neighbour = onto === undefined || ids.includes(onto) || isBeing(onto) ? undefined : work.locate(onto).item
  const landed = stacks.map((located) => {
    const { item, parent } = located
    const arrives = parent.id !== to
    if (arrives && item.state === 'implanted') throw new Refusal(`${item.name} is implanted. Take it out first.`)
    // Nobody lends a stim.
    if (!isSupply(item)) claimBeforeLending(work, located, to)
    const moving = { quantity, inTheOpen: true, cameFrom: wayBack(work, located, to, quantity) }
    if (neighbour && canMerge(item, neighbour, work.place(to).holder.id))
      return work.merge(work.move(item.id, to, moving).id, neighbour.id).id
    return work.move(item.id, to, { ...moving, before, merge: arrives }).id
  })
  const target = placeName(work, to)
  if (sources.size === 0 && beings.length === 0)
    return { ...worded('Rearrange', 'Rearranged', `${what} in ${target}`), value: landed }
  const from = sources.size > 0 ? ` from ${sources.size > 4 ? `${sources.size} places` : listed([...sources])}` : ''
  return {
    label: `Move ${what} to ${work.place(to).place.name}`,
    sentence: `Moved ${what}${from} to ${target}.`,
    value: landed,
  }
}

/** Returns the ids of the stacks that the moved items ended in. */
export const moveThings = change(moveSchema, move)

/** Drops gear where the party stands. It lands in a stash, and keeps its owner. */
export const dropThings = change(z.strictObject({ ids: idList }), (work, { ids }) => {
  const ground = work.stashFor('ground').id
  const dropped = outermost(work, ids)
  const what = things(dropped.map(({ item }) => item))
  move(work, { ids, to: ground })
  return {
    label: `Drop ${what}`,
    sentence: `${listed([...new Set(dropped.map(({ holder }) => holder.name))])} dropped ${what}.`,
  }
})

export const putDown = change(z.strictObject({ id: idRef }), (work, { id }) => {
  const being = work.holder(id)
  if (isPanel(being)) throw new Refusal(`${being.name} is built into its vehicle.`)
  work.setCarrier(being)
  return worded('Put down', 'Put down', being.name)
})

const draggedSchema = z.union([
  moveSchema.pick({ ids: true, quantity: true, onto: true }),
  entryAdditionSchema.omit({ to: true }),
])

export type Dragged = z.input<typeof draggedSchema>

const MOST_GIVERS = 6

/** Runs the real move or addition against each target, and writes nothing. */
export const previewDrop = query(
  z.strictObject({ dragged: draggedSchema, targets: idList }),
  (read, { dragged, targets }) =>
    targets.map((to): Consequence => {
      try {
        const work = new Workspace(read)
        const givers =
          'ids' in dragged
            ? [
                ...new Set(
                  dragged.ids.flatMap(
                    (id) => read.holderRow(id)?.parentId ?? read.rows.one('items', id)?.holderId ?? [],
                  ),
                ),
              ]
            : []
        const before = dropTargetOf(work, to, givers.slice(0, MOST_GIVERS))
        const { label } = 'ids' in dragged ? move(work, { ...dragged, to }) : giveEntry(work, { ...dragged, to })
        checkChange(work)
        const consequence = consequenceOf(before, dropTargetOf(work, to, givers.slice(0, MOST_GIVERS)))
        if (dragged.onto) consequence.lines.unshift(label)
        return { placeId: to, ...consequence }
      } catch (error) {
        if (error instanceof Refusal)
          return {
            placeId: to,
            tone: 'danger',
            lines: [error.message],
            brief: error.forceable && !error.offer ? 'No room' : error.message,
            gauges: {},
          }
        throw error
      }
    }),
)
