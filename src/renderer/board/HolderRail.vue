<script setup lang="ts">
import type { RosterEntry } from '@main/store/reader'
import { computed, ref } from 'vue'
import IconAdd from '~icons/lucide/plus'
import { useSelection } from '../stores/selection'
import { useView } from '../stores/view'
import HolderCard from './HolderCard.vue'

/** A titled group of cards beside the board. A long one shows its first few, and a filter for the rest. */
const { holders, unfold = 0 } = defineProps<{
  title: string
  holders: RosterEntry[]
  unfold?: number
  addLabel?: string
}>()
defineEmits<{ add: [] }>()

const MOST_SHOWN = 6
const view = useView()
const selection = useSelection()
const filter = ref('')
const most = ref(MOST_SHOWN)
const matching = computed(() =>
  holders.filter(({ name }) => name.toLowerCase().includes(filter.value.trim().toLowerCase())),
)
const shown = computed(() => matching.value.filter(({ id }, index) => index < most.value || selection.unfolded.get(id)))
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
      v-if="holders.length > MOST_SHOWN"
      v-model="filter"
      type="search"
      :aria-label="`Filter ${title}`"
      :placeholder="`Filter ${holders.length}`"
    />
    <HolderCard v-for="({ id }, index) in shown" :id :key="id" :fold="index < unfold ? 'open' : 'closed'" />
    <button v-if="matching.length > shown.length" class="link small" @click="most += 20">
      Show more of the other {{ matching.length - shown.length }}
    </button>
  </div>
</template>

<style scoped>
.group {
  gap: 6px;
}

.title {
  font-weight: 500;
}
</style>
