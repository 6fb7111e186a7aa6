<script setup lang="ts">
import type { PlaceView } from '@shared/board'
import { computed } from 'vue'
import { useSelection } from '../stores/selection'
import OpenContainer from './OpenContainer.vue'

const { place } = defineProps<{ place: PlaceView; holderId: string; columns: number }>()

const selection = useSelection()
const open = computed(() =>
  place.tiles.filter((tile) => tile.look === 'container' && !tile.shownBelow && selection.unfolded.get(tile.id)),
)
</script>

<template>
  <OpenContainer v-for="{ id } in open" :id :key="id" :holder-id :columns />
</template>
