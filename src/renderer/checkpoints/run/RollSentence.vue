<script setup lang="ts">
import type { Check } from '@shared/model'
import { stackNames } from '@shared/plans'
import { hitWords } from '@shared/stages'
import { counted, percent } from '@shared/words'
import { computed } from 'vue'
import DicePool from '../../components/DicePool.vue'
import WhyButton from '../../components/WhyButton.vue'
import { useCampaign } from '../../stores/campaign'
import CheckExplanation from '../CheckExplanation.vue'
import { contrabandOf, diceWords, needsWords } from '../words'

/** Says what is rolled and what hangs on it. `works` finishes the sentence for a talk. */
const { check, isDetector, works } = defineProps<{ check: Check; isDetector?: boolean; works?: string }>()

const MOST_CONDITIONS = 2
const campaign = useCampaign()

const conditions = computed(() => {
  const likeliestFirst = check.targets.toSorted((one, other) => other.chance - one.chance)
  return [...Map.groupBy(likeliestFirst, ({ needs }) => needs).values()].flatMap((targets) => {
    const [target] = targets
    if (!target) return []
    const outcome = target.clears
      ? (works ?? 'the guard is satisfied')
      : target.flags
        ? `${isDetector ? 'the alarm sounds' : 'the guard notices a bulge'}, and they are stopped`
        : `the guard finds ${stackNames(contrabandOf(...targets))}`
    return { needs: needsWords(check, target), outcome, chance: target.chance }
  })
})
/** One bulge that is noticed stops a traveller as surely as two. */
const shown = computed(() => conditions.value.slice(0, check.targets[0]?.flags ? 1 : MOST_CONDITIONS))
const more = computed(() => (check.targets[0]?.flags ? 0 : conditions.value.length - shown.value.length))
</script>

<template>
  <p class="lead breaks">
    Roll <DicePool v-if="check.roll.kind === 'pool'" :pool="check.roll.pool" /><strong v-else>{{
      diceWords(check)
    }}</strong
    >.
    <template v-for="{ needs, outcome, chance } in shown" :key="needs">
      On <strong>{{ needs }}</strong> {{ outcome }}:
      <WhyButton label="How the chance is made up">
        <strong>{{ percent(chance) }}</strong>
        <template #why><CheckExplanation :check /></template> </WhyButton
      >.{{ ' ' }}
    </template>
    <span v-if="more > 0" class="hint">It could find more, at {{ counted(more, 'lower chance') }}.{{ ' ' }}</span>
    <span v-if="check.roll.kind === 'hits' && campaign.game" class="hint">{{ hitWords(campaign.game) }}</span>
  </p>
</template>
