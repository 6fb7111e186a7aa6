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
import WhyButton from '../components/WhyButton.vue'
import TagsField from '../editors/TagsField.vue'
import { useCampaign } from '../stores/campaign'
import { useQuery } from '../use-query'
import DiceFaces from './scene/DiceFaces.vue'
import ChecksExplanation from './ChecksExplanation.vue'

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
        <span class="small" :class="choice.mark.tone">{{ choice.mark.text }}</span>
      </button>
    </div>
    <div class="stack gap-4 result" role="status">
      <template v-if="quick?.result">
        <WhyButton class="breaks learns" :class="quick.result.tone" label="The rolls">
          {{ quick.result.headline }}.
          <template #why><ChecksExplanation :checks="quick.result.checks" has-contraband /></template>
        </WhyButton>
        <template v-for="({ dice }, index) in quick.result.checks" :key="`${roll?.seed} ${index}`">
          <p v-if="dice" class="row"><DiceFaces :faces="dice.faces" />{{ dice.words }}</p>
        </template>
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

.result :deep(.learns) {
  font-size: 16px;
  font-weight: 600;
  white-space: normal;
}
</style>
