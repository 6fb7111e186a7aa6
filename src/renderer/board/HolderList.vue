<script setup lang="ts">
import type { RosterEntry } from '@main/contract'
import { folded } from '@shared/words'
import { computed, ref } from 'vue'
import VirtualRows from '../components/VirtualRows.vue'
import HolderCard from './HolderCard.vue'

/** Cards one under another, of which the first few are open. A long list has a filter. */
const { holders, unfold = 0 } = defineProps<{ title: string; holders: RosterEntry[]; unfold?: number }>()

const MOST_UNFILTERED = 10
const filter = ref('')
const matching = computed(() => holders.filter(({ name }) => folded(name).includes(folded(filter.value.trim()))))
</script>

<template>
  <div class="holder-list">
    <input
      v-if="holders.length > MOST_UNFILTERED"
      v-model="filter"
      type="search"
      :aria-label="`Filter ${title}`"
      :placeholder="`Find among ${holders.length}`"
    />
    <VirtualRows v-slot="{ row: { id }, index }" :rows="matching" :height="70">
      <div :key="id" class="entry">
        <HolderCard :id :fold="index < unfold ? (holders.length > 1 ? 'open' : undefined) : 'closed'" />
      </div>
    </VirtualRows>
    <slot />
  </div>
</template>

<style scoped>
.holder-list {
  position: relative;
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 4px;
  min-height: 0;
  overflow: hidden auto;
}

input {
  flex: none;
}

.entry {
  padding-bottom: 4px;
}
</style>
