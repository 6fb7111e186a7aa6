<script setup lang="ts">
import { stackName } from '@shared/words'
import { computed, ref } from 'vue'
import { act } from '../actions'
import type { Output } from '../api'
import VirtualRows from '../components/VirtualRows.vue'

export type Term = 'free' | 'keep' | 'release' | 'leave'
type Gear = Output<'plannableGear'>['gear']

const { gear, terms } = defineProps<{
  gear: Gear
  terms: ReadonlyMap<string, Term>
}>()
const emit = defineEmits<{ set: [id: string, term: Term] }>()

const filter = ref('')
const matching = computed(() =>
  gear.filter(({ name, holder }) => `${name} ${holder}`.toLowerCase().includes(filter.value.trim().toLowerCase())),
)

function choiceFor({ id, pinned }: Gear[number]) {
  const term = terms.get(id) ?? 'free'
  return pinned && (term === 'free' || term === 'keep') ? 'pin' : term
}

/** A pin is part of the item, and outlasts this plan. */
function choose({ id, pinned }: Gear[number], event: Event) {
  const choice = (event.target as HTMLSelectElement).value as Term | 'pin'
  emit('set', id, choice === 'pin' ? 'free' : choice)
  if (pinned !== (choice === 'pin')) void act('setFlag', { ids: [id], flag: 'pinned', on: !pinned })
}
</script>

<template>
  <input
    v-model="filter"
    type="search"
    aria-label="Filter the gear"
    placeholder="Filter the gear"
    @keydown.enter.prevent
  />
  <div class="scroll gear">
    <VirtualRows v-slot="{ row: item }" as="ul" :rows="matching" :height="26">
      <li :key="item.id" class="row">
        <span class="grow breaks small name">
          <span :class="{ danger: item.contraband }">{{ stackName(item.name, item.quantity) }}</span>{{ ' ' }}
          <span class="quiet holder">{{ item.holder }}</span>
        </span>
        <select
          class="small compact"
          :aria-label="`Terms for ${item.name} (${item.holder})`"
          :value="choiceFor(item)"
          @change="choose(item, $event)"
        >
          <option value="free">May move</option>
          <option v-if="terms.get(item.id) === 'release'" value="release">Freed</option>
          <option value="keep">On its owner</option>
          <option value="pin">Pinned</option>
          <option value="leave">May be left</option>
        </select>
      </li>
    </VirtualRows>
  </div>
</template>

<style scoped>
.gear {
  padding: 0 4px 0 0;
}

li {
  padding: 1px 0;
}

.holder {
  display: inline-block;
}

.name {
  line-height: 1.2;
}

li select {
  flex: none;
}
</style>
