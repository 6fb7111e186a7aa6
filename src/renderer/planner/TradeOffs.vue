<script setup lang="ts">
import type { Step } from '@shared/plans'
import { percent, stackName } from '@shared/words'
import type { Input, Output } from '../api'
import { useTask } from '../use-query'
import ChanceChange from './ChanceChange.vue'
import SearchProgress from './SearchProgress.vue'

const { options, plan } = defineProps<{
  options: Omit<Input<'planTradeOffs'>, 'plan'>
  plan?: Output<'planCheckpoint'>['own']
}>()
defineEmits<{ leave: [itemId: string, moves: Step[]]; leaveAny: [] }>()

const search = useTask('planTradeOffs', () => plan && { ...options, plan: { moves: plan.moves, after: plan.after } })
const { data: found } = search
</script>

<template>
  <section class="stack gap-4" aria-label="Leaving things behind">
    <h3>Leaving something behind</h3>
    <SearchProgress :search doing="Weighing each">
      <template v-if="plan && found">
        <p v-for="offer in found.tradeOffs" :key="offer.itemId" class="row">
          <span class="grow">Leave {{ stackName(offer.name, offer.quantity) }}</span>
          <span v-if="offer.doomed.length !== plan.after.doomed.length">
            {{ plan.after.doomed.length }} → <strong>{{ offer.doomed.length }}</strong> certain to be caught, and
            {{ percent(offer.anyCaught) }} for the rest
          </span>
          <template v-else>
            <span><ChanceChange :before="plan.after.anyCaught" :after="offer.anyCaught" /> caught,</span>
            <span><ChanceChange :before="plan.after.allClean" :after="offer.allClean" higher-is-better /> clean</span>
          </template>
          <button
            type="button"
            class="link"
            :aria-label="`Leave ${offer.name}`"
            @click="$emit('leave', offer.itemId, offer.moves)"
          >
            Leave
          </button>
        </p>
        <p v-if="found.tradeOffs.length === 0" class="quiet">Leaving any one more stack gains nothing.</p>
        <p v-if="plan.after.anyCaught > 0 || plan.after.doomed.length > 0">
          <button type="button" class="link" @click="$emit('leaveAny')">
            Let the planner leave any contraband that it must
          </button>
        </p>
      </template>
    </SearchProgress>
  </section>
</template>
