<script setup lang="ts">
import type { Rules } from '@shared/model'
import { computed } from 'vue'
import CheckField from '../components/CheckField.vue'
import SelectField from '../components/SelectField.vue'

const rules = defineModel<Pick<Rules, 'encumbrance' | 'bulk' | 'sensors' | 'sharedSecrets'>>({ required: true })

const PRESETS = {
  'Everything: Encumbrance, Bulk and detectors': { encumbrance: true, bulk: true, sensors: true },
  'Encumbrance, with narrative dice (space opera, fantasy)': { encumbrance: true, bulk: false, sensors: false },
  'Bulk and detectors (cyberpunk, heists, spies)': { encumbrance: false, bulk: true, sensors: true },
  'Bulk and Concealment only (modern, street level)': { encumbrance: false, bulk: true, sensors: false },
  'Detectors and scanners only (percentile games)': { encumbrance: false, bulk: false, sensors: true },
}
const presets = Object.entries(PRESETS)

const preset = computed({
  get: () =>
    presets.find(
      ([, sets]) =>
        sets.encumbrance === rules.value.encumbrance &&
        sets.bulk === rules.value.bulk &&
        sets.sensors === rules.value.sensors,
    )?.[1],
  set: (sets) => Object.assign(rules.value, sets),
})
const options = computed(() => [
  ...presets.map(([name, sets]) => [sets, name] as const),
  ...(preset.value ? [] : [[undefined, 'Your own mix'] as const]),
])
</script>

<template>
  <SelectField v-model="preset" label="Rules in play" :options />
  <div>
    <CheckField
      v-model="rules.encumbrance"
      label="Encumbrance"
      hint="Loads, thresholds, setback dice and narrative-dice searches"
    />
    <CheckField
      v-model="rules.bulk"
      label="Bulk and Concealment"
      hint="What shows under a coat, and how many Hits notice it"
    />
    <CheckField
      v-model="rules.sensors"
      label="Detectors and scanners"
      hint="Percentile chances for weapon, chemical and cyberware sensors"
    />
  </div>
  <CheckField
    v-model="rules.sharedSecrets"
    label="The crew shares its secrets"
    hint="Every player sees the others’ hidden gear and implants. Without this, the whole table sees only what a look would show."
  />
</template>
