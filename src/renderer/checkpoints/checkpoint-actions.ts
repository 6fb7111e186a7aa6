import type { Checkpoint, Stage } from '@shared/model'
import { act, runAction } from '../actions'
import { call, type Output } from '../api'
import { openDialog } from '../stores/dialogs'
import type { MenuEntry } from '../stores/menu'
import { useView } from '../stores/view'

/** The subject of the Checkpoints screen while it offers the templates. */
export const NEW_CHECKPOINT = 'new'

/** Goes to a checkpoint, a route or a run. */
export const goTo = (id: string): void => useView().go('checkpoints', id)

/** Makes a checkpoint from a template, in `prep` or else on screen. Of several vehicles, it asks which come through. */
export async function fromTemplate(
  { name: template, vehicles }: Output<'checkpointTemplates'>[number],
  prep?: string,
): Promise<void> {
  const create = (ids?: string[]) =>
    call('createCheckpoint', { template, vehicles: ids, prep }).then((id) => prep ?? goTo(id))
  await (vehicles.length > 1 ? openDialog(import('./VehicleDialog.vue'), { vehicles, create }) : create())
}

export const editCheckpoint = ({ id, stages: _stages, ...was }: Checkpoint): Promise<void> =>
  openDialog(import('./CheckpointDialog.vue'), {
    initial: was,
    save: (fields) => call('editCheckpoint', { ...fields, id, was }),
  })

/** Edits the stage at `index`, or adds one there. */
async function editStage({ id, stages, travellers }: Checkpoint, index: number): Promise<void> {
  const [blanks, travellerIds] = await Promise.all([call('blankStages', null), call('whoWouldTravel', { travellers })])
  const save = (stage: Stage) => call('editCheckpoint', { id, stages: stages.toSpliced(index, 1, stage) })
  await openDialog(import('./StageDialog.vue'), { stage: stages[index], blanks, travellerIds, save })
}

export const addStage = (checkpoint: Checkpoint) => runAction(() => editStage(checkpoint, checkpoint.stages.length))

export const moveStage = ({ id, stages }: Checkpoint, from: number, to: number) =>
  act('editCheckpoint', { id, stages: stages.toSpliced(from, 1).toSpliced(to, 0, ...stages.slice(from, from + 1)) })

export function stageMenu(checkpoint: Checkpoint, index: number): MenuEntry[] {
  const { id, stages } = checkpoint
  const others = stages.toSpliced(index, 1)
  const moveTo = (place: number) => () => moveStage(checkpoint, index, place)
  return [
    { label: 'Edit…', run: () => editStage(checkpoint, index) },
    ...(index > 0 ? [{ label: 'Move earlier', run: moveTo(index - 1) }] : []),
    ...(index < others.length ? [{ label: 'Move later', run: moveTo(index + 1) }] : []),
    { label: 'Remove', apart: true, run: () => act('editCheckpoint', { id, stages: others }) },
  ]
}
