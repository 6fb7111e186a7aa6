<script setup lang="ts">
import { GEAR_KINDS, type PlaceView } from '@shared/board'
import { formatNumber } from '@shared/words'
import { computed, onMounted, onUpdated, shallowRef, useTemplateRef, watch } from 'vue'
import { runAction } from '../actions'
import { call } from '../api'
import { useVirtualList } from '../components/use-virtual-list'
import { useFilterText } from '../kept-panes'
import { latestOnly } from '../latest-only'
import { useBoard } from '../stores/board'
import { useSelection } from '../stores/selection'
import ContainerFrame from './ContainerFrame.vue'
import TileButton from './TileButton.vue'
import { providePlace } from './tile-place'

/** Lists a place that has too many stacks for a grid. `place` has the first rows, and the rest are fetched on demand. */
const { place } = defineProps<{ place: PlaceView; holderId: string }>()

defineSlots<{ default(props: { inside: PlaceView }): unknown }>()

const ROW = 22
const PAGE = 40

const board = useBoard()
const selection = useSelection()
const scroller = useTemplateRef('scroller')
const typed = useFilterText()
const filter = computed(() => `${typed.value} ${board.filter}`.trim())
const fetched = shallowRef<{ from: number; place: PlaceView }>()
const requests = latestOnly()
const shown = computed(() => fetched.value ?? { from: 0, place })
providePlace(() => shown.value.place)
const virtualizer = useVirtualList(() => ({
  count: shown.value.place.tileCount,
  getScrollElement: () => scroller.value,
  estimateSize: () => ROW,
  overscan: 4,
}))
const inView = computed(() => virtualizer.value.getVirtualItems())
const rows = computed(() =>
  inView.value.flatMap(({ index, start }) => {
    const tile = shown.value.place.tiles[index - shown.value.from]
    const above = shown.value.place.tiles[index - shown.value.from - 1]
    const heading =
      tile?.soldBy && tile.look && (index === 0 || (above && above.look !== tile.look)) && GEAR_KINDS[tile.look]
    return tile ? { index, start, tile, heading } : []
  }),
)
/** The index of the first row to fetch. It is `undefined` while the rows that came with `place` are enough. */
const fetchFrom = computed(() => {
  const [first = 0, last = 0] = [inView.value[0]?.index, inView.value.at(-1)?.index]
  return filter.value || last >= place.tiles.length ? Math.max(0, Math.floor(first / PAGE) - 1) * PAGE : undefined
})

watch([fetchFrom, filter, () => place], ([from, text]) => {
  if (from === undefined) return (requests.cancel(), (fetched.value = undefined))
  // The place may have been deleted since, and its list is then about to go.
  const ask = () => call('place', { id: place.id, from, count: 3 * PAGE, filter: text }).catch(() => undefined)
  return requests.run(ask, (answer) => answer && (fetched.value = { from, place: answer }))
})
// Scrolling lays the page out, even where there is no way to go.
watch(filter, () => virtualizer.value.scrollOffset && scroller.value?.scrollTo({ top: 0 }))
watch(
  () => selection.sought,
  (sought) => sought?.placeIds.includes(place.id) && (typed.value = sought.name),
  { immediate: true },
)

/** Measures all the rows together, as measuring each when it is mounted would lay the page out once for every row. */
function measure() {
  for (const row of scroller.value?.querySelectorAll(':scope > * > .line') ?? []) virtualizer.value.measureElement(row)
  virtualizer.value.measureElement(null)
}

onMounted(measure)
onUpdated(measure)

async function selectAll() {
  const all = await call('place', { id: place.id, count: place.tileCount, filter: filter.value })
  selection.select(all.tiles.filter((tile) => tile.kind !== 'extra' && !tile.fixed))
}
</script>

<template>
  <input
    v-model="typed"
    type="search"
    :aria-label="`Filter ${place.name}`"
    :placeholder="`Filter ${formatNumber(place.tileCount)} stacks`"
  />
  <div ref="scroller" class="scroll scroller" @select-all.stop="runAction(selectAll)">
    <div :style="{ height: `${virtualizer.getTotalSize()}px` }">
      <div
        v-for="{ index, start, tile, heading } in rows"
        :key="tile.id"
        class="line"
        :data-index="index"
        :style="{ translate: `0 ${start}px` }"
      >
        <h3 v-if="heading" class="shelf-heading">{{ heading }}</h3>
        <ContainerFrame v-if="tile.container" v-slot="{ inside }" :tile :holder-id :tab-stop="index % 8 === 0"
          ><slot :inside
        /></ContainerFrame>
        <TileButton v-else shape="row" :tile :tab-stop="index % 8 === 0" />
      </div>
    </div>
  </div>
</template>

<style scoped>
input[type='search'] {
  flex: none;
  min-height: 24px;
}

.scroller {
  flex: none;
  max-height: min(58vh, 620px);
  overflow: hidden auto;
  overflow-anchor: none;
}

.line {
  position: absolute;
  inset: 0 0 auto;
  padding-bottom: 2px;
}
</style>
