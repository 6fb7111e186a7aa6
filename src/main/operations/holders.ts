import { LIMITS } from '@shared/limits'
import { HOLDER_FIELDS, newHolder, settingsSchema, underClothes, type Holder, type HolderKind } from '@shared/model'
import { idRef, newId } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
import { z } from 'zod'
import { isCharacter, isPanel, isVehicle, withPanels } from '../rules/tree'
import { keepFromTheTable } from '../secrecy/sight'
import { headsOf } from '../rules/groups'
import { destroyHolder } from '../actions/gear'
import { pooled } from '../actions/groups'
import { pay } from '../actions/purses'
import { change, query } from './define'
import { edited, someOf } from './editing'
import { prepFor } from './prep/preps'
import { newCopyOf } from '../rules/copies'
import { placeName, unusedName, worded } from './wording'

const formOf = <Kind extends HolderKind>(kind: Kind) =>
  z.strictObject({ kind: z.literal(kind), fields: HOLDER_FIELDS[kind] })
const formSchema = z.discriminatedUnion('kind', [
  formOf('character'),
  formOf('vehicle'),
  formOf('panel'),
  formOf('stash'),
])

/** A holder's own fields, as its editor shows them. */
export type HolderForm = z.output<typeof formSchema>

const USUAL_CAPACITY: Partial<Record<HolderKind, number>> = { vehicle: 100, panel: 10 }

/** A nameless holder with the defaults, for the editor to start from. */
export const blankHolder = query(
  z.strictObject({ kind: z.enum(['character', 'vehicle', 'panel', 'stash']) }),
  (_read, { kind }) => {
    const capacity = USUAL_CAPACITY[kind]
    const form = formSchema.parse({ kind, fields: { name: kind, ...(capacity && { capacity }) } })
    form.fields.name = ''
    return form
  },
)

export const createHolder = change(
  z.strictObject({ holder: formSchema, vehicleId: idRef.optional() }),
  (work, input) => {
    const holder = newHolder(input.holder.kind, input.holder.fields)
    prepFor(work, holder.prep)
    if (holder.kind === 'stash' && holder.prep) holder.name = unusedName(work.read, holder.name, true)
    if (isCharacter(holder)) holder.items.push(underClothes())
    work.totals.bringInHolder(holder)
    work.addHolder({ ...holder, parent: isPanel(holder) ? work.vehicle(input.vehicleId ?? '').id : undefined })
    return { ...worded('Add', 'Added', `the ${input.holder.kind} ${holder.name}`), value: holder.id }
  },
)

const someFields = someOf(z.union(Object.values(HOLDER_FIELDS)))

export const editHolder = change(
  z.strictObject({ id: idRef, fields: someFields, was: someFields.optional() }),
  (work, { id, fields, was }) => {
    const holder = work.holder(id)
    const { name } = holder
    work.totals.restate(holder, () => Object.assign(holder, edited(HOLDER_FIELDS[holder.kind], holder, fields, was)))
    work.revealed.add(id)
    return name === holder.name
      ? worded('Edit', 'Edited', name)
      : worded('Rename', 'Renamed', `${name} to ${holder.name}`)
  },
)

export const duplicateHolder = change(z.strictObject({ id: idRef }), (work, { id }) => {
  const holder = work.holder(id)
  const names = new Set(work.read.roster().map(({ name }) => name))
  const stem = holder.name.replace(/ \d+$/, '').slice(0, LIMITS.name - 8)
  let number = 2
  while (names.has(`${stem} ${number}`)) number++
  const copyId = newId()
  const partIds = new Map((isVehicle(holder) ? holder.attachments : []).map(({ id }) => [id, newId()]))
  const copies = withPanels(holder).map((part): Holder => {
    const own =
      part === holder
        ? { id: copyId, name: `${stem} ${number}`, ...(isPanel(part) ? { builtBy: undefined } : { parent: undefined }) }
        : { id: newId(), parent: copyId }
    const items = part.items.map((item) => newCopyOf(item, (owner) => (owner === holder.id ? copyId : owner)))
    const copy = { ...structuredClone({ ...part, items: [], carries: [] }), ...own, sourceKey: undefined, items }
    if (isVehicle(copy)) for (const fitted of copy.attachments) fitted.id = partIds.get(fitted.id) ?? fitted.id
    if (isPanel(copy)) copy.builtBy &&= partIds.get(copy.builtBy)
    work.totals.bringInHolder(copy)
    return copy
  })
  // The original may have been forced overfull, and its copy must not be refused for that.
  work.forced = true
  work.addHolders(copies)
  return { ...worded('Duplicate', 'Duplicated', holder.name), value: copyId }
})

const fateSchema = z.union([z.enum(['delete', 'newStash']), z.strictObject({ to: idRef })])

/**
 * Unless the contents are deleted too, the gear goes where the GM says and the money to the party. What the players
 * did not know of stays unknown: marked as GM only, or in a stash that is.
 */
export const deleteHolder = change(z.strictObject({ id: idRef, contents: fateSchema }), (work, { id, contents }) => {
  const holder = work.holder(id)
  if (isCharacter(holder) && contents !== 'delete') pooled(work, holder, headsOf(holder))
  const parts = withPanels(holder)
  const wasSecret = work.isSecretIn(id)
  const purse = 'purse' in holder ? holder.purse : 0
  if (isCharacter(holder) && !(wasSecret && contents === 'newStash'))
    keepFromTheTable(work.scene.game, holder, holder.items)
  const gear = parts.flatMap((part) => part.items.flatMap((item) => (item.container?.fixed ? item.contents : [item])))
  // An empty stash would tell the players that something was there.
  const isUnknown = gear.every(({ id, gmOnly }) => gmOnly || work.isSecretIn(work.locate(id).parent.id))
  let remains: string | undefined
  const stash = () =>
    (remains ??= work.addHolder(
      newHolder('stash', { name: `Left by ${holder.name}`.slice(0, LIMITS.name), gmOnly: isUnknown }),
    ).id)
  let fate = gear.length > 0 ? ', with all the gear' : ''
  if (contents !== 'delete' && gear.length > 0) {
    const to = contents === 'newStash' ? stash() : contents.to
    if (parts.includes(work.place(to).holder)) throw new Refusal(`The contents cannot stay in ${holder.name}.`)
    work.totals.releaseFromShops()
    for (const item of gear) work.move(item.id, to)
    fate = `, leaving the gear with ${placeName(work, to)}`
  }
  if (contents !== 'delete' && purse > 0) pay(work, id, wasSecret ? stash() : undefined, purse)
  if (isPanel(holder) && holder.builtBy) {
    const vehicle = work.vehicle(holder.parent ?? '')
    const attachments = vehicle.attachments.filter((part) => part.id !== holder.builtBy)
    work.totals.restate(vehicle, () => (vehicle.attachments = attachments))
  }
  destroyHolder(work, id)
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
