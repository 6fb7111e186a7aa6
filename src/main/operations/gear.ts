import { LIMITS } from '@shared/limits'
import { itemFieldsSchema, itemSchema, type Item } from '@shared/model'
import { idRef, parseOrRefuse, whole } from '@shared/model/fields'
import { fieldWords } from '@shared/field-words'
import { Refusal } from '@shared/refusal'
import { listed } from '@shared/words'
import { z } from 'zod'
import { createItem, destroyItem, partOf, spill } from '../actions/gear'
import { areNamesakes, canMerge, differencesOf, holdTheSame } from '../rules/stacks'
import { canBeWornIn, contentsOf, isCharacter, walk } from '../rules/tree'
import type { Located, Workspace } from '../store/workspace'
import { change } from './define'
import { editedItem, someOf } from './editing'
import { idList, outermost } from './selection'
import { newCopyOf } from '../rules/copies'
import { things, worded } from './wording'

const quantitySchema = whole(1, LIMITS.quantity)

export function checkPeople(work: Workspace, { owner, container }: Pick<Item, 'owner' | 'container'>): void {
  for (const id of [owner, container?.hiddenBy]) if (id !== undefined) work.character(id)
}

/** Wears or implants an item. If it is a stack, one unit is split off first. */
export function putOn(work: Workspace, { item, holder, around }: Located, state: 'worn' | 'implanted'): Item {
  if (!isCharacter(holder)) throw new Refusal(`Move ${item.name} to a character first: only there can it be ${state}.`)
  const one = partOf(work, item, 1)
  if (state === 'worn' ? !canBeWornIn(around) : around.length > 0) work.move(one.id, holder.id)
  one.state = state
  return one
}

export const itemEditSchema = z.strictObject({
  id: idRef,
  item: someOf(itemFieldsSchema),
  was: someOf(itemFieldsSchema).optional(),
})

export const editItem = change(itemEditSchema, (work, input) => {
  const located = work.locate(input.id)
  const { item } = located
  const fields = editedItem(work.read.game, item, input.item, input.was)
  if (!fields.container && item.contents.length > 0)
    throw new Refusal(`Empty ${item.name} first: it would no longer be a container.`)
  checkPeople(work, fields)
  parseOrRefuse(itemSchema, fields)
  const { name, state, charges, metalRounds } = item
  const countsShots = item.weapon && metalRounds === charges?.left && metalRounds === fields.metalRounds
  if (countsShots && fields.charges) fields.metalRounds = fields.charges.left
  work.totals.restate(located.holder, () => Object.assign(item, fields))
  work.revealed.add(item.id)
  if (fields.state !== state && fields.state !== 'carried') {
    item.state = 'carried'
    putOn(work, located, fields.state)
  }
  return name === item.name ? worded('Edit', 'Edited', name) : worded('Rename', 'Renamed', `${name} to ${item.name}`)
})

export const setState = change(
  z.strictObject({ ids: idList, state: z.enum(['carried', 'worn', 'implanted']) }),
  (work, { ids, state }) => {
    const chosen = ids.map((id) => work.locate(id)).filter(({ item }) => !item.container?.fixed)
    const who = chosen[0]?.holder.name ?? ''
    if (state !== 'carried') {
      const items = chosen.map((located) => putOn(work, located, state))
      const what = things(items)
      const wording =
        state === 'worn'
          ? { label: `Wear ${what}`, sentence: `${who} put on ${what}.` }
          : worded('Implant', 'Implanted', `${what} in ${who}`)
      return { ...wording, value: items.map(({ id }) => id) }
    }
    const way = chosen.every(({ item }) => item.state === 'implanted') ? 'out' : 'off'
    const what = things(chosen.map(({ item }) => item))
    for (const { item } of chosen) item.state = 'carried'
    return { label: `Take ${way} ${what}`, sentence: `${who} took ${way} ${what}.`, value: ids }
  },
)

export const splitStack = change(z.strictObject({ id: idRef, quantity: quantitySchema }), (work, { id, quantity }) => {
  const part = work.split(id, quantity)
  return { ...worded('Split', 'Split', `${quantity} off ${part.name}`), value: part.id }
})

/**
 * Each selected stack takes in the like stacks that are selected too or, if it is alone, that lie beside it. Namesakes
 * that differ are merged only if the GM forces it, and then become like the first. No force makes or loses
 * attachments or charges.
 */
