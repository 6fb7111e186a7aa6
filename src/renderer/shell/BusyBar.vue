<script setup lang="ts">
import { slowCalls } from '../api'
</script>

<template>
  <div v-if="slowCalls.size > 0" class="busy" role="progressbar" aria-label="Working" />
</template>

<style scoped>
/* The compositor moves the bar, so it keeps moving while the page is busy. */
.busy {
  position: fixed;
  z-index: 30;
  top: 0;
  left: 0;
  width: 25%;
  height: 3px;
  background: var(--accent);
  animation: sweep 1s linear infinite alternate;
}

@keyframes sweep {
  to {
    translate: 300%;
  }
}

@media (prefers-reduced-motion) {
  .busy {
    width: 100%;
    animation: none;
  }
}
</style>
