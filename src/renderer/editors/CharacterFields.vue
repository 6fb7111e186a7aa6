<script setup lang="ts">
import type { HolderForm } from '@main/contract'
import NumberField from '../components/NumberField.vue'
import TextField from '../components/TextField.vue'
import { useCampaign } from '../stores/campaign'

const character = defineModel<Extract<HolderForm, { kind: 'character' }>['fields']>({ required: true })

const campaign = useCampaign()
</script>

<template>
  <div v-if="campaign.game?.measure === 'encumbrance'" class="fields three">
    <NumberField v-model="character.brawn" label="Brawn" name="brawn" />
    <NumberField v-model="character.agility" label="Agility" name="agility" />
    <NumberField v-model="character.cunning" label="Cunning" name="cunning" />
    <NumberField v-model="character.skills.athletics" label="Athletics" name="athletics" />
    <NumberField v-model="character.skills.stealth" label="Stealth" name="stealth" />
    <NumberField v-model="character.skills.perception" label="Perception" name="perception" />
  </div>
  <div class="fields two">
    <NumberField
      v-if="!character.party"
      v-model="character.count"
      label="How many of them"
      name="count"
      placeholder="1"
      :min="1"
    />
    <NumberField
      v-if="campaign.game?.search === 'flat'"
      v-model="character.skills.perception"
      label="Perception, as a guard"
      name="perception"
    />
    <template v-if="campaign.game?.hiding === 'bulk'">
      <NumberField v-model="character.stealthDice" label="Stealth dice" name="stealthDice" />
      <NumberField v-model="character.perceptionDice" label="Perception dice" name="perceptionDice" />
    </template>
    <NumberField
      v-if="campaign.game?.search === 'hits'"
      v-model="character.talkDice"
      label="Dice for talking"
      name="talkDice"
      :placeholder="String(character.cunning)"
    />
    <NumberField v-if="campaign.game?.sensors" v-model="character.operator" label="INT + Notice" name="operator" />
    <NumberField
      v-model="character.purse"
      :label="`Purse (${campaign.settings?.currency})`"
      name="purse"
      :decimals="2"
    />
  </div>
  <details
    v-if="campaign.game?.measure === 'encumbrance'"
    :open="character.thresholdAdjust !== 0 || character.loadAdjust !== 0 || undefined"
  >
    <summary>GM adjustments</summary>
    <div class="fields two adjustments">
      <NumberField v-model="character.thresholdAdjust" label="Add to threshold" name="thresholdAdjust" :min="-1000" />
      <TextField v-model="character.thresholdNote" label="Because" name="thresholdNote" optional />
      <NumberField v-model="character.loadAdjust" label="Add to load" name="loadAdjust" :min="-1000" />
      <TextField v-model="character.loadNote" label="Because" name="loadNote" optional />
      <NumberField v-model="character.bodyAdjust" label="Add, when carried" name="bodyAdjust" :min="-1000" />
      <NumberField v-model="character.freeSize" label="Hides with ease" name="freeSize" />
    </div>
  </details>
</template>

<style scoped>
.adjustments {
  margin-top: 8px;
}
</style>
