<script setup lang="ts">
import { DIE_KINDS } from '@shared/dice'
import type { Check, Target } from '@shared/model'
import { listed, percent, stackName } from '@shared/words'
import { computed } from 'vue'
import { arithmeticOf, contrabandOf, diceWords, needsWords } from '../../checkpoints/words'
import DicePool from '../../components/DicePool.vue'

const { check, isDetector } = defineProps<{ check: Check; isDetector: boolean }>()

/** The dice are also given in words, as their colours may not print. */
const dice = computed(() => {
  const { roll } = check
  if (roll.kind === 'none') return 'No roll'
  if (roll.kind !== 'pool') return `Roll ${diceWords(check)}`
  const pool = DIE_KINDS.flatMap((kind) => (roll.pool[kind] > 0 ? `${roll.pool[kind]} ${kind}` : []))
  return `Roll ${pool.join(', ') || 'no dice'}`
})

const contrabandWords = (target: Target) =>
  listed(contrabandOf(target).map(({ name, quantity }) => stackName(name, quantity)))

function outcomeOf(targets: Target[]): string {
  const [{ clears, flags }] = targets as [Target]
  const withNote = (words: string, { needs, note }: Target) =>
    needs === undefined && note ? `${words} (${note})` : words
  if (clears) return 'the guard is satisfied; otherwise they are stopped'
  if (isDetector) return 'the alarm sounds and they are stopped'
  return flags
    ? `the guard notices ${listed(targets.map((target) => withNote(target.label, target)))}, and stops them`
    : `the guard finds ${listed(targets.map((target) => withNote(contrabandWords(target), target)))}, and catches them`
}

function detailOf({ needs, figure, chance }: Target): string {
  if (needs === undefined) return ''
  return figure && check.roll.kind === 'd100' ? arithmeticOf(figure.lines, figure.total, needs) : percent(chance)
}

/** Each line is worded as a condition, so that it is not read as what has happened. Like targets share a line. */
const lines = computed(() => {
  const lineOf = (target: Target) => ({
    needs: target.needs === undefined ? '' : `on ${needsWords(check, target)}`,
    flags: target.flags,
    detail: detailOf(target),
  })
  const alike = Map.groupBy(check.targets, (target) => JSON.stringify(lineOf(target)))
  return [...alike.values()].map((targets) => ({ ...lineOf(targets[0] as Target), outcome: outcomeOf(targets) }))
})
</script>

<template>
  <p>
    <strong>{{ dice }}</strong><DicePool v-if="check.roll.kind === 'pool'" class="drawn" :pool="check.roll.pool" />:
    <component
      :is="lines.length > 1 ? 'div' : 'span'"
      v-for="({ needs, outcome, detail }, index) in lines"
      :key="index"
    >
      <template v-if="needs"
        ><strong>{{ needs }}</strong
        >, </template
      >{{ outcome }}.
      <span class="minor detail">{{ detail }}</span>
    </component>
  </p>
</template>

<style scoped>
p > .drawn {
  --size: 3.4mm;
  margin-left: 1.5mm;
}

.detail {
  display: inline-block;
}
</style>
