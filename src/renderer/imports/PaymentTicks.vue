<script setup lang="ts">
import { ticksAnswer, ticksIn, type CatchUpRow } from '@shared/catch-up'
import { computed } from 'vue'

const { payments, answer = undefined } = defineProps<{ payments: Required<CatchUpRow>['payments']; answer?: string }>()
const emit = defineEmits<{ answer: [ticks: string] }>()

/** The GM's ticks show at once, before the preview has been worked out again. */
const ticked = computed(() => {
  const given = ticksIn(answer)
  return given?.length === payments.ticks.length ? given : payments.ticks.map(({ isTicked }) => isTicked)
})
</script>

<template>
  <div class="payments small" role="group" aria-label="Payments that their figure lacks">
    <p class="quiet">Tick the payments that their figure lacks:</p>
    <div class="list">
      <label v-for="({ label, figure }, at) in payments.ticks" :key="at">
        <input
          type="checkbox"
          :checked="ticked[at]"
          @change="emit('answer', ticksAnswer(ticked.with(at, !ticked[at])))"
        />
        <strong>{{ figure }}</strong>
        <span class="breaks">{{ label }}</span>
      </label>
    </div>
    <p v-if="payments.rest" class="quiet">{{ payments.rest }}</p>
  </div>
</template>

<style scoped>
.payments {
  padding-bottom: 4px;
}

.list {
  display: grid;
  grid-template-columns: auto auto 1fr;
  gap: 2px 8px;
  max-height: 220px;
  margin: 3px 0;
  overflow-y: auto;
}

label {
  display: grid;
  grid-column: 1 / -1;
  grid-template-columns: subgrid;
  align-items: center;
}

strong {
  text-align: right;
  font-variant-numeric: tabular-nums;
}
</style>
