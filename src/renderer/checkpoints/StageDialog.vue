<script setup lang="ts">
import type { Stage } from '@shared/model'
import { ref } from 'vue'
import AppDialog from '../components/AppDialog.vue'
import StageFields from './StageFields.vue'

const props = defineProps<{
  stage?: Stage
  blanks: Stage[]
  travellerIds: string[]
  save: (stage: Stage) => Promise<unknown>
}>()

const edited = ref({ ...(props.stage ?? props.blanks[0]) } as Stage)
</script>

<template>
  <AppDialog
    :title="stage ? 'Edit stage' : 'New stage'"
    :submit="() => save(edited)"
    :submit-label="stage ? 'Save' : 'Add'"
    :width="580"
  >
    <StageFields v-model="edited" :blanks :traveller-ids />
  </AppDialog>
</template>
