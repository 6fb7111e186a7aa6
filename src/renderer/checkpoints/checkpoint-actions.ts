import type { Checkpoint, Stage } from '@shared/model'
import { act } from '../act'
import { call } from '../api'
import { openDialog } from '../stores/dialogs'
import type { MenuEntry } from '../stores/menu'

export const editCheckpoint = (checkpoint: Checkpoint): Promise<void> =>
  openDialog(import('./CheckpointDialog.vue'), { checkpoint })

/** Edits the stage at `index`, or adds one there. */
async function editStage({ id, stages }: Checkpoint, index: number): Promise<void> {
  const blanks = await call('blankStages', null)
  const save = (stage: Stage) => call('editCheckpoint', { id, stages: stages.toSpliced(index, 1, stage) })
  await openDialog(import('./StageDialog.vue'), { stage: stages[index], blanks, save })
}

export const addStage = (checkpoint: Checkpoint): Promise<void> => editStage(checkpoint, checkpoint.stages.length)

export function stageMenu(checkpoint: Checkpoint, index: number): MenuEntry[] {
  const { id, stages } = checkpoint
  const others = stages.toSpliced(index, 1)
  const moveTo = (place: number) => () =>
    act('editCheckpoint', { id, stages: others.toSpliced(place, 0, ...stages.slice(index, index + 1)) })
  return [
    { label: 'Edit…', run: () => editStage(checkpoint, index) },
    ...(index > 0 ? [{ label: 'Move earlier', run: moveTo(index - 1) }] : []),
    ...(index < others.length ? [{ label: 'Move later', run: moveTo(index + 1) }] : []),
    { label: 'Remove', apart: true, run: () => act('editCheckpoint', { id, stages: others }) },
  ]
}
