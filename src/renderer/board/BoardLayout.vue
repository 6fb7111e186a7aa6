<script setup lang="ts">
defineProps<{ cardWidth: number; railLabel: string }>()
</script>

<template>
  <div class="board">
    <div class="stack side">
      <div class="row wrap tools"><slot name="tools" /></div>
      <div class="cards" :style="{ '--card-width': `${cardWidth}px` }"><slot /></div>
      <slot name="empty" />
    </div>
    <aside class="stack side" :aria-label="railLabel"><slot name="rail" /></aside>
  </div>
</template>

<style scoped>
.board {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 262px;
  grid-template-rows: 100%;
  gap: 10px;
  height: 100%;
}

.side {
  position: relative;
  gap: 6px;
  padding-bottom: 8px;
  overflow: hidden auto;
}

.tools {
  gap: 4px;
  font-size: 12px;
}

.cards {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(var(--card-width), 1fr));
  gap: 8px;
}
</style>
