<script setup lang="ts">
import type { Gauge, PlaceView } from '@shared/board'
import { formatNumber } from '@shared/words'
import WhyButton from '../components/WhyButton.vue'
import PlaceLines from './PlaceLines.vue'

defineProps<{ place: PlaceView; after?: Gauge }>()
</script>

<template>
  <WhyButton
    class="place-figure"
    :label="place.showing ? `What shows on ${place.name}` : `Why ${place.fill}: ${place.name}`"
  >
    <slot>
      <template v-if="after && after.used !== place.used"
        >{{ formatNumber(place.used) }} → {{ after.fill.replace(/^\D+/, '') }}</template
      >
      <template v-else>{{ place.fill }}</template>
    </slot>
    <template #why>
      <p v-if="place.verdict?.meaning" class="meaning">{{ place.verdict.text }}, {{ place.verdict.meaning }}</p>
      <PlaceLines :id="place.id" />
    </template>
  </WhyButton>
</template>

<style scoped>
.meaning {
  padding: 0 6px;
}
</style>
