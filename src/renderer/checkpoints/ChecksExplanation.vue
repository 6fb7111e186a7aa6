<script setup lang="ts">
import type { PlayedCheck } from '@main/contract'
import { hitWords } from '@shared/stages'
import { useCampaign } from '../stores/campaign'
import CheckExplanation from './CheckExplanation.vue'
import { rollWords } from './words'

/** Explains all the rolls of one traveller at one stage, with what the dice showed where they have been rolled. */
defineProps<{ checks: readonly PlayedCheck[]; hasContraband?: boolean }>()

const campaign = useCampaign()
</script>

<template>
  <p v-if="checks.length === 0" class="quiet">
    {{
      hasContraband
        ? 'This stage cannot find what they carry, where it is now.'
        : 'They have nothing that is banned here.'
    }}
  </p>
  <div v-for="(check, index) in checks" :key="index" class="roll">
    <p v-if="check.roll.kind !== 'none'">
      <span class="quiet">{{ rollWords(check) }}.</span>{{ ' '
      }}<strong v-if="check.dice">{{ check.dice.words }}.</strong>
    </p>
    <CheckExplanation :check />
    <p v-if="check.roll.kind === 'hits' && campaign.game" class="hint">{{ hitWords(campaign.game) }}</p>
  </div>
</template>

<style scoped>
p {
  padding: 0 6px 2px;
}

.roll + .roll {
  padding-top: 6px;
  border-top: 1px solid var(--line);
}
</style>
