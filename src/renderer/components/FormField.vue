<script setup lang="ts">
import { useId } from 'vue'

defineProps<{ label: string; hint?: string }>()

const id = useId()
</script>

<template>
  <div class="field">
    <label :for="id">{{ label }}</label>
    <slot :control="{ id, 'aria-describedby': hint ? `${id}-hint` : undefined }" />
    <span v-if="hint" :id="`${id}-hint`" class="hint">{{ hint }}</span>
  </div>
</template>
