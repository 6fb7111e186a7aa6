<script setup lang="ts">
import type { Review } from '@main/contract'
import { computed, ref, watch } from 'vue'
import NumberField from '../components/NumberField.vue'
import SelectField from '../components/SelectField.vue'
import TextField from '../components/TextField.vue'
import { CYBERWARE_CLASSES, WEAPON_CLASSES } from '../editors/choices'
import { useCampaign } from '../stores/campaign'

type Changes = Omit<Review, 'source' | 'ids'>

/** Sets the same figures on everything selected. A field left alone changes nothing. */
const { ids, apply } = defineProps<{ ids: ReadonlySet<string>; apply: (changes: Changes) => Promise<boolean> }>()

const KEEP = 'unchanged'
const campaign = useCampaign()
const blank = (): Changes & { set: NonNullable<Review['set']> } => ({ set: {} })
const changes = ref(blank())
const isBlank = computed(() => JSON.stringify(changes.value) === JSON.stringify(blank()))

const orKeep = <Code,>(options: readonly (readonly [Code, string])[]) => [
  [undefined, KEEP] as const,
  ...options.map(([code, words]) => [code ?? null, words] as const),
]

async function submit() {
  if (await apply(changes.value)) changes.value = blank()
}

watch(
  () => ids,
  () => (changes.value = blank()),
)
</script>

<template>
  <form aria-label="Set figures" @submit.prevent="submit">
    <fieldset class="field-row" :disabled="ids.size === 0">
      <NumberField
        v-if="campaign.game?.hiding === 'bulk'"
        v-model="changes.set.bulk"
        label="Bulk"
        name="bulk"
        :placeholder="KEEP"
        :decimals="2"
      />
      <NumberField
        v-if="campaign.game?.measure === 'encumbrance'"
        v-model="changes.set.encumbrance"
        label="Encumbrance"
        :placeholder="KEEP"
      />
      <template v-if="campaign.game?.sensors">
        <SelectField v-model="changes.weaponClass" label="Concealability" :options="orKeep(WEAPON_CLASSES)" />
        <SelectField v-model="changes.surgery" label="Surgery" :options="orKeep(CYBERWARE_CLASSES)" />
      </template>
      <TextField v-model="changes.addTag" label="Add tag" optional />
      <TextField v-model="changes.removeTag" label="Remove tag" optional />
      <button class="button" :disabled="isBlank">Set</button>
    </fieldset>
  </form>
</template>

<style scoped>
fieldset:disabled {
  opacity: 0.5;
}
</style>
