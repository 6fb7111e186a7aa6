<script setup lang="ts">
import VirtualRows from '../components/VirtualRows.vue'
import { computed, ref, useTemplateRef, watch } from 'vue'
import { useCampaign } from '../stores/campaign'
import { useSelection } from '../stores/selection'
import { useQuery } from '../use-query'
import ListedTile from './ListedTile.vue'
import OpenContainers from './OpenContainers.vue'

/** A place with too many stacks for a grid. Only the rows in view are on the page. */
const { id, holderId } = defineProps<{ id: string; holderId: string; columns: number }>()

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
const list = useTemplateRef('list')

watch(
  [() => selection.sought, () => place.value !== undefined],
  ([sought]) => {
    const index = tiles.value.findIndex((tile) => tile.id === sought)
    if (index >= 0) list.value?.show(index)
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
  <div class="scroller">
    <VirtualRows v-if="shown" ref="list" v-slot="{ row: tile, index }" :rows="tiles" :height="24">
      <ListedTile :key="tile.id" :style="{ height: '24px' }" :place="shown" :tile :tab-stop="index % 8 === 0" />
    </VirtualRows>
  </div>
  <OpenContainers v-if="place" :place :holder-id :columns />
</template>

<style scoped>
.scroller {
  height: 240px;
  overflow: auto;
  contain: strict;
}
</style>
