import type { RosterEntry } from '@main/contract'
import type { HolderKind } from '@shared/model'
import { act } from '../actions'
import { call, type Input } from '../api'
import { followTiles } from '../board/tile-focus'
import { askToConfirm, openPicker } from '../components/shared-dialogs'
import type { Feature } from '../features'
import { useCampaign } from '../stores/campaign'
import { openDialog } from '../stores/dialogs'
import { useInspector } from '../stores/inspector'

export const editItem = (id: string): void => useInspector().open('item', id)

export const editHolder = (id: string): void => useInspector().open('holder', id)

/** The item is added at once, and the GM fills in its figures in the inspector. */
export const newItem = (to: string, name = '', quantity = 1) =>
  act('addItem', { to, item: { name: name || 'New item', quantity }, guessesTags: true }, async ([id = '']) => {
    await followTiles([id])
    useInspector().open('item', id, name ? (useCampaign().game?.measure ?? 'name') : 'name')
  })

/** Picks a trait or an attachment from the catalogue and gives it to `hostId`. A host that is an item lies in `to`. */
export const addModifier = (attachesTo: 'item' | 'vehicle' | 'character', hostId: string, to = hostId): Promise<void> =>
  openPicker({
    title: attachesTo === 'character' ? 'Give a trait' : 'Fit an attachment',
    label: 'Which',
    placeholder: 'Search the catalogue',
    hint:
      attachesTo === 'character'
        ? 'To write one of your own, use “Write one” in the character’s details.'
        : 'To fit one that somebody has, drag it onto its host.',
    search: async (text) =>
      (await call('findGear', { text, attachesTo })).entries.map(({ id, name, icon, facts }) => ({
        key: id,
        name,
        icon,
        detail: facts.join('; '),
        run: () => call('addFromCatalogue', { entryId: id, to, onto: hostId }),
      })),
  })

export function deleteHolder({ id, name }: RosterEntry): Promise<void> {
  const { stashes, vehicles, characters } = useCampaign()
  const others = [...stashes, ...vehicles, ...characters].filter((other) => other.id !== id)
  return askToConfirm<Input<'deleteHolder'>['contents']>({
    title: `Delete ${name}`,
    label: 'Where do the contents go?',
    submitLabel: 'Delete',
    options: [
      ['newStash', 'Into a new stash'],
      ...others.map((other) => [{ to: other.id }, other.name] as const),
      ['delete', 'Nowhere: delete them too'],
    ],
    initial: 'newStash',
    hint: (contents) =>
      contents === 'delete'
        ? undefined
        : 'Money goes to the party’s purse. What the players did not know of stays GM only.',
    submit: (contents) => call('deleteHolder', { id, contents }),
  })
}

export async function newHolder(kind: HolderKind, vehicleId?: string): Promise<void> {
  const blank = await call('blankHolder', { kind })
  if (vehicleId) blank.fields.name = `Panel ${useCampaign().panelsOf(vehicleId).length + 1}`
  await openDialog(import('./HolderDialog.vue'), { blank, vehicleId })
}

export default {
  commands: {
    newCharacter: () => newHolder('character'),
    newVehicle: () => newHolder('vehicle'),
    newStash: () => newHolder('stash'),
    settings: () => openDialog(import('./SettingsDialog.vue'), {}),
  },
} satisfies Feature
