<script setup lang="ts">
import FigureLines from '../components/FigureLines.vue'
import WhyButton from '../components/WhyButton.vue'
import { useCampaign } from '../stores/campaign'

const campaign = useCampaign()
</script>

<template>
  <template v-if="campaign.partyTotal && campaign.party.length > 0">
    <WhyButton class="quiet" label="The party’s total">
      {{ campaign.partyTotal.total }}
      <template #why><FigureLines :figures="campaign.partyTotal.figures" /></template>
    </WhyButton>
    <span v-if="campaign.partyTotal.encumbered" class="warning number"
      >{{ campaign.partyTotal.encumbered }} encumbered</span
    >
  </template>
</template>
