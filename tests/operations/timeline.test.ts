import { campaignIn } from '@main/campaign-json/holders'
import { storeOf } from '@main/campaign-json/whole-campaign'
import { toCsv } from '@main/importing/formats/spreadsheet/export'
import * as op from '@main/operations'
import { allReadings } from '@main/store/readings'
import { keptSteps, replayedSteps } from '@main/store/replay'
import { thinned } from '@main/views/timeline/lanes'
import { loadTable } from '@main/views/timeline/table'
import { expect, test } from 'vitest'
import { campaignOf, openCampaign } from '../support/campaigns'
import { PARTY, WITH_EVERYTHING } from '../support/party'
import { check, sequence } from '../support/properties'
import { MIXES, runRandomOperation } from '../support/random-operations'

const chartOf = (context, chart = 'load', more = {}) => op.timeline(context, { chart, count: 12, ...more })
const figures = ({ points }) =>
  points.map(({ reading }) => (!reading ? 'gone' : reading.away ? 'away' : `${reading.value}/${reading.limit ?? ''}`))
const lane = ({ lanes }, name) => figures(lanes.find((one) => one.name === name))

/** Ada takes three things from a wreck and stows them, all within the second game session. */
function salvage() {
  const gear = (name, encumbrance) => ({ id: name.toLowerCase(), name, encumbrance })
  const context = openCampaign({
    purse: 100,
    characters: [
      { id: 'ada', name: 'Ada', items: [gear('Rifle', 4)] },
      { id: 'bo', name: 'Bo', purse: 10, items: [gear('Kit', 2)] },
    ],
    vehicles: [
      { id: 'van', name: 'Van', capacity: 10 },
      { id: 'cab', name: 'Cab', capacity: 5, party: false, items: [gear('Jack', 1)] },
    ],
    stashes: [{ id: 'wreck', name: 'Wreck', items: [gear('Coil', 5), gear('Cell', 3), gear('Box', 1)] }],
  })
  op.startSession(context, { number: 2, title: '=1+1', date: '2026-03-01' })
  for (const id of ['coil', 'cell', 'box']) op.moveThings(context, { ids: [id], to: 'ada' })
  op.moveThings(context, { ids: ['coil', 'cell'], to: 'van' })
  op.startSession(context, { number: 3 })
  return context
}

test('an overload that ended before its game session did is charted, named and explained', async () => {
  const context = salvage()
  const chart = await chartOf(context)
  expect(chart.lanes.map(({ name }) => name)).toEqual(['The party', 'Ada', 'Bo'])
  expect(lane(chart, 'Ada')).toEqual(['4/7', '9/7', '12/7', '13/7', '5/7'])
  expect(lane(chart, 'The party')).toEqual(['6/14', '11/14', '14/14', '15/14', '7/14'])
  expect([chart.marks.map(({ words }) => words), chart.notes]).toEqual([
    ['+9 from Wreck', '−8 to Van'],
    ['Ada was encumbered once.'],
  ])

  const { changes } = chart.marks[0]
  const { lines } = op.timelineMoment(context, { chart: 'load', sessionId: chart.sessions[1].id, changes })
  expect(lines.map(({ label, value, reason }) => `${label} ${value} ${reason}`)).toEqual([
    'Coil 5 Ada',
    'Cell 3 Ada',
    'Box 1 Ada',
  ])
  const then = { ...context, viewpoint: { moment: changes[1] } }
  expect(op.holders(then, { ids: ['ada'] })[0].main.used).toBe(13)
  expect(() => op.useUp(then, { id: 'box' })).toThrow('past board')
  op.restoreSession(context, { id: chart.sessions[1].id, moment: changes[1] })
  expect(lane(await chartOf(context), 'Ada').at(-1)).toBe('13/7')
})

test('holds and wealth are charted alike, and those who left and others’ vehicles are folded away', async () => {
  const context = salvage()
  op.payOrEarn(context, { direction: 'earn', amount: 50 })
  op.setAway(context, { id: 'bo', away: true })
  op.leaveParty(context, { id: 'bo', heir: 'ada' })
  const [load, holds, wealth] = await Promise.all(['load', 'holds', 'wealth'].map((chart) => chartOf(context, chart)))
  expect([load, holds].map(({ lanes, folded }) => [lanes.map(({ name }) => name), folded])).toEqual([
    [['The party', 'Ada'], 1],
    [['Van'], 1],
  ])
  expect([lane(holds, 'Van'), lane(wealth, 'Wealth')]).toEqual([
    ['0/10', '8/10'],
    ['110/', '160/', '150/', '160/'],
  ])
  expect(wealth.notes).toEqual(['Wealth leaves out the money of Bo while they are away.'])
  expect(lane(await chartOf(context, 'load', { withFolded: true }), 'Bo')).toEqual(['2/7', 'away', 'gone'])
})

