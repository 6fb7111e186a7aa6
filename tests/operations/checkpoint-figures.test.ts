import { expect, test } from 'vitest'
import { storeOf } from '@main/campaign-json/whole-campaign'
import * as api from '@main/operations'
import { RunState } from '@main/rules/checkpoint/run-state'
import { checkpointSheet } from '@main/sheets/checkpoint-sheet'
import { loadRun } from '@main/views/run-loading'
import { casesNamed } from '../rules/cases'
import { campaignOf } from '../support/campaigns'

const close = (figures, keys) => Object.fromEntries(keys.map((key) => [key, expect.closeTo(figures[key], 9)]))
const [FATES, PARTY, CELL] = [
  ['clean', 'stopped', 'caught'],
  ['anyCaught', 'allClean'],
  ['flags', 'catches'],
]

/** A stage's chances from its rolls as they are shown, with none of the odds' own code. */
function cellOf(checks) {
  const anyOf = (counts) =>
    1 -
    checks.reduce(
      (none, { targets }) => none * (1 - Math.max(0, ...targets.filter(counts).map(({ chance }) => chance))),
      1,
    )
  return {
    flags: anyOf(({ flags }) => flags),
    catches: anyOf(({ finds }) => finds.some(({ contraband }) => contraband)),
  }
}

test.each(casesNamed(/^(mixed|worked|effects|rulings)/))(
  'every chance of $name comes out of the odds’ scene, its cells, the GM’s sheet and the roller',
  ({ json, expected }) => {
    const context = { store: storeOf(campaignOf(json)) }
    const checkpoints = context.store.read.list('checkpoints')
    expect(checkpoints.map(({ id }) => id).sort()).toEqual(Object.keys(expected.checkpoints).sort())
    for (const checkpoint of checkpoints) {
      const { id } = checkpoint
      const wanted = expected.checkpoints[id]
      const scene = api.checkpointOdds(context, { id })
      const sheet = checkpointSheet(context.store.read, checkpoint)
      const inUse = scene.gates.map(({ index }) => index)
      const runId = inUse.length > 0 && scene.lanes.length > 0 && api.startRun(context, { id })
      const opening = runId ? [api.runDetails(context, { id: runId }).opening] : []
      for (const shown of [scene, sheet, ...opening]) {
        expect(shown).toMatchObject(close(wanted, PARTY))
        const rows = Object.fromEntries((shown.rows ?? shown.lanes).map((row) => [row.id, row.outcome ?? row]))
        expect(Object.keys(rows).sort()).toEqual(Object.keys(wanted.travellers).sort())
        for (const [who, odds] of Object.entries(wanted.travellers)) expect(rows[who]).toMatchObject(close(odds, FATES))
      }
      // The run has played on by itself, and a copy with no turns gives the rolls that each stage would ask for.
      const played = runId && loadRun(context.store.read, runId)
      const state = played && new RunState(played.scene, { ...played.run, played: [], finished: false })
      for (const { id: travellerId, stages } of sheet.rows) {
        wanted.travellers[travellerId].stages.forEach((cell, stage) => {
          expect(stages[stage]).toMatchObject(close(cell, CELL))
          expect(cellOf(api.checkpointCell(context, { id, travellerId, stage }))).toEqual(close(cell, CELL))
          const at = inUse.indexOf(stage)
          const printed = sheet.stages[at]?.turns.find((turn) => turn.id === travellerId)
          expect(cellOf(printed?.checks ?? [])).toEqual(close(cell, CELL))
          if (at >= 0)
            expect(cellOf(state.checksFor(travellerId, state.stageFor(travellerId, at)))).toEqual(close(cell, CELL))
        })
      }
    }
  },
)
