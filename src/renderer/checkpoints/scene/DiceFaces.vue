<script setup lang="ts">
import type { ShownDice } from '@main/contract'
import DiceSymbol from '../../components/DiceSymbol.vue'

/** Each face is as large as twice the text around it. */
defineProps<{ faces: ShownDice['faces'] }>()
</script>

<template>
  <span class="row wrap faces" aria-hidden="true">
    <span v-for="(face, at) in faces" :key="at" class="face" :style="{ animationDelay: `${at * 40}ms` }">
      <template v-if="face && 'number' in face">{{ face.number }}</template>
      <DiceSymbol v-else-if="face" :symbol="face.symbol" />
    </span>
  </span>
</template>

<style scoped>
.faces {
  gap: 0.3em;
}

.face {
  display: grid;
  place-content: center;
  min-width: 2em;
  height: 2em;
  padding: 0 0.3em;
  border: 1px solid var(--control-line);
  border-radius: 0.4em;
  background: light-dark(var(--well), #e9ecf2);
  color: #1a202c;
  font-weight: 700;
}

svg {
  width: 1em;
  height: 1em;
}

@media (prefers-reduced-motion: no-preference) {
  .face {
    animation: tumble 0.35s ease-out backwards;
  }
}

@keyframes tumble {
  from {
    rotate: -140deg;
    scale: 0;
  }
}
</style>
