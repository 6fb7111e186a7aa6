<script setup lang="ts">
import type { PlayedCheck } from '@main/contract'
import { ref } from 'vue'
import { act } from '../actions'
import DicePool from '../components/DicePool.vue'
import WhyButton from '../components/WhyButton.vue'
import { useMenu } from '../stores/menu'
import CheckExplanation from './CheckExplanation.vue'
import RollEntry from './run/RollEntry.vue'
import { needsWords, rolledWords, rollWords, targetWords } from './words'

type Target = PlayedCheck['targets'][number]

/** Given `at`, the check is in play: its dice can be typed and its results overruled. */
const { check, at } = defineProps<{ check: PlayedCheck; at?: { id: string; travellerId: string; check: number } }>()

const menu = useMenu()
const retyping = ref(false)

const resultOf = ({ clears }: Target, met: boolean) =>
  clears ? (met ? 'works' : 'fails') : met ? 'detected' : 'missed'
const isTrouble = ({ revealed, clears, flags, finds }: Target) =>
  clears ? revealed === false : revealed && (flags || finds.some(({ contraband }) => contraband))

function wordsOf(target: Target): string {
  const { needs, revealed, overruled } = target
  const terms = [targetWords(target), needsWords(check, target)].filter(Boolean).join(', ')
  if (overruled !== undefined) return `${terms} · ${resultOf(target, overruled)}, by the GM’s word`
  return needs === undefined || revealed === undefined ? terms : `${terms} · ${resultOf(target, revealed)}`
}

function overrule(event: Event, target: Target, index: number) {
  const rule = (revealed?: boolean) => () => at && act('overruleTarget', { ...at, target: index, revealed })
  menu.open(event, [
    ...[true, false].map((met) => ({ label: `Rule: ${resultOf(target, met)}`, run: rule(met) })),
    ...(target.overruled === undefined ? [] : [{ label: 'Let the dice decide', apart: true, run: rule() }]),
  ])
}
</script>

<template>
  <div class="row wrap check">
    <template v-if="check.roll.kind !== 'none'">
      <WhyButton class="quiet small" :label="rollWords(check)">
        {{ rollWords(check) }}
        <template #why><CheckExplanation :check /></template>
      </WhyButton>
      <DicePool v-if="check.roll.kind === 'pool'" :pool="check.roll.pool" :faces="check.rolled?.faces" />
      <template v-if="check.rolled && !retyping">
        <strong>{{ rolledWords(check, check.rolled) }}</strong>
        <button v-if="at" class="link small" @click="retyping = true">Retype</button>
      </template>
      <RollEntry v-else-if="at" :roll="check.roll" :at @entered="retyping = false" />
    </template>
    <template v-for="(target, index) in check.targets" :key="index">
      <button
        v-if="at"
        class="target breaks small"
        :class="{ 'wash-warning': isTrouble(target) }"
        aria-haspopup="menu"
        title="Overrule this result"
        @click="overrule($event, target, index)"
      >
        {{ wordsOf(target) }}
      </button>
      <span v-else class="target breaks small" :class="{ 'wash-warning': isTrouble(target) }">{{
        wordsOf(target)
      }}</span>
    </template>
  </div>
</template>

<style scoped>
.check {
  gap: 3px 6px;
}

.target {
  padding: 1px 8px;
  border: 1px solid var(--line);
  border-radius: 10px;
  color: var(--quiet);
}

button.target:hover {
  border-color: var(--accent);
}

.wash-warning {
  color: var(--text);
}
</style>
