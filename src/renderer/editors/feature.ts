import type { HolderKind } from '@shared/model'
import { act } from '../act'
import { call } from '../api'
import { followTiles } from '../board/tile-focus'
import type { Feature } from '../features'
import { useCampaign } from '../stores/campaign'
import { openDialog } from '../stores/dialogs'
import { useInspector } from '../stores/inspector'

export const editItem = (id: string): void => useInspector().open('item', id)

export const editHolder = (id: string): void => useInspector().open('holder', id)

/** It is added at once, and its figures are filled in where it stands. */
export async function newItem(to: string, name = '', quantity = 1): Promise<void> {
  const [id] = (await act('addItem', { to, item: { name: name || 'New item', quantity } })) ?? []
  if (!id) return
  await followTiles([id])
  useInspector().open('item', id, name ? (useCampaign().game?.measure ?? 'name') : 'name')
}

/** `to` is where an item that is to be the host lies. */
export const addModifier = (attachesTo: 'item' | 'vehicle' | 'character', hostId: string, to = hostId): Promise<void> =>
  openDialog(import('../inspector/ModifierDialog.vue'), { attachesTo, hostId, to })

export async function newHolder(kind: HolderKind, vehicleId?: string): Promise<void> {
  const holder = await call('blankHolder', { kind })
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
