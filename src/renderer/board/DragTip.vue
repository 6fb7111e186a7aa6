<script setup lang="ts">
import { computed } from 'vue'
import { useDrag } from './drag'

const WIDTH = 300
const HEIGHT = 110

const drag = useDrag()
const consequence = computed(() => drag.current)
const translate = computed(() => {
  const { x, y } = drag.pointer
  return `${Math.min(x + 14, innerWidth - WIDTH)}px ${y > innerHeight - HEIGHT ? y - HEIGHT : y + 34}px`
})
</script>

<template>
  <div
    v-if="consequence"
    class="floating tip"
    role="tooltip"
    :style="{ translate, maxWidth: `${WIDTH - 8}px`, borderColor: `var(--${consequence.tone})` }"
  >
    <p v-for="line in consequence.lines" :key="line">{{ line }}</p>
  </div>
</template>

<style scoped>
.tip {
  position: fixed;
  top: 0;
  left: 0;
  z-index: 10;
  padding: 6px 10px;
  font-size: 12px;
  pointer-events: none;
}

p:first-child {
  font-weight: 600;
}
</style>
