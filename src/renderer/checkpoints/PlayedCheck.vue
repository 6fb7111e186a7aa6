<script setup lang="ts">
import type { PlayedCheck } from '@main/contract'
import { ref } from 'vue'
import { act } from '../act'
import DicePool from '../components/DicePool.vue'
import FigureLines from '../components/FigureLines.vue'
import WhyButton from '../components/WhyButton.vue'
import { useMenu } from '../stores/menu'
import RollEntry from './RollEntry.vue'
import { needsWords, rolledWords, rollWords, targetWords } from './words'

const { check, at } = defineProps<{
  check: PlayedCheck
  at: { id: string; travellerId: string; check: number }
  inPlay: boolean
}>()

const menu = useMenu()
const retyping = ref(false)

const stateOf = (revealed: boolean | undefined) =>
  revealed === undefined ? 'waiting' : revealed ? 'detected' : 'missed'

function wordsOf(target: PlayedCheck['targets'][number]): string {
  const { needs, revealed, overruled } = target
  const terms = [targetWords(target), needsWords(check, target)].filter(Boolean).join(', ')
  if (overruled !== undefined) return `${terms} · ${stateOf(revealed)}, by the GM’s word`
  return needs === undefined || revealed === undefined ? terms : `${terms} · ${stateOf(revealed)}`
}

function overrule(event: Event, target: number) {
  const rule = (revealed?: boolean) => () => act('overruleTarget', { ...at, target, revealed })
  menu.open(event, [
    { label: 'Rule it detected', run: rule(true) },
    { label: 'Rule it missed', run: rule(false) },
    ...(check.targets[target]?.overruled === undefined
      ? []
      : [{ label: 'Let the dice decide', apart: true, run: rule() }]),
  ])
}
</script>

<template>
  <div v-if="check.roll.kind !== 'none'" class="row wrap roll">
    <span class="quiet">{{ rollWords(check) }}</span>
    <DicePool v-if="check.roll.kind === 'pool'" :pool="check.roll.pool" :faces="check.rolled?.faces" />
    <template v-if="check.rolled && !retyping">
      <strong>{{ rolledWords(check, check.rolled) }}</strong>
      <button v-if="inPlay" class="link small" @click="retyping = true">Change</button>
    </template>
    <RollEntry v-else-if="inPlay" :kind="check.roll.kind" :at @entered="retyping = false" />
  </div>
  <div class="row wrap targets">
    <template v-for="(target, index) in check.targets" :key="index">
      <button
        class="target small"
        :class="stateOf(target.revealed)"
        aria-haspopup="menu"
        :title="inPlay ? 'Overrule this result' : undefined"
        :disabled="!inPlay"
        @click="overrule($event, index)"
      >
        {{ wordsOf(target) }}
      </button>
      <WhyButton v-if="target.figure" class="small quiet" :label="target.label">
        Why?
        <template #why><FigureLines :figures="[{ name: 'Total', ...target.figure }]" /></template>
      </WhyButton>
    </template>
  </div>
</template>

<style scoped>
.roll {
  gap: 4px 10px;
  min-height: 28px;
}

.targets {
  gap: 4px;
}

.target {
  padding: 1px 8px;
  border: 1px solid var(--line);
  border-radius: 10px;
  color: var(--quiet);
  opacity: 1;
  overflow-wrap: anywhere;
}

.target:hover:enabled {
  border-color: var(--accent);
}

.detected {
  background: var(--warning-wash);
  color: var(--text);
}
</style>
