<script setup lang="ts">
import type { PlaceView } from '@shared/board'
import { formatNumber } from '@shared/words'
import { computed } from 'vue'
import WhyButton from '../components/WhyButton.vue'
import PlaceLines from './PlaceLines.vue'

const { place } = defineProps<{ place: PlaceView }>()

const words = computed(() => {
  const used = formatNumber(place.used)
  if (place.measure === 'weight') return `${used} kg`
  if (place.limit === undefined) return used
  return place.measure === 'bulk'
    ? `Bulk ${used} of ${formatNumber(place.limit)}`
    : `${used} / ${formatNumber(place.limit)}`
})
</script>

<template>
  <WhyButton :label="`Why ${words}: ${place.name}`">
    {{ words }}
    <template #why><PlaceLines :id="place.id" /></template>
  </WhyButton>
</template>
