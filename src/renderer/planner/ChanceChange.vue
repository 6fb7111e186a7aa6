<script setup lang="ts">
import { percent } from '@shared/words'

/** Shows a chance of trouble, and what it becomes. */
defineProps<{ before: number; after: number }>()
</script>

<template>
  <span v-if="percent(before) === percent(after)" class="number">{{ percent(after) }}</span>
  <span v-else class="number">
    <span class="quiet">{{ percent(before) }} → </span><strong>{{ percent(after) }}</strong>
  </span>
</template>
