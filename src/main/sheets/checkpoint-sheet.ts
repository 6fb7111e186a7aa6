import type { Check, Checkpoint } from '@shared/model'
import { hitWords } from '@shared/stages'
import { listed } from '@shared/words'
import type { MissingFigure } from '../rules/checkpoint/missing-figures'
import { oddsOf } from '../rules/checkpoint/odds'
import type { Reader } from '../store/reader'
import { oddsTableOf, sceneAt } from '../views/checkpoints'
import { loadPreparedGoods } from '../views/prep'

/** Only what can stop, catch or clear is worth the paper. */
const worthPrinting = (checks: readonly Check[]): Check[] =>
  checks
    .map((check) => ({
      ...check,
      targets: check.targets.filter(
        ({ chance, flags, clears, finds }) =>
          clears || (chance > 0 && (flags || finds.some((find) => find.contraband))),
      ),
    }))
    .filter(({ targets }) => targets.length > 0)

/** Says each problem once, after the names of the things that have it. */
const toCheckIn = (figures: readonly MissingFigure[]): string[] =>
  [...Map.groupBy(figures, ({ problem }) => problem)].map(([problem, alike]) => {
    const names = [...new Set(alike.map(({ name }) => name))]
    return `${names.length > 1 ? 'each of ' : ''}${listed(names)} ${problem}`
  })

/** All that the GM needs to run a checkpoint with real dice. There is no players' version. */
export function checkpointSheet(read: Reader, checkpoint: Checkpoint) {
  const scene = sceneAt(read, checkpoint)
  const counts = loadPreparedGoods(read, scene, checkpoint)
  const { stages, ...table } = oddsTableOf(scene, checkpoint)
  const { travellers } = oddsOf(scene, checkpoint)
  const turnsAt = (stage: number) =>
    travellers
      .map(({ traveller: { holder }, checks }) => ({
        id: holder.id,
        name: holder.name,
        checks: worthPrinting(checks[stage] ?? []),
      }))
      .filter(({ checks }) => checks.length > 0)
  return {
    kind: 'checkpoint' as const,
    name: checkpoint.name,
    notes: [checkpoint.notes, counts].filter(Boolean).join('\n') || undefined,
    ...table,
    toCheck: toCheckIn(table.rows.flatMap(({ missingFigures }) => missingFigures)),
    aboutHits: scene.game.hiding === 'bulk' ? hitWords(scene.game) : undefined,
    stages: stages
      .map((stage, index) => ({
        ...stage,
        isDetector: checkpoint.stages[index]?.kind === 'detector',
        turns: turnsAt(index),
      }))
      .filter(({ off }) => !off),
  }
}

export type CheckpointSheet = ReturnType<typeof checkpointSheet>
