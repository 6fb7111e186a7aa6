<script setup lang="ts">
import type { PlaceView, Tile } from '@shared/board'
import { computed, defineAsyncComponent } from 'vue'
import ContainerFrame from './ContainerFrame.vue'
import TileButton from './TileButton.vue'

const { place, plain } = defineProps<{ place: PlaceView; holderId: string; plain?: boolean }>()

const LongList = defineAsyncComponent(() => import('./LongList.vue'))

/** A tile is compact if its name fits two short lines and it has nothing to show under the name. */
const isCompact = (tile: Tile | undefined) =>
  tile?.heft === 'medium' &&
  !(
    tile.container ||
    tile.owner ||
    tile.fitted ||
    tile.cumbersome ||
    tile.face ||
    tile.charges ||
    tile.consumable ||
    tile.power ||
    tile.soldBy ||
    tile.job
  ) &&
  (tile.badge?.length ?? 0) <= 2 &&
  tile.name.length <= 24 &&
  !/[^\s-]{13}/.test(tile.name)

/** These tiles are drawn at half width, as two compact neighbours stand side by side. */
const halves = computed(() => {
  const paired = new Set<Tile>()
  place.tiles.forEach((tile, at) => {
    const next = place.tiles[at + 1]
    if (!plain && next && !paired.has(tile) && isCompact(tile) && isCompact(next)) paired.add(tile).add(next)
  })
  return paired
})
</script>

<template>
  <LongList v-if="place.tileCount > place.tiles.length" v-slot="{ inside }" :place :holder-id
    ><PlaceTiles :place="inside" :holder-id plain
  /></LongList>
  <div v-else-if="place.tiles.length > 0" class="tiles">
    <template v-for="(tile, at) in place.tiles" :key="tile.id">
      <ContainerFrame v-if="tile.container" v-slot="{ inside }" :tile :place :holder-id :tab-stop="at === 0"
        ><PlaceTiles :place="inside" :holder-id :plain
      /></ContainerFrame>
      <TileButton
        v-else
        :tile
        :place
        :shape="plain || tile.soldBy ? 'slim' : halves.has(tile) ? 'half' : tile.heft"
        :tab-stop="at === 0"
      />
    </template>
  </div>
</template>

<style scoped>
.tiles {
  --across: 2;
  display: grid;
  flex: none;
  grid-template-columns: repeat(var(--across), minmax(0, 1fr));
  gap: 2px 3px;
}

.tiles > * {
  grid-column: span 2;
}

.tiles > .half {
  grid-column: span 1;
}

.tiles > .frame {
  grid-column: 1 / -1;
}

@container (width < 168px) {
  .tiles > .half {
    grid-column: span 2;
  }
}

@container (width > 420px) {
  .tiles {
    --across: 4;
  }
}

@container (width > 630px) {
  .tiles {
    --across: 6;
  }
}

@container (width > 840px) {
  .tiles {
    --across: 8;
  }
}
</style>
