<script setup lang="ts">
import type { NamedFigure } from '@shared/board'
import { formatNumber } from '@shared/words'
import FigureLines from '../components/FigureLines.vue'
import WhyButton from '../components/WhyButton.vue'

defineProps<{ figures: NamedFigure[] }>()
</script>

<template>
  <p v-if="figures.length > 0" class="row wrap now">
    <span class="quiet">With effects:</span>
    <WhyButton v-for="figure in figures" :key="figure.name" :label="`Why ${figure.name} ${figure.total}`">
      {{ figure.name }} {{ formatNumber(figure.total) }}
      <template #why><FigureLines :figures="[figure]" /></template>
    </WhyButton>
  </p>
</template>

<style scoped>
.now {
  gap: 2px 8px;
}
</style>
