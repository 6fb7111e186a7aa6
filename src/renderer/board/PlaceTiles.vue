<script setup lang="ts">
import type { PlaceView, Tile } from '@shared/board'
import { computed, defineAsyncComponent } from 'vue'
import ContainerFrame from './ContainerFrame.vue'
import { useDrag } from './drag'
import TileButton from './TileButton.vue'
import { providePlace } from './tile-place'

const { place, plain } = defineProps<{ place: PlaceView; holderId: string; plain?: boolean }>()

const LongList = defineAsyncComponent(() => import('./LongList.vue'))

const drag = useDrag()
providePlace(() => place)

/** A part of the character with nothing in it, such as "Under clothes", is of use only as somewhere to drop. */
const isVacant = ({ fixed, inside }: Tile) => fixed && inside?.tileCount === 0
const tiles = computed(() => {
  const { vacant = [], others = [] } = Object.groupBy(place.tiles, (tile) => (isVacant(tile) ? 'vacant' : 'others'))
  return vacant.length > 0 && drag.dragged ? [...others, ...vacant] : others
})
</script>

<template>
  <LongList v-if="place.tileCount > place.tiles.length" v-slot="{ inside }" :place :holder-id
    ><PlaceTiles :place="inside" :holder-id plain
  /></LongList>
  <div v-else-if="tiles.length > 0" class="tiles">
    <template v-for="(tile, at) in tiles" :key="tile.id">
      <ContainerFrame v-if="tile.container" v-slot="{ inside }" :tile :holder-id :tab-stop="at === 0"
        ><PlaceTiles :place="inside" :holder-id :plain
      /></ContainerFrame>
      <TileButton v-else :tile shape="row" :heft="plain ? 0 : tile.heft" :tab-stop="at === 0" />
    </template>
  </div>
</template>

<style scoped>
.tiles {
  display: grid;
  flex: none;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 200px), 1fr));
  align-items: start;
  gap: 2px 4px;
}

.tiles > .frame {
  grid-column: 1 / -1;
}
</style>
