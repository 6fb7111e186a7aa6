<script setup lang="ts">
import { useVirtualizer } from '@tanstack/vue-virtual'
import { computed, ref, useTemplateRef, watch } from 'vue'
import { useCampaign } from '../stores/campaign'
import { useSelection } from '../stores/selection'
import { useQuery } from '../use-query'
import ListedTile from './ListedTile.vue'
import OpenContainers from './OpenContainers.vue'

/** A place with too many stacks for a grid. Only the rows in view are on the page. */
const { id, holderId } = defineProps<{ id: string; holderId: string; columns: number }>()

const ROW_HEIGHT = 24
const campaign = useCampaign()
const selection = useSelection()
const { data: place } = useQuery(
  'place',
  () => ({ id }),
  () => campaign.views.get(holderId),
)
const filter = ref('')
const tiles = computed(() => {
  const words = filter.value.trim().toLowerCase()
  const all = place.value?.tiles ?? []
  return words ? all.filter((tile) => tile.name.toLowerCase().includes(words)) : all
})
/** A range or "select all" takes only what the filter shows. */
const shown = computed(() => place.value && { ...place.value, tiles: tiles.value })
const scroller = useTemplateRef('scroller')
const virtualizer = useVirtualizer(
  computed(() => ({
    count: tiles.value.length,
    getScrollElement: () => scroller.value,
    estimateSize: () => ROW_HEIGHT,
    overscan: 3,
  })),
)
const rows = computed(() =>
  virtualizer.value
    .getVirtualItems()
    .flatMap(({ index, start }) => (tiles.value[index] ? [{ tile: tiles.value[index], start }] : [])),
)

watch(
  [() => selection.sought, () => place.value !== undefined],
  ([sought]) => {
    const index = tiles.value.findIndex((tile) => tile.id === sought)
    if (index >= 0) virtualizer.value.scrollToIndex(index, { align: 'center' })
  },
  { flush: 'post' },
)
</script>

<template>
  <input
    v-model="filter"
    type="search"
    :aria-label="`Filter ${place?.name ?? ''}`"
    :placeholder="`Filter ${place?.tileCount ?? ''} stacks`"
  />
  <div ref="scroller" class="scroller">
    <div v-if="shown" class="rows" :style="{ height: `${virtualizer.getTotalSize()}px` }">
      <ListedTile
        v-for="({ tile, start }, index) in rows"
        :key="tile.id"
        :style="{ top: `${start}px` }"
        :place="shown"
        :tile
        :tab-stop="index === Math.min(3, rows.length - 1)"
      />
    </div>
  </div>
  <OpenContainers v-if="place" :place :holder-id :columns />
</template>

<style scoped>
.scroller {
  height: 240px;
  overflow: auto;
  contain: strict;
}

.rows {
  position: relative;
}

.rows > * {
  position: absolute;
  inset-inline: 0;
}
</style>
