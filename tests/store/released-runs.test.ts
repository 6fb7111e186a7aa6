import { campaignIn } from '@main/campaign-json/holders'
import { readCampaignJson } from '@main/campaign-json/text'
import { storeOf } from '@main/campaign-json/whole-campaign'
import * as api from '@main/operations'
import { copyFileSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { reopen, scratchFolder } from '../support/campaigns'
import { playing } from '../support/gate'

function openReleased(name) {
  if (name.endsWith('.json'))
    return { store: storeOf(readCampaignJson(readFileSync(`tests/released/${name}`, 'utf8'))) }
  const path = join(scratchFolder(), name)
  copyFileSync(`tests/released/${name}`, path)
  return { store: reopen(path) }
}

function latestRunOf(name) {
  const context = openReleased(name)
  return playing(context, api.listRuns(context, null)[0].id)
}

test('a run that format 1 left half played goes on from there, and its old steps can still be undone', () => {
  const { context, view, act, type, summary } = latestRunOf('format-1-mid-run.stowage')
  const verdicts = () => view()?.lanes.map(({ verdict }) => verdict)
  const before = campaignIn(context.store.read)
  expect(verdicts()).toEqual(['stopped', 'clean'])

  act('advanceRun')
  type(1)
  act('advanceRun')
  expect(summary()).toBe('Ana caught')
  expect(campaignIn(context.store.read).runs[0].played.map(({ length }) => length)).toEqual([2, 2, 2])

  for (let step = 0; step < 3; step++) api.undo(context, null)
  expect(campaignIn(context.store.read)).toEqual(before)
  api.undo(context, null)
  expect(verdicts()).toEqual(['clean', 'clean'])
  while (api.undo(context, null));
  expect(verdicts()).toBeUndefined()
})

test.each(['format-2-mid-run.stowage', 'format-2-mid-run.export.json'])(
  'in %s, a half-rolled search heeds a new modifier, and a bribe that was paid is still rolled',
  (name) => {
    const { context, act, type, now, summary } = latestRunOf(name)
    act('changeRun', { modifiers: { boost: 2 } })
    const { checks } = act('runCell', { travellerId: 'van', stage: 1 })
    expect(checks.map(({ place, roll: { pool } }) => [place, pool.difficulty, pool.boost])).toEqual([
      ['floor', 1, 0],
      ['left', 2, 2],
      ['right', 3, 2],
    ])
    type(0, 0)
    expect(now().check.targets).toMatchObject([{ clears: true }])
    type(1)
    expect([summary(), context.store.read.settings().purse]).toEqual(['Van stopped, and let through', 95])
  },
)

test.each(['format-1.stowage', 'format-2.stowage'])('every run in %s opens, and can be finished', (name) => {
  const context = openReleased(name)
  for (const { id, finished } of api.listRuns(context, null)) {
    const { act, now, beats } = playing(context, id)
    expect(beats().length).toBeGreaterThan(3)
    if (!finished) act('rollRun', { everyone: true })
    expect(now().kind).toBe('over')
  }
})

test.each(['format-1-mid-run.stowage', 'format-2-mid-run.stowage'])(
  'Roll for everyone finishes the run in %s',
  (name) => {
    const { context, act, now } = latestRunOf(name)
    for (let seed = 0; seed < 12; seed++) {
      act('rollRun', { everyone: true, seed: String(seed) })
      expect(now().kind).toBe('over')
      api.undo(context, null)
    }
  },
)
