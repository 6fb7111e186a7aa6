<script setup lang="ts">
import type { Checkpoint } from '@shared/model'
import IconRun from '~icons/lucide/dices'
import IconTune from '~icons/lucide/sliders-horizontal'
import { act } from '../actions'
import { openDialog } from '../stores/dialogs'
import { useView } from '../stores/view'
import { addStage, editCheckpoint, goTo } from './checkpoint-actions'
import SubjectPicker from './SubjectPicker.vue'

const { id, checkpoint } = defineProps<{
  id: string
  /** The checkpoint is absent until its odds arrive. */
  checkpoint?: Checkpoint
  /** The checkpoint has at least one traveller and one stage. */
  ready: boolean
  unfinishedRunId?: string
}>()

const view = useView()

const edit = () => checkpoint && editCheckpoint(checkpoint)

const actions = [
  { label: 'Edit…', run: edit },
  { label: 'Add a stage…', run: () => checkpoint && addStage(checkpoint) },
  { label: 'Start a new run', run: () => act('startRun', { id }, goTo) },
  { label: 'Print…', run: () => view.go('sheets', id) },
  { label: 'Duplicate', run: () => act('duplicateCheckpoint', { id }, goTo) },
  { label: 'Delete', apart: true, run: () => act('deleteCheckpoint', { id }) },
]
</script>

<template>
  <div class="row">
    <SubjectPicker :id kind="checkpoint" :actions />
    <button class="button" @click="edit">Bans and travellers…</button>
    <button
      class="button"
      :disabled="!ready"
      @click="openDialog(import('../planner/TuneDialog.vue'), { checkpointId: id })"
    >
      <IconTune />Tune…
    </button>
    <button v-if="unfinishedRunId" class="button primary" @click="view.go('checkpoints', unfinishedRunId)">
      <IconRun />Resume the run
    </button>
    <button v-else class="button primary" :disabled="!ready" @click="act('startRun', { id }, goTo)">
      <IconRun />Run it
    </button>
  </div>
</template>
