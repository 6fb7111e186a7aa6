<script setup lang="ts">
import type { Approach } from '@shared/model'
import { APPROACH_NAMES } from '@shared/stages'
import { computed, reactive, ref, useTemplateRef, watch } from 'vue'
import IconRoll from '~icons/lucide/dices'
import { act } from '../../actions'
import NumberField from '../../components/NumberField.vue'
import { optionsOf } from '../../components/options'
import SelectField from '../../components/SelectField.vue'
import PurseField from '../../money/PurseField.vue'
import { useCampaign } from '../../stores/campaign'
import { useQuery } from '../../use-query'
import RollSentence from './RollSentence.vue'

/** A talk or a bribe is set up here, and then paid for, rolled and settled as one change. */
const { id, travellerId, approaches } = defineProps<{
  id: string
  travellerId: string
  approaches: readonly Approach[]
}>()
const emit = defineEmits<{ done: [] }>()

const campaign = useCampaign()
const form = useTemplateRef('form')
const chosen = reactive<{ approach: Approach; speaker?: string; ranks?: number }>({ approach: approaches[0] ?? 'lie' })
const bribe = reactive<{ amount?: number; purse?: string }>({})
const isBribe = chosen.approach === 'bribe'
const isReady = ref(false)
const { data: talk, error } = useQuery(
  'previewTalk',
  () => ({ id, travellerId, ...chosen }),
  () => 0,
)

const speakers = computed(() =>
  optionsOf(
    [...new Set([campaign.entry(travellerId), campaign.entry(talk.value?.speaker ?? ''), ...campaign.present])]
      .filter((one) => one !== undefined)
      .map((one) => (one.kind === 'vehicle' ? { ...one, name: 'Nobody in particular' } : one)),
  ),
)

watch(talk, (first) => {
  if (!first || isReady.value) return
  Object.assign(bribe, { amount: first.amount, purse: first.purse })
  isReady.value = true
})
watch(form, () => form.value?.querySelector<HTMLElement>(isBribe ? 'input' : '.primary')?.focus())

const attempt = (works?: boolean) =>
  act(
    'talkToGuard',
    {
      id,
      travellerId,
      ...chosen,
      works,
      bribe: isBribe && bribe.amount ? { ...bribe, amount: bribe.amount } : undefined,
    },
    () => emit('done'),
  )
</script>

<template>
  <p v-if="error" class="danger" role="alert">{{ error }} <button class="link" @click="emit('done')">Back</button></p>
  <form v-if="talk" ref="form" class="stack gap-6 talk" @submit.prevent="attempt()" @keydown.esc="emit('done')">
    <h2 class="title breaks">{{ talk.title }}</h2>
    <div class="fields">
      <template v-if="isBribe">
        <NumberField
          v-model="bribe.amount"
          :label="`How much, in ${campaign.coin}`"
          name="bribe.amount"
          :decimals="2"
        />
        <PurseField v-model="bribe.purse" label="Paid from" only-ours />
      </template>
      <SelectField
        v-else
        v-model="chosen.approach"
        label="With"
        :options="approaches.map((approach) => [approach, APPROACH_NAMES[approach]] as const)"
      />
      <SelectField
        :model-value="talk.speaker"
        label="Who talks"
        :options="speakers"
        @update:model-value="chosen.speaker = $event"
      />
      <NumberField
        v-model="chosen.ranks"
        :label="talk.check.roll.kind === 'hits' ? 'Extra dice' : 'Their ranks in the skill'"
        :placeholder="String(talk.ranks)"
        :max="20"
      />
    </div>
    <div class="scroll telling">
      <RollSentence :check="talk.check" :works="isBribe ? 'they are through, with all that they carry' : undefined" />
    </div>
    <div class="row wrap">
      <button class="button primary large"><IconRoll />{{ isBribe ? 'Pay and roll' : 'Roll' }}</button>
      <span class="quiet">or {{ isBribe ? 'pay, and ' : '' }}say that it</span>
      <div class="segments">
        <button type="button" class="button answer" @click="attempt(true)">Works</button>
        <button type="button" class="button answer" @click="attempt(false)">Fails</button>
      </div>
      <span class="grow" />
      <button type="button" class="button" @click="emit('done')">Never mind</button>
    </div>
  </form>
</template>

<style scoped>
.talk {
  min-height: 0;
}

.answer {
  min-height: 34px;
}
</style>
