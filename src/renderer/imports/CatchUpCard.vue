<script setup lang="ts">
import type { Answers, CatchUpCard, Message, Standing } from '@shared/catch-up'
import { firstFew, formatNumber, listed } from '@shared/words'
import { computed, ref } from 'vue'
import IconRemove from '~icons/lucide/x'
import { useCampaign } from '../stores/campaign'
import CatchUpRow from './CatchUpRow.vue'
import MessageText from './MessageText.vue'
import PlayerCard from './PlayerCard.vue'
import { sourceWords } from './words'

const { card } = defineProps<{ card: CatchUpCard; answers: Answers }>()
/** There is one only for a message that was pasted here. */
const message = defineModel<Message>('message')
const emit = defineEmits<{ answer: [question: string, choice: string]; remove: [] }>()

const MOST_NAMED = 6
const ROWS_AT_ONCE = 100

const campaign = useCampaign()
const isUnfolded = ref(false)
const most = ref(ROWS_AT_ONCE)
const rowsThatAre = (...standings: Standing[]) =>
  standings.flatMap((wanted) => card.rows.filter(({ standing }) => standing === wanted))
const isFoldedAway = ({ standing, isChange }: CatchUpCard['rows'][number]) =>
  (standing === 'unwritten' || standing === 'agreed') && !isChange
/** A message's rows keep the order of its words, so that a question stays beside the change that it is about. */
const open = computed(() =>
  card.text === undefined
    ? rowsThatAre('decide', 'plain')
    : card.rows.filter(({ standing }) => standing === 'decide' || standing === 'plain'),
)
const shown = computed(() =>
  [...open.value, ...rowsThatAre('unwritten', 'agreed')].filter((row) => isUnfolded.value || !isFoldedAway(row)),
)
const unwritten = computed(() => {
  const names = rowsThatAre('unwritten')
    .filter(isFoldedAway)
    .map(({ name }) => name)
  return firstFew(names, MOST_NAMED, 'thing')
})
const agreed = computed(() => rowsThatAre('agreed').length)
const isAllAgreed = computed(() => agreed.value > 0 && agreed.value === card.rows.length)
const agreement = computed(() => `${formatNumber(agreed.value)} ${agreed.value === 1 ? 'agrees' : 'agree'}`)
const speakers = computed(() => {
  const speaker = campaign.entry(message.value?.holder ?? '')
  return speaker && !speaker.party ? [...campaign.party, speaker] : campaign.party
})
const valueOf = ({ target }: Event) => (target as HTMLSelectElement).value
</script>

<template>
  <PlayerCard :of="card" :about="message ? '' : sourceWords(card)" :loads="card.loads">
    <template #source>
      <label v-if="message" class="row gap-4 quiet small">
        From
        <select
          class="compact"
          :value="message.holder ?? ''"
          @change="message = { ...message, holder: valueOf($event) || undefined }"
        >
          <option value="">those whose names head it</option>
          <option v-for="{ id, name } in speakers" :key="id" :value="id">{{ name }}</option>
        </select>
      </label>
      <button v-if="message" type="button" class="button plain" aria-label="Remove the message" @click="emit('remove')">
        <IconRemove />
      </button>
      <label v-if="card.whose" class="row gap-4 quiet small">
        for
        <select
          class="compact"
          :value="card.whose.chosen"
          @change="emit('answer', card.whose.question, valueOf($event))"
        >
          <option v-for="{ id, label } in card.whose.options" :key="id" :value="id">{{ label }}</option>
        </select>
      </label>
    </template>
    <template #heading>
      <span v-if="card.isNew" class="badge">New to the board</span>
      <button
        v-if="agreed > 0"
        type="button"
        :class="isAllAgreed ? 'fine' : 'link'"
        :aria-expanded="isUnfolded"
        @click="isUnfolded = !isUnfolded"
      >
        {{ isAllAgreed ? (agreed > 1 ? '✓ All ' : '✓ ') : '' }}{{ agreement }}
      </button>
    </template>
    <MessageText
      v-if="card.text !== undefined"
      :model-value="message?.text ?? card.text"
      :card
      :is-editable="message !== undefined"
      @update:model-value="message = { ...message, text: $event }"
    />
    <CatchUpRow
      v-for="row in shown.slice(0, most)"
      :key="row.id"
      :row
      :answers
      @answer="(question, choice) => emit('answer', question, choice)"
    />
    <p v-if="shown.length > most" class="foot">
      <button type="button" class="link" @click="most *= 4">Show more of the {{ formatNumber(shown.length) }}</button>
    </p>
    <p v-if="unwritten.length > 0" class="row foot">
      <span class="grow quiet breaks"
        >{{ card.text === undefined ? 'Yet to write down' : 'Not in their list' }}: {{ listed(unwritten) }}.</span
      >
      <button type="button" class="link" :aria-expanded="isUnfolded" @click="isUnfolded = !isUnfolded">
        {{ isUnfolded ? 'Fold away' : 'Decide otherwise' }}
      </button>
    </p>
  </PlayerCard>
</template>

<style scoped>
.foot {
  padding: 6px 12px;
  border-top: 1px solid var(--line);
}
</style>
