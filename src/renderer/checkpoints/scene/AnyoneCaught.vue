<script setup lang="ts">
import type { Lane } from '@main/contract'
import { percent } from '@shared/words'
import { computed } from 'vue'
import WhyButton from '../../components/WhyButton.vue'
import { toneOf } from '../words'

const { lanes } = defineProps<{ label: string; anyCaught: number; allClean: number; lanes: readonly Lane[] }>()

const outcomes = computed(() => lanes.flatMap(({ outcome }) => outcome ?? []))
const productOf = (term: (outcome: NonNullable<Lane['outcome']>) => string) =>
  outcomes.value.map(term).join(' × ') || '100%'
</script>

<template>
  <span class="figure" role="status">
    {{ label }}
    <WhyButton :label>
      <strong :class="toneOf(anyCaught, 'danger')">{{ percent(anyCaught) }}</strong>
      <template #why>
        <p>Each traveller is rolled for separately, so this is all but the chance that every one gets by:</p>
        <p>100% − {{ productOf(({ caught }) => `(100% − ${percent(caught)})`) }} = {{ percent(anyCaught) }}</p>
        <p>Nobody is even stopped: {{ productOf(({ clean }) => percent(clean)) }} = {{ percent(allClean) }}</p>
      </template>
    </WhyButton>
  </span>
</template>

<style scoped>
.figure {
  flex: none;
  padding: 0 4px;
  white-space: nowrap;
}

strong {
  font-size: 19px;
}

p {
  padding: 0 6px;
}
</style>