test('a former ship is charted in the game sessions in which it was the party’s', async () => {
  const context = salvage()
  op.editHolder(context, { id: 'cab', fields: { capacity: 20 } })
  op.changeShip(context, { from: 'van', to: 'cab' })
  op.startSession(context, { number: 4 })
  op.moveThings(context, { ids: ['box'], to: 'van' })
  const namesIn = async (range) => (await chartOf(context, 'holds', range)).lanes.map(({ name }) => name)
  expect(await namesIn({})).toEqual(['Cab', 'Van'])
  expect(await namesIn({ count: 1, back: 2 })).toEqual(['Cab', 'Van'])
  expect(await namesIn({ count: 1 })).toEqual(['Cab'])
})

test('a long campaign is seen a part at a time, and thinning keeps its peaks', async () => {
  const { sessions, lanes, total } = await chartOf(salvage(), 'load', { count: 1, back: 1 })
  expect([total, sessions.map(({ number }) => number), figures(lanes[1])[0]]).toEqual([3, [2], '4/7'])
  const points = Array.from({ length: 9000 }, (_, at) => ({
    x: at / 9000,
    reading: { value: at === 4321 ? 99 : at % 5 },
  }))
  expect(thinned(points).length).toBeLessThanOrEqual(2000)
  expect(thinned(points)).toContain(points[4321])
})

test('the recap has the overload, and the players’ shows no step of a secret', async () => {
  const context = salvage()
  const session = op.sessionList(context, null)[1].id
  const recap = async (gm) => (await op.previewPacket(context, { kinds: ['recap'], session, gm })).packet.sheets[0]
  op.setFlag(context, { ids: ['cell'], flag: 'gmOnly', on: true })
  expect(lane(await recap(true), 'Ada')).toEqual(['4/7', '9/7', '12/7', '13/7', '5/7'])
  expect(lane(await recap(false), 'Ada').map((figure) => parseInt(figure))).toEqual([4, 9, 10, 5])
})

test('the CSV has each change and each game session’s end, and keeps a formula as text', () => {
  const rows = toCsv(loadTable(salvage().store)).toString().split('\r\n')
  expect(rows.filter((row) => /^2,.*,Ada,character/.test(row)).slice(-3)).toEqual([
    "2,'=1+1,2026-03-01,Ada,character,13,7,yes,,change,Moved Box from Wreck to Ada.",
    "2,'=1+1,2026-03-01,Ada,character,5,7,no,,change,Moved Coil and Cell from Ada to Van.",
    "2,'=1+1,2026-03-01,Ada,character,5,7,no,,end,",
  ])
})

test('a campaign JSON carries each game session’s closing figures, and no boards', async () => {
  const copy = { store: storeOf(campaignIn(salvage().store.read)) }
  const chart = await chartOf(copy)
  expect(lane(chart, 'Ada')).toEqual(['4/7', '5/7'])
  expect(op.timelineMoment(copy, { chart: 'load', sessionId: chart.sessions[0].id }).span).toBeUndefined()
})

test('a log with no readings gets them once, the same as if they had been kept', async () => {
  const context = salvage()
  const kept = await chartOf(context)
  context.store.sqlite.exec('UPDATE changes SET readings = NULL')
  expect(await chartOf(context)).toEqual(kept)
  expect(context.store.sqlite.prepare('SELECT count(*) FROM changes WHERE readings IS NULL').pluck().get()).toBe(0)
})

test('after any operations, the kept and the replayed readings are those of each past board', () =>
  check(sequence(25), (steps) => {
    const context = { store: storeOf(campaignOf({ ...WITH_EVERYTHING, characters: [...PARTY.characters] })) }
    for (const step of steps) runRandomOperation(context, MIXES.all, step)
    const { store } = context
    const asMap = (gauged, from = {}) =>
      JSON.parse(
        JSON.stringify({
          ...from,
          ...Object.fromEntries(gauged.map(([kind, id, one]) => [kind + id, one ?? undefined])),
        }),
      )
    for (const { id } of op.sessionList(context, null)) {
      const [kept, replayed] = [keptSteps(store, id), replayedSteps(store, id)]
      let states = [kept, replayed].map(({ opening }) => asMap(opening))
      kept.steps.forEach(({ change }, at) => {
        states = [kept, replayed].map((one, index) => asMap(one.steps[at].after, states[index]))
        const truth = asMap(allReadings(store.readerAt(change)))
        expect(states, `change ${change}`).toEqual([truth, truth])
      })
    }
  }))

test('more incidentals are one line of a step, whatever their count was', async () => {
  const items = [{ id: 'pins', name: 'Pin', encumbrance: 0, quantity: 19 }]
  const context = openCampaign({
    characters: [{ id: 'ada', name: 'Ada', items }],
    stashes: [{ name: 'Wreck', items: [{ id: 'nut', name: 'Nut', encumbrance: 0 }] }],
  })
  op.moveThings(context, { ids: ['nut'], to: 'ada' })
  const { marks, sessions } = await chartOf(context)
  const { lines } = op.timelineMoment(context, { chart: 'load', sessionId: sessions[0].id, changes: marks[0].changes })
  expect(lines.map(({ label, value }) => [label, value])).toEqual([['Incidentals', 1]])
})
