import type { GearSource, Review } from '@main/contract'
import { computed, watch } from 'vue'
import { act } from '../actions'
import { call } from '../api'
import { pickPlace } from '../board/place-picker'
import { useInspector } from '../stores/inspector'
import { useQuery } from '../use-query'
import { useCopiesOffer } from './copies-offer'
import type { EntryList } from './use-entry-list'

export const newEntry = (name = '') =>
  act('createEntry', { name: name || 'New entry' }, (id) => useInspector().open('entry', id))

/** Lists what can be done to the selected rows, each action with its key. */
export function useEntryActions(source: GearSource, list: EntryList) {
  const copies = useCopiesOffer()
  const ids = computed(() => [...list.selected])
  const onlyId = () => (ids.value.length === 1 ? ids.value[0] : undefined)
  const asked = (id = onlyId()) => (id === undefined ? undefined : { source, id })
  const { data: only } = useQuery('entryDetails', () => asked())

  const review = (changes: Omit<Review, 'source' | 'ids'>) =>
    act('reviewEntries', { ...changes, source, ids: ids.value }, copies.make)

  const inspector = useInspector()
  const of = source === 'catalogue' ? 'entry' : 'item'
  const edit = (id = onlyId()) => id && inspector.open(of, id)
  watch(onlyId, (id) => id && inspector.follow(of, id))

  /** The entry is fetched afresh, as a key can follow a click before the panel has caught up. */
  const give = () =>
    act('entryDetails', { source, id: onlyId() ?? '' }, ({ row: { id, name } }) =>
      pickPlace({
        title: `Give ${name} to…`,
        label: 'To whom',
        quantity: { initial: 1 },
        what: { entryId: id },
        put: (to, quantity) => call('addFromCatalogue', { entryId: id, quantity, to }),
      }),
    )

  async function confirm() {
    const next = ids.value.length === 1 ? list.rowAt(list.cursor + 1)?.id : undefined
    if (await review({ confirm: true })) await list.stepTo(next)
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
      { key: 'Enter', label: 'Details', enabled: one, run: () => edit() },
      { key: 'C', label: 'Confirm estimates', enabled: some, run: confirm },
      ...(source === 'catalogue' ? [remove] : []),
    ]
  })

  return { only, actions, review, edit }
}
