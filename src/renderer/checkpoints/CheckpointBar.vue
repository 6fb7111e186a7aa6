<script setup lang="ts">
import type { Checkpoint } from '@shared/model'
import IconMore from '~icons/lucide/ellipsis-vertical'
import IconRun from '~icons/lucide/dices'
import IconAdd from '~icons/lucide/plus'
import IconTune from '~icons/lucide/sliders-horizontal'
import IconPack from '~icons/lucide/wand-sparkles'
import { act } from '../act'
import { openDialog } from '../stores/dialogs'
import { useMenu } from '../stores/menu'
import { useView } from '../stores/view'
import { addStage, editCheckpoint } from './checkpoint-actions'

const { id, checkpoint } = defineProps<{
  id: string
  /** Absent until its odds arrive. */
  checkpoint?: Checkpoint
  checkpoints: readonly { id: string; name: string }[]
  /** It has a traveller and a stage. */
  ready: boolean
  unfinishedRunId?: string
}>()

const view = useView()
const menu = useMenu()

const edit = () => checkpoint && editCheckpoint(checkpoint)

async function open(made: Promise<string | undefined>) {
  const subject = await made
  if (subject) view.go('checkpoints', subject)
}

const actions = [
  { label: 'Edit…', run: edit },
  { label: 'Add a stage…', run: () => checkpoint && addStage(checkpoint) },
  { label: 'Start a new run', run: () => open(act('startRun', { id })) },
  { label: 'Print…', run: () => view.go('sheets', id) },
  { label: 'Duplicate', run: () => open(act('duplicateCheckpoint', { id })) },
  { label: 'Delete', apart: true, run: () => act('deleteCheckpoint', { id }) },
]
</script>

<template>
  <div class="row">
    <select
      aria-label="Checkpoint"
      class="which"
      :value="id"
      @change="view.go('checkpoints', ($event.target as HTMLSelectElement).value)"
    >
      <option v-for="option in checkpoints" :key="option.id" :value="option.id">
        {{ option.name }}
      </option>
    </select>
    <button
      class="button plain"
      aria-haspopup="menu"
      aria-label="Actions for this checkpoint"
      @click="menu.open($event, actions)"
    >
      <IconMore />
    </button>
    <button class="button plain" aria-label="New checkpoint" @click="openDialog(import('./TemplateDialog.vue'), {})">
      <IconAdd />New
    </button>
    <span class="grow" />
    <button class="button" @click="edit">Bans and travellers…</button>
    <button
      class="button"
      :disabled="!ready"
      @click="openDialog(import('../planner/TuneDialog.vue'), { checkpointId: id })"
    >
      <IconTune />Tune…
    </button>
    <button
      class="button"
      :disabled="!ready"
      @click="openDialog(import('../planner/PackDialog.vue'), { checkpointId: id })"
    >
      <IconPack />Pack for me…
    </button>
    <button v-if="unfinishedRunId" class="button primary" @click="view.go('checkpoints', unfinishedRunId)">
      <IconRun />Resume the run
    </button>
    <button v-else class="button primary" :disabled="!ready" @click="open(act('startRun', { id }))">
      <IconRun />Run it
    </button>
  </div>
</template>

<style scoped>
.which {
  max-width: 320px;
  font-size: 15px;
  font-weight: 600;
}
</style>
