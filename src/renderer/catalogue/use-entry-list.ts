import type { Listing } from '@main/contract'
import { computed, reactive, ref, shallowRef, watch } from 'vue'
import { call } from '../api'
import { latestOnly } from '../latest-only'
import { useQuery } from '../use-query'

const PAGE = 50

/** Holds the catalogue's list with its cursor and selection. Only the rows near those in view are fetched. */
export function useEntryList(listing: () => Listing) {
  const firstInView = ref(0)
  const cursor = ref(-1)
  const selected = shallowRef(new Set<string>())
  const selections = latestOnly()
  let anchor = 0

  const start = computed(() => Math.max(0, Math.floor(firstInView.value / PAGE) - 1) * PAGE)
  const { data: page } = useQuery('catalogueRows', () => ({ listing: listing(), start: start.value, count: 4 * PAGE }))
  const total = computed(() => page.value?.total ?? 0)
  const rowAt = (index: number) => page.value?.rows[index - page.value.start]

  async function idsBetween(one: number, other: number): Promise<string[]> {
    const [from, to] = [Math.min(one, other), Math.max(one, other)]
    if (!rowAt(from) || !rowAt(to)) return (await call('catalogueIds', listing())).slice(from, to + 1)
    return Array.from({ length: to - from + 1 }, (_, step) => rowAt(from + step)?.id ?? '')
  }

  async function select(wanted: number, how: 'only' | 'extend' | 'toggle' | 'pass' = 'only') {
    const index = Math.min(Math.max(0, wanted), total.value - 1)
    cursor.value = index
    if (how === 'pass') return
    if (how !== 'extend') anchor = index
    await selections.run(
      async () => new Set(index < 0 ? [] : await idsBetween(anchor, index)),
      (ids) => (selected.value = how === 'toggle' ? selected.value.symmetricDifference(ids) : ids),
    )
  }

  const listedIds = () => call('catalogueIds', listing())

  /** Selects the row with this id, wherever a change has left it. */
  const stepTo = (id: string | undefined) =>
    selections.run(listedIds, (ids) => {
      if (id === undefined || !ids.includes(id)) return
      cursor.value = anchor = ids.indexOf(id)
      selected.value = new Set([id])
    })

  const selectAll = () => selections.run(listedIds, (ids) => (selected.value = new Set(ids)))

  function clear() {
    selections.cancel()
    selected.value = new Set()
    cursor.value = -1
    anchor = 0
  }

  watch(() => JSON.stringify(listing()), clear)
  // A change can take rows out of the list. Those rows must not stay selected where the GM cannot see them.
  watch(total, async () => {
    await selections.idle()
    if (selected.value.size === 0) return
    await selections.run(listedIds, (ids) => {
      const left = selected.value.intersection(new Set(ids))
      if (left.size > 0) selected.value = left
      else void select(cursor.value)
    })
  })

  return reactive({
    firstInView,
    cursor,
    selected,
    total,
    isFetched: computed(() => page.value !== undefined),
    rowAt,
    select,
    selectAll,
    stepTo,
  })
}

export type EntryList = ReturnType<typeof useEntryList>
