import type { GearSource, Review } from '@main/contract'
import { computed } from 'vue'
import { act } from '../act'
import { call } from '../api'
import type { ItemDraft } from '../editors/item-draft'
import { openDialog } from '../stores/dialogs'
import { useQuery } from '../use-query'
import { useCopiesOffer } from './copies-offer'
import type { EntryList } from './use-entry-list'

export const newEntry = (name = ''): Promise<void> =>
  openDialog(import('../editors/ItemDialog.vue'), {
    title: 'New catalogue entry',
    fields: { name },
    entry: true,
    save: (item) => call('createEntry', item),
  })

/** What can be done to the selected rows, each with its key. */
export function useEntryActions(source: GearSource, list: EntryList) {
  const copies = useCopiesOffer()
  const ids = computed(() => [...list.selected])
  const onlyId = () => (ids.value.length === 1 ? ids.value[0] : undefined)
  const asked = (id = onlyId()) => (id === undefined ? undefined : { source, id })
  const { data: only } = useQuery('entryDetails', () => asked())

  const review = async (changes: Omit<Review, 'source' | 'ids'>) =>
    copies.make(await act('reviewEntries', { ...changes, source, ids: ids.value }))

  /** Asked afresh, as a key can follow a click before the panel has caught up. */
  const details = () => act('entryDetails', { source, id: onlyId() ?? '' })

  async function edit() {
    const { id = '', fields } = (await details()) ?? {}
    const entry = source === 'catalogue'
    const save = async (item: ItemDraft, force: boolean) =>
      entry
        ? copies.make(await call('editEntry', { id, item, was: fields }))
        : call('editItem', { id, item, was: fields }, { force })
    if (fields)
      await openDialog(import('../editors/ItemDialog.vue'), { title: `Edit ${fields.name}`, fields, entry, save })
  }

  async function give() {
    const { row } = (await details()) ?? {}
    if (row) await openDialog(import('./GiveDialog.vue'), { entry: row })
  }

  async function confirm() {
    const next = ids.value.length === 1 ? list.rowAt(list.cursor + 1)?.id : undefined
    await review({ confirm: true })
    await list.stepTo(next)
  }

  const actions = computed(() => {
    const [some, one] = [ids.value.length > 0, ids.value.length === 1]
    const isBuiltIn = only.value?.builtIn && one
    const remove = {
      key: 'Delete',
      label: isBuiltIn ? 'Reset' : 'Delete',
      enabled: isBuiltIn ? only.value?.edited : some,
      run: () => act('deleteEntries', { ids: ids.value }),
    }
    return [
      ...(source === 'catalogue' ? [{ key: 'G', label: 'Give to…', enabled: one, run: give }] : []),
      { key: 'Enter', label: 'Edit…', enabled: one, run: edit },
      { key: 'C', label: 'Confirm estimates', enabled: some, run: confirm },
      ...(source === 'catalogue' ? [remove] : []),
    ]
  })

  return { only, actions, review, edit }
}
