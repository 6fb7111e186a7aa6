<script setup lang="ts">
import { percent } from '@shared/words'
import WhyButton from '../components/WhyButton.vue'
import { toneOf } from './words'

interface Row {
  clean: number
  caught: number
}

const { rows } = defineProps<{ anyCaught: number; allClean: number; rows: readonly Row[] }>()

const productOf = (term: (row: Row) => string) => rows.map(term).join(' × ') || '100%'
</script>

<template>
  <div class="row baseline headline" role="status">
    <span class="figure">
      Anyone caught
      <WhyButton label="Anyone caught">
        <strong :class="toneOf(anyCaught, 'danger')">{{ percent(anyCaught) }}</strong>
        <template #why>
          <p>Each traveller is rolled for separately, so this is all but the chance that every one gets by:</p>
          <p>100% − {{ productOf(({ caught }) => `(100% − ${percent(caught)})`) }} = {{ percent(anyCaught) }}</p>
        </template>
      </WhyButton>
    </span>
    <span class="figure">
      All clean
      <WhyButton label="All clean">
        <strong :class="{ fine: allClean >= 0.5 }">{{ percent(allClean) }}</strong>
        <template #why>
          <p>Each traveller is rolled for separately, so their chances of being clean multiply:</p>
          <p>{{ productOf(({ clean }) => percent(clean)) }} = {{ percent(allClean) }}</p>
        </template>
      </WhyButton>
    </span>
  </div>
</template>

<style scoped>
.headline {
  flex: none;
  gap: 16px;
  padding: 0 6px;
}

.figure {
  flex: none;
  white-space: nowrap;
}

strong {
  font-size: 17px;
}

p {
  padding: 0 6px;
}
</style>
