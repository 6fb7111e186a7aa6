<script setup lang="ts">
import type { PlaceView } from '@shared/board'
import { formatNumber } from '@shared/words'
import { useVirtualizer } from '@tanstack/vue-virtual'
import { computed, onMounted, onUpdated, ref, shallowRef, useTemplateRef, watch } from 'vue'
import { runAction } from '../actions'
import { call } from '../api'
import { latestOnly } from '../latest-only'
import { useBoard } from '../stores/board'
import { useSelection } from '../stores/selection'
import ContainerFrame from './ContainerFrame.vue'
import TileButton from './TileButton.vue'

/** A place with too many stacks for a grid. It comes with its first rows, and fetches those that it scrolls to. */
const { place } = defineProps<{ place: PlaceView; holderId: string }>()

const ROW = 22
const PAGE = 40

const board = useBoard()
const selection = useSelection()
const scroller = useTemplateRef('scroller')
const typed = ref('')
const filter = computed(() => `${typed.value} ${board.filter}`.trim())
const fetched = shallowRef<{ from: number; place: PlaceView }>()
const requests = latestOnly()
const stretch = computed(() => fetched.value ?? { from: 0, place })
const virtualizer = useVirtualizer(
  computed(() => ({
    count: stretch.value.place.tileCount,
    getScrollElement: () => scroller.value,
    estimateSize: () => ROW,
    overscan: 4,
  })),
)
const inView = computed(() => virtualizer.value.getVirtualItems())
const rows = computed(() =>
  inView.value.flatMap(({ index, start }) => {
    const tile = stretch.value.place.tiles[index - stretch.value.from]
    return tile ? { index, start, tile } : []
  }),
)
/** Where the stretch that is wanted begins, or nothing while the first rows will do. */
const wanted = computed(() => {
  const [first = 0, last = 0] = [inView.value[0]?.index, inView.value.at(-1)?.index]
  return filter.value || last >= place.tiles.length ? Math.max(0, Math.floor(first / PAGE) - 1) * PAGE : undefined
})

watch([wanted, filter, () => place], ([from, text]) => {
  if (from === undefined) return (requests.cancel(), (fetched.value = undefined))
  // The place may have been deleted since, and its list is then about to go.
  const ask = () => call('place', { id: place.id, from, count: 3 * PAGE, filter: text }).catch(() => undefined)
  return requests.run(ask, (answer) => answer && (fetched.value = { from, place: answer }))
})
watch(filter, () => scroller.value?.scrollTo({ top: 0 }))
watch(
  () => selection.sought,
  (sought) => sought?.placeIds.includes(place.id) && (typed.value = sought.name),
  { immediate: true },
)

/** All at once: measuring each row as it is mounted would lay the page out as many times. */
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
  <div ref="scroller" class="scroller" @select-all.stop="runAction(selectAll)">
    <div :style="{ height: `${virtualizer.getTotalSize()}px` }">
      <div
        v-for="{ index, start, tile } in rows"
        :key="tile.id"
        class="line"
        :data-index="index"
        :style="{ translate: `0 ${start}px` }"
      >
        <ContainerFrame
          v-if="tile.container"
          :tile
          :place="stretch.place"
          :holder-id
          plain
          :tab-stop="index % 8 === 0"
        />
        <TileButton v-else shape="slim" :tile :place="stretch.place" :tab-stop="index % 8 === 0" />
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
  position: relative;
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
