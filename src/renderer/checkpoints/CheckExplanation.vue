<script setup lang="ts">
import type { Check } from '@shared/model'
import { stackNames } from '@shared/plans'
import { formatNumber, percent } from '@shared/words'
import DicePool from '../components/DicePool.vue'
import FigureLines from '../components/FigureLines.vue'
import { arithmeticOf, contrabandOf, needsWords, targetWords } from './words'

defineProps<{ check: Check }>()

const MOST_SHOWN = 40
</script>

<template>
  <div class="stack gap-4 breaks check">
    <DicePool v-if="check.roll.kind === 'pool'" :pool="check.roll.pool" />
    <template v-if="'sources' in check.roll">
      <p v-for="({ label, value, reason }, at) in check.roll.sources" :key="at" class="row small">
        <span class="grow"
          >{{ label }} <span v-if="reason" class="quiet">({{ reason }})</span></span
        >
        <span class="number">{{ formatNumber(value) }}</span>
      </p>
    </template>
    <p v-if="check.roll.kind !== 'none' && check.targets.length > 1" class="quiet small">
      One roll stands against all of these.
    </p>
    <div v-for="(target, at) in check.targets.slice(0, MOST_SHOWN)" :key="at">
      <p class="row">
        <span class="grow">
          <strong>{{ targetWords(target) }}</strong>{{ ' '
          }}<span class="quiet small">{{
            target.needs !== undefined ? `on ${needsWords(check, target)}` : target.chance > 0 ? target.note : ''
          }}</span>
        </span>
        <strong class="number">{{ percent(target.chance) }}</strong>
      </p>
      <p v-if="target.note && target.needs !== undefined" class="quiet small">{{ target.note }}</p>
      <template v-if="target.finds.length > 0 && !target.clears && target.needs !== undefined">
        <p v-if="contrabandOf(target).length > 0" class="danger small">
          Contraband: {{ stackNames(contrabandOf(target)) }}
        </p>
        <p v-else class="quiet small">Nothing banned, so finding it does nothing.</p>
      </template>
      <details v-if="target.figure" :open="check.targets.length === 1">
        <summary>{{ arithmeticOf(target.figure.lines, target.figure.total, target.needs) }}</summary>
        <FigureLines :figures="[{ name: 'Total', ...target.figure }]" />
      </details>
    </div>
    <p v-if="check.targets.length > MOST_SHOWN" class="quiet small">
      And {{ check.targets.length - MOST_SHOWN }} more.
    </p>
  </div>
</template>

<style scoped>
.check {
  padding: 0 6px 4px;
}
</style>
