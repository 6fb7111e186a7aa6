<script setup lang="ts">
import { DIE_KINDS } from '@shared/dice'
import type { Check, Target } from '@shared/model'
import { percent } from '@shared/words'
import { computed } from 'vue'
import { arithmeticOf, contrabandWords, isSilence, needsWords, rollWords, targetWords } from '../../checkpoints/words'

const { check } = defineProps<{ check: Check }>()

/** In words, as the dice's colours do not print. */
const dice = computed(() => {
  const { roll } = check
  if (roll.kind !== 'pool') return ''
  return `: ${DIE_KINDS.flatMap((kind) => (roll.pool[kind] > 0 ? `${roll.pool[kind]} ${kind}` : [])).join(', ') || 'no dice'}`
})

function effectOf(target: Target): string {
  if (isSilence(target)) return ''
  const { label, flags } = target
  const contraband = contrabandWords(target)
  const caught = contraband === label ? 'Caught.' : `Caught with ${contraband}.`
  return [flags && 'Flags.', contraband && caught].filter(Boolean).join(' ') || 'Nothing banned.'
}

function detailOf({ needs, figure, chance }: Target): string {
  if (needs === undefined) return ''
  return figure && check.roll.kind === 'd100' ? arithmeticOf(figure.lines, figure.total, needs) : percent(chance)
}

/** Things that need the same and come to the same share a line. */
const lines = computed(() => {
  const lineOf = (target: Target) => ({
    needs: needsWords(check, target),
    rolled: target.needs !== undefined,
    effect: effectOf(target),
    detail: detailOf(target),
  })
  const alike = Map.groupBy(check.targets, (target) => JSON.stringify(lineOf(target)))
  return [...alike.values()].flatMap((targets) =>
    targets.slice(0, 1).map((first) => ({ ...lineOf(first), what: targets.map(targetWords).join(', ') })),
  )
})
</script>

<template>
  <p v-if="check.roll.kind !== 'none'">
    <strong>{{ rollWords(check) }}{{ dice }}</strong>
  </p>
  <p v-for="({ what, needs, rolled, effect, detail }, index) in lines" :key="index">
    {{ what }}{{ needs && ': ' }}<component :is="rolled ? 'strong' : 'span'">{{ needs }}</component
    >. {{ effect }} <span class="minor">{{ detail }}</span>
  </p>
</template>
