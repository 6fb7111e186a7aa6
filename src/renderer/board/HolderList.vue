<script setup lang="ts">
import type { RosterEntry } from '@main/contract'
import { computed } from 'vue'
import { named } from '../components/options'
import VirtualRows from '../components/VirtualRows.vue'
import { useFilterText } from '../kept-panes'
import HolderCard from './HolderCard.vue'

/** Lists holders' cards, of which the first `unfold` are open. A long list gets a filter. */
const { holders, unfold = 0 } = defineProps<{ title: string; holders: RosterEntry[]; unfold?: number }>()

const MOST_UNFILTERED = 10
const filter = useFilterText()
const matching = computed(() => named(holders, filter.value))
</script>

<template>
  <div class="stack gap-4 scroll grow">
    <slot />
    <input
      v-if="holders.length > MOST_UNFILTERED"
      v-model="filter"
      type="search"
      :aria-label="`Filter ${title}`"
      :placeholder="`Find among ${holders.length}`"
    />
    <VirtualRows v-slot="{ row: { id, gone }, index }" :rows="matching" :height="70">
      <div :key="id" class="entry">
        <HolderCard :id :fold="index < unfold && !gone ? (holders.length > 1 ? 'open' : undefined) : 'closed'" />
      </div>
    </VirtualRows>
  </div>
</template>

<style scoped>
.entry {
  padding-bottom: 4px;
}
</style>
