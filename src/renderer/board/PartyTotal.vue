<script setup lang="ts">
import { figureOf } from '@shared/figure'
import { formatNumber } from '@shared/words'
import { computed, watch } from 'vue'
import FigureLines from '../components/FigureLines.vue'
import WhyButton from '../components/WhyButton.vue'
import { useCampaign } from '../stores/campaign'

const campaign = useCampaign()
const members = computed(() => campaign.party.flatMap(({ id }) => campaign.views.get(id) ?? []))
const sum = (name: string, part: 'used' | 'limit') => ({
  name,
  ...figureOf(members.value.map(({ main }) => ({ label: main.name, value: main[part] ?? 0 }))),
})
const figures = computed(() =>
  campaign.rules?.encumbrance ? [sum('Loads', 'used'), sum('Thresholds', 'limit')] : [sum('Weight in kg', 'used')],
)
const words = computed(
  () => figures.value.map(({ total }) => formatNumber(total)).join(' of ') + (campaign.rules?.encumbrance ? '' : ' kg'),
)
const encumbered = computed(() => members.value.filter(({ setback }) => setback > 0).length)

watch(
  () => campaign.party,
  (party, _before, onCleanup) => party.forEach(({ id }) => onCleanup(campaign.watchHolder(id))),
  { immediate: true },
)
</script>

<template>
  <template v-if="members.length > 0">
    <WhyButton class="quiet" label="The party’s total">
      Party carries {{ words }}{{ members.some(({ main }) => main.inSightOnly) ? ' in sight' : '' }}
      <template #why><FigureLines :figures /></template>
    </WhyButton>
    <span v-if="encumbered > 0" class="warning number">{{ encumbered }} encumbered</span>
  </template>
</template>
