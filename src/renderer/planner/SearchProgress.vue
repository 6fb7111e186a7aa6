<script setup lang="ts">
import type { Task } from '../use-query'

defineProps<{ search: Task<unknown>; doing: string }>()
</script>

<template>
  <div v-if="search.progress.value" class="row">
    <span class="quiet">{{ doing }}…</span>
    <progress class="grow" :value="search.progress.value.done" :aria-label="doing" />
    <button type="button" class="button" @click="search.cancel">Cancel the search</button>
  </div>
  <div v-else-if="search.error.value" class="row" role="alert">
    <span class="grow warning">{{ search.error.value }}</span>
    <button type="button" class="button" @click="search.restart">Search again</button>
  </div>
  <slot v-else />
</template>
