<script setup lang="ts">
import type { RosterEntry } from '@main/contract'
import VirtualRows from '../components/VirtualRows.vue'
import { computed, ref } from 'vue'
import IconAdd from '~icons/lucide/plus'
import { useView } from '../stores/view'
import HolderCard from './HolderCard.vue'

/** A titled group of cards beside the board. A long one has a filter. */
const { holders, unfold = 0 } = defineProps<{
  title: string
  holders: RosterEntry[]
  unfold?: number
  addLabel?: string
}>()
defineEmits<{ add: [] }>()

const MOST_UNFILTERED = 6
const view = useView()
const filter = ref('')
const matching = computed(() =>
  holders.filter(({ name }) => name.toLowerCase().includes(filter.value.trim().toLowerCase())),
)
</script>

<template>
  <div v-if="holders.length > 0 || !view.readOnly" class="stack group">
    <div class="row">
      <span class="grow quiet small title">{{ title }}</span>
      <button v-if="addLabel && !view.readOnly" class="button plain small" :aria-label="addLabel" @click="$emit('add')">
        <IconAdd />New
      </button>
    </div>
    <input
      v-if="holders.length > MOST_UNFILTERED"
      v-model="filter"
      type="search"
      :aria-label="`Filter ${title}`"
      :placeholder="`Filter ${holders.length}`"
    />
    <VirtualRows v-slot="{ row: { id }, index }" :rows="matching" :height="60">
      <div :key="id" class="entry"><HolderCard :id :fold="index < unfold ? 'open' : 'closed'" /></div>
    </VirtualRows>
  </div>
</template>

<style scoped>
.group {
  gap: 6px;
}

.entry {
  padding-bottom: 6px;
}

.title {
  font-weight: 500;
}
</style>
