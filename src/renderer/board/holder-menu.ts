import type { RosterEntry } from '@main/contract'
import { act } from '../act'
import { editHolder, newHolder, newItem } from '../editors/feature'
import { FEATURES } from '../features'
import { openDialog } from '../stores/dialogs'
import type { MenuEntry } from '../stores/menu'
import { useView } from '../stores/view'

export function holderMenu(holder: RosterEntry): MenuEntry[] {
  if (useView().readOnly) return []
  const { id, name, kind, parentId } = holder
  const carrying: MenuEntry[] = [
    {
      label: 'Be carried by…',
      run: () => openDialog(import('./MoveDialog.vue'), { things: [{ id, name, kind: 'being', quantity: 1 }] }),
    },
    ...(parentId ? [{ label: 'Put down', run: () => act('putDown', { id }) }] : []),
  ]
  return [
    { label: 'Add from the catalogue…', run: () => openDialog(import('../palette/PaletteDialog.vue'), { to: id }) },
    { label: 'New item…', run: () => newItem(id) },
    ...(kind === 'vehicle' ? [{ label: 'New smuggling panel…', run: () => newHolder('panel', id) }] : []),
    ...FEATURES.flatMap((feature) => feature.holderMenu?.(holder) ?? []),
    ...(kind === 'character' ? carrying : []),
    { label: 'Edit…', apart: true, run: () => editHolder(id) },
    { label: 'Duplicate', run: () => act('duplicateHolder', { id }) },
    { label: 'Delete…', run: () => openDialog(import('../editors/DeleteHolderDialog.vue'), { holder }) },
  ]
}
