<script setup lang="ts">
import type { PlaceView } from '@shared/board'
import { computed } from 'vue'
import { useDrag } from '../stores/drag'

/** How a place stands or, during a drag, what the drop would make of it. */
const { place, otherwise } = defineProps<{ place: PlaceView; otherwise?: string }>()

const drag = useDrag()
const status = computed(() => {
  const consequence = drag.consequences.get(place.id)
  if (consequence) return { text: consequence.brief, tone: consequence.tone }
  return place.verdict ?? { text: place.inSightOnly ? 'In sight only' : otherwise, tone: 'quiet' }
})
</script>

<template>
  <span class="status clip small" :class="status.tone" :title="status.text">{{ status.text }}</span>
</template>
