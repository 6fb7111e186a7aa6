<script setup lang="ts">
import { describeMove, type Move } from '@shared/plans'

const vetoed = defineModel<Move[]>({ required: true })
</script>

<template>
  <div v-if="vetoed.length > 0" class="small scroll breaks vetoes" role="group" aria-label="Vetoed">
    <h3>Vetoed</h3>
    <p v-for="(move, index) in vetoed" :key="index">
      <s>{{ describeMove(move) }}</s>{{ ' ' }}
      <button
        type="button"
        class="link"
        :aria-label="`Allow: ${describeMove(move)}`"
        @click="vetoed = vetoed.toSpliced(index, 1)"
      >
        Allow
      </button>
    </p>
  </div>
</template>

<style scoped>
.vetoes {
  flex: none;
  max-height: 130px;
}
</style>
