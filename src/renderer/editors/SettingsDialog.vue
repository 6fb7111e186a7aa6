<script setup lang="ts">
import type { Settings } from '@shared/model'
import { reactive, ref } from 'vue'
import { call } from '../api'
import AppDialog from '../components/AppDialog.vue'
import CheckField from '../components/CheckField.vue'
import NumberField from '../components/NumberField.vue'
import SelectField from '../components/SelectField.vue'
import TextField from '../components/TextField.vue'
import { useCampaign } from '../stores/campaign'
import RuleSets from './RuleSets.vue'

const SUMS = [
  ['rising', 'Only what raises it (ruling)'],
  ['literal', 'Add every weapon’s figure'],
] as const

const { purse: _purse, ...current } = structuredClone(useCampaign().settings) as Settings
const settings = reactive(structuredClone(current))
const faces = ref(settings.rules.hitDie.join(', '))

function save() {
  const hitDie = faces.value
    .replaceAll('−', '-')
    .split(/[\s,;]+/)
    .filter(Boolean)
    .map(Number)
  return call('editSettings', { settings: { ...settings, rules: { ...settings.rules, hitDie } }, was: current })
}
</script>

<template>
  <AppDialog title="Campaign settings" :submit="save" :width="580">
    <div class="fields">
      <TextField v-model="settings.name" class="double" label="Name" name="name" />
      <TextField v-model="settings.currency" label="Currency" name="currency" />
      <NumberField v-model="settings.rules.smallestCoin" label="Smallest coin" name="smallestCoin" :decimals="2" />
    </div>
    <RuleSets v-model="settings.rules" />
    <div class="fields">
      <CheckField
        v-if="settings.rules.encumbrance"
        v-model="settings.rules.incidentals"
        class="full"
        label="Count incidentals"
        hint="10 loose items of Encumbrance 0 make 1, or 20 when organised"
      />
      <TextField
        v-if="settings.rules.bulk"
        v-model="faces"
        class="full"
        label="Hits on each face of the Hit die"
        name="hitDie"
        hint="Ruling: a d6 that hits on 5 and 6 is 0, 0, 0, 0, 1, 1. A face may be negative."
      />
      <template v-if="settings.rules.sensors">
        <SelectField
          v-model="settings.rules.detectorSum"
          class="double"
          label="How a detector adds up"
          hint="Adding everything lets a plastic pistol hide a steel one."
          :options="SUMS"
        />
        <NumberField
          v-model="settings.rules.plastiqueStepGrams"
          class="double"
          label="Grams of plastique for each +10"
          name="plastiqueStepGrams"
          hint="With 1,000, only large charges are easier to detect."
          :min="1"
        />
      </template>
    </div>
  </AppDialog>
</template>
