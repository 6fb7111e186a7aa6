<script setup lang="ts">
import type { PlaceView } from '@shared/board'
import PlaceFigure from './PlaceFigure.vue'
import { useGauge } from './use-gauge'

/** Shows a place's verdict and load under its name or, during a drag, what the drop would make of them. */
const { place } = defineProps<{ place: PlaceView }>()

const { after, refusal, verdict } = useGauge(() => place)
</script>

<template>
  <div class="breaks standing">
    <div class="row gap-4">
      <span v-if="refusal || verdict" class="grow" :class="refusal ? 'danger' : verdict?.tone">{{
        refusal ?? verdict?.brief ?? verdict?.text
      }}</span>
      <span v-else class="grow quiet">{{ place.features[0] }}</span>
      <PlaceFigure class="quiet" :place :after />
    </div>
    <p class="quiet">{{ place.features.slice(place.verdict ? 0 : 1).join(' · ') }}</p>
  </div>
</template>

<style scoped>
.standing {
  padding: 0 3px 1px;
  line-height: 1.25;
}

.row {
  align-items: start;
}
</style>
