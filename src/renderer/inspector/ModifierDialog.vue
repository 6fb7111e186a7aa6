<script setup lang="ts">
import { computed, ref } from 'vue'
import { call } from '../api'
import AppDialog from '../components/AppDialog.vue'
import GameIcon from '../components/GameIcon.vue'
import PickList from '../components/PickList.vue'
import { useQuery } from '../use-query'

/** Picks a trait or an attachment from the catalogue, and gives it to `hostId`, which lies in `to`. */
const props = defineProps<{ attachesTo: 'item' | 'vehicle' | 'character'; hostId: string; to: string }>()

const text = ref('')
const asked = computed(() => ({ text: text.value, attachesTo: props.attachesTo }))
const { data: found } = useQuery('findGear', () => asked.value)
const options = computed(() => (found.value?.entries ?? []).map((entry) => ({ ...entry, key: entry.id })))

async function give(shownId: string | undefined, force: boolean) {
  // Enter may come before the answer to the last key does.
  const { entries } = await call('findGear', asked.value)
  const entry = entries.find(({ id }) => id === shownId) ?? entries[0]
  if (entry) await call('addFromCatalogue', { entryId: entry.id, to: props.to, onto: props.hostId }, { force })
}
</script>

<template>
  <AppDialog
    v-slot="{ attempt, close }"
    :title="attachesTo === 'character' ? 'Give a trait' : 'Fit an attachment'"
    :width="640"
  >
    <PickList
      v-slot="{ option }"
      v-model="text"
      label="Which"
      placeholder="Search the catalogue"
      :options
      @pick="(option) => attempt((force) => give(option?.id, force).then(close))"
    >
      <GameIcon :icon="option.icon" /><span class="grow">{{ option.name }}</span
      ><span class="grow quiet small">{{ option.facts.join('; ') }}</span>
    </PickList>
    <p class="hint">
      {{
        attachesTo === 'character'
          ? 'To write one of your own, use “Write one” in the character’s details.'
          : 'To fit one that somebody has, drag it onto its host.'
      }}
    </p>
  </AppDialog>
</template>
