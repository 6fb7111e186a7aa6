<script setup lang="ts">
import type { PlaceView } from '@shared/board'
import { computed } from 'vue'
import WhyButton from '../components/WhyButton.vue'
import { fillWords } from './place-words'
import PlaceLines from './PlaceLines.vue'

const { place } = defineProps<{ place: PlaceView }>()

const words = computed(() => fillWords(place))
</script>

<template>
  <WhyButton :label="`Why ${words}: ${place.name}`">
    {{ words }}
    <template #why><PlaceLines :id="place.id" /></template>
  </WhyButton>
</template>
