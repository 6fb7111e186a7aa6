import type { HolderKind } from '@shared/model'
import { act } from '../act'
import { call } from '../api'
import type { Feature } from '../features'
import { useCampaign } from '../stores/campaign'
import { openDialog } from '../stores/dialogs'

export async function editItem(id: string): Promise<void> {
  const details = await act('itemDetails', { id })
  if (!details) return
  const { fields } = details
  await openDialog(import('./ItemDialog.vue'), {
    title: `Edit ${fields.name}`,
    fields,
    save: (item, force) => call('editItem', { id, item, was: fields }, { force }),
  })
}

export const newItem = (to: string, name = '', quantity = 1): Promise<void> =>
  openDialog(import('./ItemDialog.vue'), {
    title: 'New item',
    fields: { name, quantity },
    save: (item, force) => call('addItem', { to, item }, { force }),
  })

export async function editHolder(id: string): Promise<void> {
  const holder = await act('holderDetails', { id })
  if (holder) await openDialog(import('./HolderDialog.vue'), { id, holder })
}

/** `other` is a character outside the party. */
export async function newHolder(kind: HolderKind | 'other', vehicleId?: string): Promise<void> {
  const holder = await call('blankHolder', { kind: kind === 'other' ? 'character' : kind })
  if (holder.kind === 'character') holder.fields.party = kind !== 'other'
  if (vehicleId) holder.fields.name = `Panel ${useCampaign().panelsOf(vehicleId).length + 1}`
  await openDialog(import('./HolderDialog.vue'), { holder, vehicleId })
}

export default {
  commands: {
    newCharacter: () => newHolder('character'),
    newVehicle: () => newHolder('vehicle'),
    newStash: () => newHolder('stash'),
    settings: () => openDialog(import('./SettingsDialog.vue'), {}),
  },
} satisfies Feature
