import type { RosterEntry } from '@main/contract'
import type { HolderView } from '@shared/board'
import { act } from '../actions'
import { FEATURES } from '../all-features'
import { addModifier, deleteHolder, editHolder, newHolder, newItem } from '../editors/feature'
import { useCampaign } from '../stores/campaign'
import { openDialog } from '../stores/dialogs'
import type { MenuEntry } from '../stores/menu'
import { useSelection } from '../stores/selection'
import { useView } from '../stores/view'
import { pickPlaceToMoveTo } from './place-picker'

const ORDERS = [
  [undefined, 'Large things first'],
  ['kind', 'By kind'],
  ['name', 'By name'],
  ['weight', 'By weight'],
] as const

function arranging({ id, party }: RosterEntry): MenuEntry[] {
  const { sort, list } = useCampaign().views.get(id) ?? {}
  const arrange = (fields: Pick<HolderView, 'sort' | 'list'>) =>
    act('editHolder', { id, fields: { sort, list, ...fields }, was: { sort, list } })
  return [
    ...ORDERS.map(([order, label], at) => ({
      label,
      apart: at === 0,
      checked: sort === order,
      run: () => arrange({ sort: order }),
    })),
    { label: 'As a plain list', checked: list === true, run: () => arrange({ list: list ? undefined : true }) },
    ...(party ? [{ label: 'Fold the column', run: () => useSelection().unfolded.set(id, false) }] : []),
  ]
}

export function holderMenu(holder: RosterEntry): MenuEntry[] {
  if (useView().readOnly) return []
  const { id, name, kind, parentId } = holder
  const carrying: MenuEntry[] = [
    {
      label: kind === 'vehicle' ? 'Ride in a hold…' : 'Be carried by…',
      run: () => pickPlaceToMoveTo([{ id, name, kind: 'being', quantity: 1 }]),
    },
    ...(parentId ? [{ label: 'Put down', run: () => act('putDown', { id }) }] : []),
  ]
  return [
    { label: 'Add from the catalogue…', run: () => openDialog(import('../palette/PaletteDialog.vue'), { to: id }) },
    { label: 'New item…', run: () => newItem(id) },
    ...(kind === 'character' || kind === 'vehicle'
      ? [{ label: kind === 'vehicle' ? 'Fit an attachment…' : 'Give a trait…', run: () => addModifier(kind, id) }]
      : []),
    ...(kind === 'vehicle' ? [{ label: 'New smuggling panel…', run: () => newHolder('panel', id) }] : []),
    ...FEATURES.flatMap((feature) => feature.holderMenu?.(holder) ?? []),
    ...(kind === 'character' || kind === 'vehicle' ? carrying : []),
    ...arranging(holder),
    { label: 'Details', apart: true, run: () => editHolder(id) },
    { label: 'Duplicate', run: () => act('duplicateHolder', { id }) },
    { label: 'Delete…', run: () => deleteHolder(holder) },
  ]
}
