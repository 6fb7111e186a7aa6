<script setup lang="ts">
import type { RunView } from '@main/contract'
import { formatMoney, percent } from '@shared/words'
import { computed } from 'vue'
import IconMore from '~icons/lucide/ellipsis-vertical'
import { act } from '../../actions'
import { useMenu } from '../../stores/menu'
import PlayedCheck from '../PlayedCheck.vue'
import { FATE_TONES } from '../words'
import { payBribe, talk, travellerMenu } from './run-actions'
import type { RunTraveller } from './run-traveller'
import StagePips from './StagePips.vue'

const { run, traveller, inPlay } = defineProps<{ run: RunView; traveller: RunTraveller; inPlay: boolean }>()
defineEmits<{ call: [] }>()

const menu = useMenu()
const cell = computed(() => (inPlay ? traveller.cells[traveller.at ?? -1] : undefined))
const turn = computed(() => cell.value?.turn)
const verdict = computed(() => (inPlay ? traveller.verdict : traveller.verdictSoFar))
const price = computed(() => {
  const stage = cell.value?.figures
  return turn.value?.applies && stage?.kind === 'talk' && stage.approach === 'bribe' ? stage.price : undefined
})
const whereabouts = computed(() => {
  const { at, left } = traveller
  if (left) return `${left}.`
  return at === undefined ? 'no stage left.' : `waits at ${run.stages[at]?.title}.`
})
</script>

<template>
  <div class="breaks turn" :class="{ waits: !inPlay }" role="group" :aria-label="`${traveller.name} in the queue`">
    <div class="who">
      <h3>{{ traveller.name }}</h3>
      <StagePips :stages="run.stages" :traveller />
    </div>
    <div class="small standing">
      <strong class="capital" :class="FATE_TONES[verdict]"
        >{{ verdict }}{{ turn?.overruled ? ', by your word' : '' }}</strong
      >
      <span v-if="verdict !== 'caught' && traveller.caught > 0" class="quiet"
        >{{ percent(traveller.caught) }} risk</span
      >
    </div>
    <div v-if="turn" class="row wrap checks">
      <PlayedCheck
        v-for="(check, index) in turn.checks"
        :key="`${traveller.at} ${index}`"
        :check
        :at="{ id: run.id, travellerId: traveller.id, check: index }"
      />
      <p role="status" :class="turn.result === 'passed' ? 'quiet' : 'learns'">{{ turn.learns.join(' ') }}</p>
    </div>
    <p v-else class="quiet capital">{{ whereabouts }}</p>
    <div class="row actions small">
      <button v-if="price" class="button" @click="payBribe(run, traveller, price)">
        Pay {{ formatMoney(price) }}…
      </button>
      <button
        v-if="turn && !turn.settled"
        class="button"
        :aria-label="`Roll for ${traveller.name}`"
        @click="act('rollRun', { id: run.id, travellerId: traveller.id })"
      >
        Roll
      </button>
      <button
        v-else-if="traveller.talk"
        class="button"
        :aria-label="`Talk for ${traveller.name}`"
        @click="talk(run, traveller)"
      >
        Talk…
      </button>
      <button
        v-if="!turn && traveller.at !== undefined"
        class="button"
        :aria-label="`Call ${traveller.name} forward`"
        @click="$emit('call')"
      >
        Call
      </button>
      <button
        class="button plain"
        aria-haspopup="menu"
        :aria-label="`More for ${traveller.name}`"
        @click="menu.open($event, travellerMenu(run, traveller))"
      >
        <IconMore />
      </button>
    </div>
  </div>
</template>

<style scoped>
.turn {
  display: grid;
  grid-template-columns: 136px 70px minmax(0, 1fr) minmax(80px, auto);
  align-items: center;
  gap: 6px;
  padding: 3px 2px 3px 6px;
  border-bottom: 1px solid var(--line);
}

.turn:last-child {
  border-bottom: 0;
}

.waits {
  background: var(--well);
}

.standing {
  display: grid;
  line-height: 1.25;
}

.checks {
  gap: 2px 8px;
}

.learns {
  font-weight: 600;
}

.actions {
  justify-content: end;
  gap: 3px;
}

.actions .button {
  min-height: 24px;
}
</style>
