<script setup lang="ts">
defineProps<{ label: string; hint?: string; disabled?: boolean }>()

const model = defineModel<boolean>()
</script>

<template>
  <label class="row gap-6 breaks check">
    <input v-model="model" type="checkbox" :disabled />
    <span>
      {{ label }}
      <span v-if="hint" class="hint block">{{ hint }}</span>
    </span>
  </label>
</template>

<style scoped>
.check {
  align-items: start;
  padding: 3px 0;
}

input {
  flex: none;
  margin: 3px 0 0;
}
</style>
