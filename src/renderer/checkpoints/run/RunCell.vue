<script setup lang="ts">
import { useQuery } from '../../use-query'
import ChecksExplanation from '../ChecksExplanation.vue'

const props = defineProps<{
  id: string
  travellerId: string
  stage: number
  isSpared: boolean
  hasContraband: boolean
}>()

const { data: cell } = useQuery('runCell', () => ({ id: props.id, travellerId: props.travellerId, stage: props.stage }))
</script>

<template>
  <p v-if="isSpared" class="quiet">They do not face this stage.</p>
  <ChecksExplanation v-else-if="cell" :checks="cell.checks" :has-contraband />
</template>

<style scoped>
p {
  padding: 0 6px 2px;
}
</style>
