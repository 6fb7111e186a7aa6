<script setup lang="ts">
import type { OddsTable } from '@main/contract'
import { useQuery } from '../use-query'
import CheckExplanation from './CheckExplanation.vue'
import { rollWords } from './words'

const { id, travellerId, stage } = defineProps<{
  id: string
  travellerId: string
  stage: number
  reached: boolean
  heading?: OddsTable['stages'][number]
}>()

const { data: checks } = useQuery('checkpointCell', () => ({ id, travellerId, stage }))
</script>

<template>
  <p v-if="heading?.off" class="quiet">This campaign does not use detectors and scanners.</p>
  <p v-else-if="checks?.length === 0" class="quiet">There is nothing here for this stage to find.</p>
  <p v-else-if="!reached" class="quiet small">
    Nothing can bring them to this stage. If you send them here all the same:
  </p>
  <p v-else-if="heading?.onlyFlagged" class="quiet small">Only if an earlier stage flagged them.</p>
  <div v-for="(check, index) in checks" :key="index" class="roll">
    <p v-if="check.roll.kind !== 'none'" class="quiet">{{ rollWords(check) }}</p>
    <CheckExplanation :check />
  </div>
</template>

<style scoped>
p {
  padding: 0 6px 2px;
}

.roll + .roll {
  padding-top: 6px;
  border-top: 1px solid var(--line);
}
</style>
