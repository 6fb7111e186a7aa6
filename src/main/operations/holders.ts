import { fromHundredths, toHundredths } from '@shared/hundredths'
import {
  characterFieldsSchema,
  panelFieldsSchema,
  settingsSchema,
  stashFieldsSchema,
  underClothes,
  vehicleFieldsSchema,
  type Holder,
  type Item,
} from '@shared/model'
import { idRef, newId } from '@shared/model/fields'
import { LIMITS } from '@shared/limits'
import { Refusal } from '@shared/refusal'
import { z } from 'zod'
import { contentsOf, isCharacter, isPanel, isVehicle, kindOf } from '../rules/tree'
import { Workspace } from '../store/workspace'
import { change, query } from './define'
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

export const editHolder = change(
  z.strictObject({ id: idRef, holder: draftSchema }),
  (work, { id, holder: { kind, fields } }) => {
    const holder = work.holder(id)
    if (kindOf(holder) !== kind) throw new Refusal(`${holder.name} is not a ${kind}.`)
    const { name } = holder
    Object.assign(holder, Object.fromEntries(Object.keys(FIELDS[kind].shape).map((key) => [key, undefined])), fields)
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

/** With `contentsTo`, its gear goes there and a character's money to the party; without, they go with it. */
export const deleteHolder = change(
  z.strictObject({ id: idRef, contentsTo: idRef.optional() }),
  (work, { id, contentsTo }) => {
    const holder = work.holder(id)
    const parts: Holder[] = isVehicle(holder) ? [holder, ...holder.panels] : [holder]
    let fate = 'with everything in it'
    if (contentsTo !== undefined) {
      if (parts.includes(work.place(contentsTo).holder))
        throw new Refusal(`The contents cannot stay in ${holder.name}.`)
      for (const part of parts) {
        for (const item of contentsOf(part).flatMap((top) => (top.container?.fixed ? top.contents : [top]))) {
          // Gear that only its holder's secrecy hid stays hidden.
          item.gmOnly ||= holder.gmOnly || part.gmOnly
          work.move(item.id, contentsTo)
        }
      }
      if (isCharacter(holder))
        work.updateSettings({ purse: fromHundredths(toHundredths(work.settings.purse) + toHundredths(holder.purse)) })
      fate = `leaving the gear with ${placeName(work, contentsTo)}`
    }
    work.removeHolder(id)
    return { label: `Delete ${holder.name}`, sentence: `Deleted ${holder.name}, ${fate}.` }
  },
)

export const editSettings = change(settingsSchema.omit({ purse: true }), (work, settings) => {
  work.updateSettings(settings)
  return worded('Change', 'Changed', 'the campaign settings')
})
