import { expect, test } from 'vitest'
import { storeOf } from '@main/campaign-json/whole-campaign'
import * as api from '@main/operations'
import { checkpointSheet } from '@main/sheets/checkpoint-sheet'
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
  'every chance of $name comes out of the odds table, its cells, the GM’s sheet and the roller',
  ({ json, expected }) => {
    const context = { store: storeOf(campaignOf(json)) }
    const checkpoints = context.store.read.list('checkpoints')
    expect(checkpoints.map(({ id }) => id).sort()).toEqual(Object.keys(expected.checkpoints).sort())
    for (const checkpoint of checkpoints) {
      const { id } = checkpoint
      const wanted = expected.checkpoints[id]
      const table = api.checkpointOdds(context, { id })
      const sheet = checkpointSheet(context.store.read, checkpoint)
      const inUse = [...table.stages.keys()].filter((stage) => !table.stages[stage].off)
      const runId = inUse.length > 0 && table.rows.length > 0 && api.startRun(context, { id })
      const run = () => api.runDetails(context, { id: runId })
      for (const shown of [table, sheet, ...(runId ? [run()] : [])]) {
        expect(shown).toMatchObject(close(wanted, PARTY))
        const rows = Object.fromEntries((shown.rows ?? shown.travellers).map((row) => [row.id, row]))
        expect(Object.keys(rows).sort()).toEqual(Object.keys(wanted.travellers).sort())
        for (const [who, odds] of Object.entries(wanted.travellers)) expect(rows[who]).toMatchObject(close(odds, FATES))
      }
      for (const { id: travellerId, stages } of table.rows) {
        wanted.travellers[travellerId].stages.forEach((cell, stage) => {
          expect(stages[stage]).toMatchObject(close(cell, CELL))
          expect(cellOf(api.checkpointCell(context, { id, travellerId, stage }))).toEqual(close(cell, CELL))
          const printed = sheet.stages[inUse.indexOf(stage)]?.turns.find((turn) => turn.id === travellerId)
          expect(cellOf(printed?.checks ?? [])).toEqual(close(cell, CELL))
        })
      }
      if (!runId) continue
      // A first stage at which everyone is ruled stopped, so that they face all the rest.
      api.addRunStage(context, { id: runId, at: 0, figures: { kind: 'look' } })
      inUse.forEach((stage, at) => {
        for (const { id: travellerId } of table.rows)
          api.overruleTraveller(context, { id: runId, travellerId, verdict: 'stopped' })
        api.advanceRun(context, { id: runId })
        for (const { id: who, cells } of run().travellers)
          expect(cellOf(cells[at + 1].turn.checks)).toEqual(close(wanted.travellers[who].stages[stage], CELL))
      })
    }
  },
)
