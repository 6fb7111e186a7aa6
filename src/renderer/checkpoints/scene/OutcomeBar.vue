<script setup lang="ts">
import type { Lane } from '@main/contract'

defineProps<{ outcome: Lane['outcome'] }>()

const FATES = ['clean', 'stopped', 'caught'] as const
</script>

<template>
  <span class="bar" aria-hidden="true">
    <span v-for="fate in FATES" :key="fate" :class="fate" :style="{ width: `${100 * (outcome?.[fate] ?? 0)}%` }" />
  </span>
</template>

<style scoped>
.bar {
  display: flex;
  height: 10px;
  border-radius: 5px;
  background: var(--raised);
  overflow: hidden;
}

.clean {
  background: var(--meter-free);
}

.stopped {
  background: var(--meter-over);
}

.caught {
  background: var(--meter-lost);
}

@media (prefers-reduced-motion: no-preference) {
  .bar > span {
    transition: width 0.35s ease-out;
  }
}
</style>
