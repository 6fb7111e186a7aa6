import type { RosterEntry } from '@main/contract'
import { act } from '../actions'
import { FEATURES } from '../all-features'
import { addModifier, deleteHolder, editHolder, newHolder, newItem } from '../editors/feature'
import { openDialog } from '../stores/dialogs'
import type { MenuEntry } from '../stores/menu'
import { useSelection } from '../stores/selection'
import { useView } from '../stores/view'
import { pickPlaceToMoveTo } from './place-picker'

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
    { label: 'Add gear…', run: () => openDialog(import('../palette/PaletteDialog.vue'), { to: id }) },
    { label: 'New item…', run: () => newItem(id) },
    ...(kind === 'character' || kind === 'vehicle'
      ? [{ label: kind === 'vehicle' ? 'Fit an attachment…' : 'Give a trait…', run: () => addModifier(kind, id) }]
      : []),
    ...(kind === 'vehicle' ? [{ label: 'New smuggling panel…', run: () => newHolder('panel', id) }] : []),
    ...FEATURES.flatMap((feature) => feature.holderMenu?.(holder) ?? []),
    ...(kind === 'character' || kind === 'vehicle' ? carrying : []),
    ...(holder.party ? [{ label: 'Fold the column', run: () => useSelection().unfolded.set(id, false) }] : []),
    { label: 'Details', apart: true, run: () => editHolder(id) },
    { label: 'Duplicate', run: () => act('duplicateHolder', { id }) },
    { label: 'Delete…', run: () => deleteHolder(holder) },
  ]
}
