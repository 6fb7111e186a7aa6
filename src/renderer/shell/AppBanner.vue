<script setup lang="ts">
defineProps<{ tone: 'accent' | 'warning' | 'danger' }>()
</script>

<template>
  <div class="banner row breaks" :class="`wash-${tone}`" :style="{ borderColor: `var(--${tone})` }"><slot /></div>
</template>

<style scoped>
.banner {
  flex: none;
  margin: 0 12px 8px;
  padding: 5px 6px 5px 12px;
  border: 1px solid;
  border-radius: var(--radius);
}
</style>
