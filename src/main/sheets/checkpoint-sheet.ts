import type { Checkpoint } from '@shared/model'
import { oddsOf } from '../rules/checkpoint/odds'
import type { Reader } from '../store/reader'
import { oddsTableOf, sceneAt } from '../views/checkpoints'

/** All that the GM needs to run a checkpoint with real dice. There is no players' version. */
export function checkpointSheet(read: Reader, checkpoint: Checkpoint) {
  const scene = sceneAt(read, checkpoint)
  const { stages, ...table } = oddsTableOf(scene, checkpoint)
  const { travellers } = oddsOf(scene, checkpoint)
  const turnsAt = (stage: number) =>
    travellers.map(({ traveller, checks }) => ({ name: traveller.holder.name, checks: checks[stage] ?? [] }))
  return {
    kind: 'checkpoint' as const,
    name: checkpoint.name,
    notes: checkpoint.notes,
    bans: checkpoint.bans,
    ...table,
    stages: stages.map((stage, index) => ({ ...stage, turns: turnsAt(index) })).filter(({ off }) => !off),
  }
}

export type CheckpointSheet = ReturnType<typeof checkpointSheet>
