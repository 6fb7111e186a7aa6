<script setup lang="ts">
defineProps<{ tone: 'accent' | 'warning' | 'danger' }>()
</script>

<template>
  <div class="banner row" :class="`wash-${tone}`"><slot /></div>
</template>

<style scoped>
.banner {
  flex: none;
  margin: 0 12px 8px;
  padding: 5px 6px 5px 12px;
  border: 1px solid var(--tone);
  border-radius: var(--radius);
  overflow-wrap: anywhere;
}

.wash-accent {
  --tone: var(--accent);
  background: var(--accent-wash);
}

.wash-warning {
  --tone: var(--warning);
  background: var(--warning-wash);
}

.wash-danger {
  --tone: var(--danger);
  background: var(--danger-wash);
}
</style>