export const mergeStacks = change(z.strictObject({ ids: idList }), (work, { ids }) => {
  const chosen = ids.map((id) => work.locate(id))
  const selected = new Set(ids)
  const beside = chosen.length === 1 ? chosen.flatMap(({ parent }) => contentsOf(parent)) : []
  const bearerId = chosen[0]?.holder.id
  const kept = new Map<string, Item[]>()
  const grown = new Set<Item>()
  let unlike: [Item, Item] | undefined
  for (const item of new Set([...chosen.map((located) => located.item), ...beside])) {
    const namesakes = (kept.get(item.name) ?? []).filter((other) => areNamesakes(item, other))
    const like =
      namesakes.find((other) => canMerge(item, other, bearerId)) ??
      (work.forced ? namesakes.find((other) => holdTheSame(item, other)) : undefined)
    if (like) grown.add(work.merge(item.id, like.id))
    else if (selected.has(item.id)) kept.set(item.name, [...(kept.get(item.name) ?? []), item])
    if (!like && namesakes[0]) unlike ??= [namesakes[0], item]
  }
  if (grown.size > 0)
    return {
      ...worded('Merge', 'Merged', `into ${things([...grown])}`),
      value: [...kept.values()].flat().map(({ id }) => id),
    }
  if (!unlike) throw new Refusal('Nothing to merge: no other stack there has that name.')
  const fields = differencesOf(...unlike, bearerId).map(fieldWords)
  throw new Refusal(`The two stacks of ${unlike[0].name} differ in ${listed([...new Set(fields)])}.`, {
    offer: holdTheSame(...unlike) ? 'Merge anyway' : undefined,
  })
})

export const duplicateItems = change(z.strictObject({ ids: idList }), (work, { ids }) => {
  const duplicate = ({ item, parent }: ReturnType<typeof outermost>[number]) => {
    const copy = newCopyOf(item)
    walk([copy], (part) => {
      part.state = 'carried'
      if (part.container) part.container = { ...part.container, improvised: 0, lapsed: undefined, fixed: undefined }
    })
    return createItem(work, copy, parent.id)
  }
  const byHolder = Map.groupBy(outermost(work, ids), ({ holder }) => holder)
  const copies = [...byHolder].flatMap(([holder, chosen]) => work.totals.restate(holder, () => chosen.map(duplicate)))
  return { ...worded('Duplicate', 'Duplicated', things(copies)), value: copies.map(({ id }) => id) }
})

/** A container's contents stay where it lay, unless they are selected too or `withContents` is set. */
export const deleteItems = change(
  z.strictObject({ ids: idList, withContents: z.boolean().default(false) }),
  (work, { ids, withContents }) => {
    const holders = new Set(ids.map((id) => work.locate(id).holder.name))
    const deleted = (withContents ? outermost(work, ids).map(({ item }) => item.id) : [...new Set(ids)]).map((id) => {
      const { item, parent } = work.locate(id)
      if (item.container?.fixed) throw new Refusal(`${item.name} is part of ${parent.name}.`)
      if (!withContents) spill(work, item)
      return destroyItem(work, id)
    })
    return { label: `Delete ${things(deleted)}`, sentence: `Deleted ${things(deleted)} from ${listed([...holders])}.` }
  },
)

export const setOwner = change(z.strictObject({ ids: idList, owner: idRef.optional() }), (work, { ids, owner }) => {
  const name = owner === undefined ? 'nobody' : work.character(owner).name
  const items = ids.map((id) => work.locate(id).item)
  for (const item of items) {
    // Return to owners would take a gift back to its giver.
    if (work.locate(item.id).holder.id === owner) item.cameFrom = []
    item.owner = owner
  }
  return worded('Make', 'Made', `${name} the owner of ${things(items)}`)
})

const FLAG_VERBS = {
  pinned: { on: ['Pin', 'Pinned', ''], off: ['Unpin', 'Unpinned', ''] },
  gmOnly: { on: ['Hide', 'Hid', ' from the players'], off: ['Reveal', 'Revealed', ' to the players'] },
} as const

export const setFlag = change(
  z.strictObject({ ids: idList, flag: z.enum(['pinned', 'gmOnly']), on: z.boolean() }),
  (work, { ids, flag, on }) => {
    const items = ids.map((id) => work.locate(id).item)
    for (const item of items) item[flag] = on
    if (flag === 'gmOnly' && !on) for (const id of ids) work.revealed.add(id)
    const [verb, pastVerb, rest] = FLAG_VERBS[flag][on ? 'on' : 'off']
    return worded(verb, pastVerb, things(items) + rest)
  },
)

/** Takes away false faces. */
export const unmask = change(z.strictObject({ ids: idList }), (work, { ids }) => {
  const items = ids.map((id) => work.locate(id).item).filter(({ face }) => face)
  if (items.length === 0) throw new Refusal('That has no false face.')
  for (const item of items) work.revealed.add(Object.assign(item, { face: undefined }).id)
  return worded('Reveal', 'Revealed', `${things(items)} for what ${items.length > 1 ? 'they are' : 'it is'}`)
})

/**
 * Records the GM's decision on lapsed improvised Concealment: the change was trivial, or the points are gone for good.
 */
export const decideLapse = change(z.strictObject({ id: idRef, keep: z.boolean() }), (work, { id, keep }) => {
  const character = work.character(id)
  walk(character.items, ({ container }) => {
    if (!container?.lapsed) return
    if (keep) container.improvised = container.lapsed
    delete container.lapsed
  })
  const points = `the improvised Concealment of ${character.name}`
  return keep ? worded('Keep', 'Kept', points) : worded('Give up', 'Gave up', points)
})
