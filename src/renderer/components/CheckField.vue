<script setup lang="ts">
defineProps<{ label: string; hint?: string; disabled?: boolean }>()

const model = defineModel<boolean>()
</script>

<template>
  <label class="check">
    <input v-model="model" type="checkbox" :disabled />
    <span>
      {{ label }}
      <span v-if="hint" class="hint">{{ hint }}</span>
    </span>
  </label>
</template>

<style scoped>
.check {
  display: flex;
  align-items: start;
  gap: 6px;
  min-width: 0;
  padding: 3px 0;
  overflow-wrap: anywhere;
}

input {
  flex: none;
  margin: 3px 0 0;
}

.hint {
  display: block;
}
</style>
