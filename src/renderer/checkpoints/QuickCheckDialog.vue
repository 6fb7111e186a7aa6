<script lang="ts">
import { reactive } from 'vue'

/** The guard's figures outlast the dialog, as the next quick check is likely to be by the same guard. */
const guard = reactive({
  bans: ['weapon', 'explosive', 'drug', 'restricted'],
  level: 1,
  quality: 'average' as (typeof QUALITIES)[number],
})
</script>

<script setup lang="ts">
import { QUALITIES } from '@shared/stages'
import { shallowRef, watch } from 'vue'
import AppDialog from '../components/AppDialog.vue'
import SelectField from '../components/SelectField.vue'
import TagsField from '../editors/TagsField.vue'
import { useCampaign } from '../stores/campaign'
import { useQuery } from '../use-query'
import PlayedCheck from './PlayedCheck.vue'
import StageChances from './StageChances.vue'
import { FATE_TONES } from './words'

const { holderId } = defineProps<{ holderId: string }>()

const campaign = useCampaign()
const roll = shallowRef<{ index: number; seed: string }>()
const { data: quick, error } = useQuery('quickCheck', () => ({ holderId, ...guard, roll: roll.value }))

const rollFor = (index: number) => (roll.value = { index, seed: String(Math.random()) })
watch(guard, () => (roll.value = undefined))

const focusFirst = ({ el }: { el: unknown }, index: number) => index === 0 && (el as HTMLElement).focus()
</script>

<template>
  <AppDialog :title="`Quick check of ${campaign.entry(holderId)?.name}`" :width="640">
    <p v-if="error" class="danger" role="alert">{{ error }}</p>
    <div class="fields three stretch">
      <button
        v-for="(choice, index) in quick?.choices"
        :key="choice.title"
        type="button"
        class="card choice"
        :aria-pressed="roll?.index === index"
        @click="rollFor(index)"
        @vue:mounted="focusFirst($event, index)"
      >
        <strong>{{ choice.title }}</strong>
        <span v-if="choice.flags + choice.catches === 0" class="quiet small">nothing to find</span>
        <span v-else class="row"><StageChances :odds="choice" /></span>
      </button>
    </div>
    <div class="stack gap-4 result" role="status">
      <template v-if="quick?.result">
        <PlayedCheck v-for="(check, index) in quick.result.checks" :key="index" :check />
        <p class="breaks learns">
          <strong class="capital fate" :class="FATE_TONES[quick.result.verdict]">{{ quick.result.verdict }}.</strong>
          {{ quick.result.learns.join(' ') }}
        </p>
      </template>
      <p v-else class="quiet">Choose a check, and it is rolled at once. Nothing is saved.</p>
    </div>
    <div v-if="quick" class="fields two">
      <SelectField
        v-model="guard.level"
        label="Guard"
        :options="quick.guards.map((name, level) => [level, name] as const)"
      />
      <SelectField
        v-if="campaign.game?.sensors"
        v-model="guard.quality"
        label="Machines"
        :options="QUALITIES.map((quality) => [quality, quality] as const)"
      />
    </div>
    <fieldset>
      <legend>Looking for</legend>
      <TagsField v-model="guard.bans" />
    </fieldset>
  </AppDialog>
</template>

<style scoped>
.result {
  flex: none;
  min-height: 84px;
}

.learns {
  font-size: 14px;
}

.fate {
  display: inline-block;
}
</style>
