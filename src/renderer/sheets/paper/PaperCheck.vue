<script setup lang="ts">
import { DIE_KINDS } from '@shared/dice'
import type { Check, Target } from '@shared/model'
import { listed, percent, stackName } from '@shared/words'
import { computed } from 'vue'
import { arithmeticOf, needsWords, rollWords } from '../../checkpoints/words'

const { check } = defineProps<{ check: Check }>()

/** In words, as the dice's colours do not print. */
const dice = computed(() => {
  const { roll } = check
  return roll.kind === 'pool'
    ? `: ${DIE_KINDS.flatMap((kind) => (roll.pool[kind] > 0 ? `${roll.pool[kind]} ${kind}` : [])).join(', ') || 'no dice'}`
    : ''
})

function effectOf({ flags, finds, chance, needs }: Target): string {
  if (chance === 0 && needs === undefined) return ''
  const contraband = finds.filter((find) => find.contraband).map(({ name, quantity }) => stackName(name, quantity))
  return (
    [flags && 'Flags.', contraband.length > 0 && `Caught with ${listed(contraband)}.`].filter(Boolean).join(' ') ||
    'Nothing banned.'
  )
}
</script>

<template>
  <p v-if="check.roll.kind !== 'none'">
    <strong>{{ rollWords(check) }}{{ dice }}</strong>
  </p>
  <p v-for="(target, index) in check.targets" :key="index">
    {{ target.label
    }}<template v-if="needsWords(check, target)"
      >:
      <component :is="target.needs === undefined ? 'span' : 'strong'">{{
        needsWords(check, target)
      }}</component></template
    >.
    {{ effectOf(target) }}
    <span v-if="target.needs !== undefined" class="minor">
      {{
        target.figure && check.roll.kind === 'd100'
          ? arithmeticOf(target.figure.lines, target.figure.total, target.needs)
          : percent(target.chance)
      }}
    </span>
  </p>
</template>
