<script setup lang="ts">
import type { PlaceView } from '@shared/board'
import WhyButton from '../components/WhyButton.vue'
import PlaceLines from './PlaceLines.vue'

defineProps<{ place: PlaceView }>()
</script>

<template>
  <WhyButton :label="`Why ${place.fill}: ${place.name}`">
    {{ place.fill }}
    <template #why><PlaceLines :id="place.id" /></template>
  </WhyButton>
</template>
