<script setup lang="ts">
import type { RunView } from '@main/contract'
import type { Approach } from '@shared/model'
import { stackName } from '@shared/words'
import { computed } from 'vue'
import { act } from '../../actions'
import { useMenu } from '../../stores/menu'
import { otherChanges } from './run-actions'
import type { RunTraveller } from './run-traveller'

/** These are the things that a player says at a checkpoint. */
const { run, traveller } = defineProps<{ run: RunView; traveller: RunTraveller }>()
defineEmits<{ talk: [approaches: Approach[]] }>()

const MOST_OFFERED = 12
const menu = useMenu()
const who = computed(() => ({ id: run.id, travellerId: traveller.id }))
const talks = computed(() => traveller.approaches.filter((approach) => approach !== 'bribe'))
/** Once the run is over, only what could still change a verdict is offered. */
const isOver = computed(() => run.now.kind === 'over')
const whyNoTalk = computed(() =>
  traveller.verdict === 'caught'
    ? 'Only a bribe or forged papers help someone who is caught'
    : 'Nobody has stopped them',
)

function handIn(event: Event) {
  const things = traveller.canHandIn
  if (things.length === 1) return act('handIn', who.value)
  const entries = things.slice(0, MOST_OFFERED).map(({ id, name, quantity }, at) => ({
    label: stackName(name, quantity),
    apart: at === 0,
    run: () => act('handIn', { ...who.value, itemIds: [id] }),
  }))
  menu.open(event, [{ label: 'Everything that is banned', run: () => act('handIn', who.value) }, ...entries])
}
</script>

<template>
  <div class="stack gap-4 choices" role="group" :aria-label="`Choices for ${traveller.name}`">
    <span class="eyebrow breaks">Or {{ traveller.name }}…</span>
    <div class="row wrap gap-6">
      <button
        v-if="traveller.isWaiting && traveller.id !== run.atTheGateId"
        class="button"
        @click="act('callForward', who)"
      >
        Goes next
      </button>
      <button
        v-if="!isOver || talks.length > 0"
        class="button"
        :disabled="talks.length === 0"
        :title="talks.length === 0 ? whyNoTalk : undefined"
        @click="$emit('talk', talks)"
      >
        {{ talks.join() === 'papers' ? 'Shows papers' : 'Talks their way out' }}
      </button>
      <button
        v-if="!isOver || traveller.canBribe"
        class="button"
        :disabled="!traveller.canBribe"
        @click="$emit('talk', ['bribe'])"
      >
        Offers a bribe
      </button>
      <button
        v-if="!isOver"
        class="button"
        :disabled="traveller.canHandIn.length === 0"
        :aria-haspopup="traveller.canHandIn.length > 1 ? 'menu' : undefined"
        @click="handIn"
      >
        Hands it in
      </button>
      <button
        v-if="!isOver"
        class="button"
        :disabled="!traveller.isPresent"
        @click="act('leaveRun', { ...who, how: 'turnedBack' })"
      >
        Turns back
      </button>
      <button class="button" aria-haspopup="menu" @click="menu.open($event, otherChanges(run, traveller))">
        Something else…
      </button>
    </div>
  </div>
</template>

<style scoped>
.choices {
  flex: none;
  margin-top: auto;
}
</style>
