<script setup lang="ts">
import VirtualRows from '../components/VirtualRows.vue'
import { stackName } from '@shared/words'
import { computed, ref } from 'vue'
import { call, type Output } from '../api'

export type Term = 'free' | 'keep' | 'release' | 'leave'
type Gear = Output<'plannableGear'>['gear']

const { gear, terms, attempt } = defineProps<{
  gear: Gear
  terms: ReadonlyMap<string, Term>
  attempt: (action: () => unknown) => unknown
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
  if (pinned !== (choice === 'pin')) attempt(() => call('setFlag', { ids: [id], flag: 'pinned', on: !pinned }))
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
  <div class="gear">
    <VirtualRows v-slot="{ row: item }" as="ul" :rows="matching" :height="26">
      <li :key="item.id" class="row">
        <span class="grow name small">
          <span :class="{ danger: item.contraband }">{{ stackName(item.name, item.quantity) }}</span>{{ ' ' }}
          <span class="quiet holder">{{ item.holder }}</span>
        </span>
        <select
          class="small"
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
input {
  flex: none;
}

.gear {
  padding: 0 4px 0 0;
  overflow: auto;
}

li {
  padding: 1px 0;
}

.holder {
  display: inline-block;
}

.name {
  line-height: 1.2;
  overflow-wrap: anywhere;
}

li select {
  flex: none;
  min-height: 24px;
  padding: 0 4px;
}
</style>
