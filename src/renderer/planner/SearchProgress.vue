<script setup lang="ts">
import type { SearchState } from './use-search'

defineProps<{ search: SearchState; doing: string }>()
</script>

<template>
  <div v-if="search.done !== undefined" class="row">
    <span class="quiet">{{ doing }}…</span>
    <progress class="grow" :value="search.done" :aria-label="doing" />
    <button type="button" class="button" @click="search.cancel">Cancel the search</button>
  </div>
  <div v-else-if="search.problem" class="row" role="alert">
    <span class="grow warning">{{ search.problem }}</span>
    <button type="button" class="button" @click="search.start">Search again</button>
  </div>
  <slot v-else />
</template>
