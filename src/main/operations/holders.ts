import {
  characterFieldsSchema,
  panelFieldsSchema,
  settingsSchema,
  stashFieldsSchema,
  underClothes,
  vehicleFieldsSchema,
  type Holder,
  type HolderKind,
  type Item,
} from '@shared/model'
import { idRef, newId } from '@shared/model/fields'
import { LIMITS } from '@shared/limits'
import { Refusal } from '@shared/refusal'
import { z } from 'zod'
import { contentsOf, isCharacter, isPanel, isVehicle, kindOf, withPanels } from '../rules/tree'
import { keepFromTheTable } from '../secrecy/sight'
import { Workspace } from '../store/workspace'
import { change, query } from './define'
import { edited, someOf } from './editing'
import { addToPurse } from './purses'
import { copyOf } from './selection'
import { placeName, worded } from './wording'

const characterFields = characterFieldsSchema.omit({ carriedBy: true })

const draftSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('character'), fields: characterFields }),
  z.strictObject({ kind: z.literal('vehicle'), fields: vehicleFieldsSchema }),
  z.strictObject({ kind: z.literal('panel'), fields: panelFieldsSchema }),
  z.strictObject({ kind: z.literal('stash'), fields: stashFieldsSchema }),
])

/** A holder's own fields, as its editor shows them. */
export type HolderDraft = z.output<typeof draftSchema>

const FIELDS = {
  character: characterFields,
  vehicle: vehicleFieldsSchema,
  panel: panelFieldsSchema,
  stash: stashFieldsSchema,
}

function newHolder(draft: HolderDraft): Holder {
  const id = newId()
  if (draft.kind === 'character') return { id, ...draft.fields, items: [underClothes()] }
  if (draft.kind === 'vehicle') return { id, ...draft.fields, items: [], panels: [] }
  return draft.kind === 'panel' ? { id, ...draft.fields, contents: [] } : { id, ...draft.fields, items: [] }
}

export function addStash(work: Workspace, name: string, gmOnly = false): string {
  const stash = newHolder({ kind: 'stash', fields: stashFieldsSchema.parse({ name, gmOnly }) })
  work.addHolder(stash)
  return stash.id
}

const USUAL_CAPACITY: Partial<Record<HolderKind, number>> = { vehicle: 100, panel: 10 }

/** A nameless holder with the defaults, for the editor to start from. */
export const blankHolder = query(
  z.strictObject({ kind: z.enum(['character', 'vehicle', 'panel', 'stash']) }),
  (_read, { kind }) => {
    const capacity = USUAL_CAPACITY[kind]
    const draft = draftSchema.parse({ kind, fields: { name: kind, ...(capacity && { capacity }) } })
    draft.fields.name = ''
    return draft
  },
)

export const createHolder = change(
  z.strictObject({ holder: draftSchema, vehicleId: idRef.optional() }),
  (work, input) => {
    const holder = newHolder(input.holder)
    work.addHolder(holder, input.vehicleId)
    return { ...worded('Add', 'Added', `the ${input.holder.kind} ${holder.name}`), value: holder.id }
  },
)

export const holderDetails = query(z.strictObject({ id: idRef }), (read, { id }) => {
  const holder = new Workspace(read).holder(id)
  const kind = kindOf(holder)
  const fields = Object.entries(holder).filter(([key]) => key in FIELDS[kind].shape)
  return { kind, fields: Object.fromEntries(fields) } as HolderDraft
})

const someFields = someOf(z.union(Object.values(FIELDS)))

export const editHolder = change(
  z.strictObject({ id: idRef, fields: someFields, was: someFields.optional() }),
  (work, { id, fields, was }) => {
    const holder = work.holder(id)
    const { name } = holder
    Object.assign(holder, edited(FIELDS[kindOf(holder)], holder, fields, was))
    if (!holder.gmOnly) work.revealed.add(id)
    return name === holder.name
      ? worded('Edit', 'Edited', name)
      : worded('Rename', 'Renamed', `${name} to ${holder.name}`)
  },
)

function copyHolder<Kind extends Holder>(holder: Kind): Kind {
  const copy: Kind = { ...structuredClone(holder), id: newId(), sourceKey: undefined }
  const copyItem = (item: Item) => copyOf(item, (owner) => (owner === holder.id ? copy.id : owner))
  if (isPanel(copy)) copy.contents = copy.contents.map(copyItem)
  else copy.items = contentsOf(copy).map(copyItem)
  if (isVehicle(copy)) copy.panels = copy.panels.map(copyHolder)
  if (isCharacter(copy)) delete copy.carriedBy
  return copy
}

export const duplicateHolder = change(z.strictObject({ id: idRef }), (work, { id }) => {
  const holder = work.holder(id)
  const names = new Set(work.read.roster().map(({ name }) => name))
  const stem = holder.name.replace(/ \d+$/, '').slice(0, LIMITS.name - 8)
  let number = 2
  while (names.has(`${stem} ${number}`)) number++
  const copy = { ...copyHolder(holder), name: `${stem} ${number}` }
  // The original may have been forced overfull, and a copy is the same.
  work.forced = true
  work.addHolder(copy, work.read.holderRow(id)?.parentId ?? undefined)
  return { ...worded('Duplicate', 'Duplicated', holder.name), value: copy.id }
})

const fateSchema = z.union([z.enum(['delete', 'newStash']), z.strictObject({ to: idRef })])

/**
 * Unless the contents are deleted too, the gear goes where the GM says and the money to the party. What the players
 * did not know of stays unknown: marked as GM only, or in a stash that is.
 */
export const deleteHolder = change(z.strictObject({ id: idRef, contents: fateSchema }), (work, { id, contents }) => {
  const holder = work.holder(id)
  const parts = withPanels(holder)
  const wasSecret = work.isSecretIn(id)
  const purse = 'purse' in holder ? holder.purse : 0
  if (isCharacter(holder) && !(wasSecret && contents === 'newStash'))
    keepFromTheTable(work.scene.rules, holder, holder.items)
  const gear = parts.flatMap((part) =>
    contentsOf(part).flatMap((item) => (item.container?.fixed ? item.contents : [item])),
  )
  // An empty stash would tell the players that something was there.
  const isUnknown = gear.every(({ id, gmOnly }) => gmOnly || work.isSecretIn(work.locate(id).parent.id))
  let remains: string | undefined
  const stash = () => (remains ??= addStash(work, `Left by ${holder.name}`.slice(0, LIMITS.name), isUnknown))
  let fate = gear.length > 0 ? ', with all the gear' : ''
  if (contents !== 'delete' && gear.length > 0) {
    const to = contents === 'newStash' ? stash() : contents.to
    if (parts.includes(work.place(to).holder)) throw new Refusal(`The contents cannot stay in ${holder.name}.`)
    for (const item of gear) work.move(item.id, to, { unseen: true })
    fate = `, leaving the gear with ${placeName(work, to)}`
  }
  if (contents !== 'delete' && purse > 0) addToPurse(work, wasSecret ? stash() : undefined, purse)
  work.removeHolder(id)
  return { label: `Delete ${holder.name}`, sentence: `Deleted ${holder.name}${fate}.` }
})

const ownSettings = settingsSchema.omit({ purse: true })

export const editSettings = change(
  z.strictObject({ settings: someOf(ownSettings), was: someOf(ownSettings).optional() }),
  (work, { settings, was }) => {
    work.updateSettings(edited(ownSettings, work.settings, settings, was))
    return worded('Change', 'Changed', 'the campaign settings')
  },
)
