<script setup lang="ts">
import type { PlaceView, Tile } from '@shared/board'
import TileButton from './TileButton.vue'
import UseButton from './UseButton.vue'

defineProps<{ place: PlaceView; tile: Tile; tabStop: boolean }>()
</script>

<template>
  <div class="row line">
    <TileButton
      shape="listed"
      :tile
      :place-id="place.id"
      :neighbours="place.tiles"
      :show-size="tile.kind !== 'being' || place.measure !== 'weight'"
      :unit="place.measure === 'weight' ? ' kg' : undefined"
      :tab-stop
    />
    <UseButton :tile />
  </div>
</template>

<style scoped>
.line {
  gap: 2px;
}
</style>
