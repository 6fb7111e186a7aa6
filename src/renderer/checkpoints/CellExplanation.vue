<script setup lang="ts">
import type { GateView, Lane } from '@main/contract'
import { useQuery } from '../use-query'
import ChecksExplanation from './ChecksExplanation.vue'

const { id, lane, stage } = defineProps<{
  id: string
  lane: Lane
  stage: number
  mark?: Lane['marks'][number]
  gate?: GateView
}>()

const { data: checks } = useQuery('checkpointCell', () => ({ id, travellerId: lane.id, stage }))
</script>

<template>
  <p v-if="mark?.kind === 'spared'" class="quiet small">
    Nothing can stop them before this. If you send them here anyway:
  </p>
  <p v-else-if="gate?.onlyIfStopped" class="quiet small">They face this only if an earlier stage stopped them.</p>
  <ChecksExplanation v-if="checks" :checks :has-contraband="lane.contrabandIds.length > 0" />
</template>

<style scoped>
p {
  padding: 0 6px 2px;
}
</style>
