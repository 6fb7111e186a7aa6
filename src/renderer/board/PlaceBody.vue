<script setup lang="ts">
import type { PlaceView } from '@shared/board'
import { computed, defineAsyncComponent } from 'vue'
import ListedTile from './ListedTile.vue'
import OpenContainers from './OpenContainers.vue'
import PlaceGrid from './PlaceGrid.vue'

const { place } = defineProps<{ place: PlaceView; holderId: string; columns: number }>()

const LongList = defineAsyncComponent(() => import('./LongList.vue'))
const listed = computed(() => place.tiles.filter((tile) => !tile.fixed))
</script>

<template>
  <LongList v-if="place.tileCount > place.tiles.length" :id="place.id" :holder-id :columns />
  <template v-else>
    <div v-if="place.measure === 'weight'" class="stack list">
      <ListedTile v-for="(tile, index) in listed" :key="tile.id" :place :tile :tab-stop="index === 0" />
    </div>
    <PlaceGrid v-else :place :columns />
    <OpenContainers :place :holder-id :columns />
  </template>
</template>

<style scoped>
.list {
  gap: 2px;
}
</style>
