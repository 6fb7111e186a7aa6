import { campaignIn } from '@main/campaign-json/holders'
import * as op from '@main/operations'
import { describe, expect, test } from 'vitest'
import { openCampaign } from '../support/campaigns'
import { AT_MARKET, fieldsOf, gearOf, PARTY } from '../support/party'

const snapshot = ({ store }) => campaignIn(store.read)
const purses = (context) => [snapshot(context).purse, ...snapshot(context).characters.map(({ purse }) => purse)]
const travellersAt = (context, id) => op.checkpointOdds(context, { id }).lanes.map(({ name }) => name)
const rent = { name: 'Rent', kind: 'money', amount: 10 }

describe('members', () => {
  test('one who is away keeps their gear, and is out of totals, checkpoints and upkeep', () => {
    const context = openCampaign({ ...PARTY, upkeep: [{ ...rent, every: 'day', ownPurses: true }] })
    const gate = op.createCheckpoint(context, { template: 'Prison visit' })
    const gear = gearOf(context, 'teo')
    op.setAway(context, { id: 'teo', away: true })
    op.spendUpkeep(context, { days: 1 })
    expect([purses(context), travellersAt(context, gate), gearOf(context, 'teo')]).toEqual([
      [100, 40, 20],
      ['Ilsa'],
      gear,
    ])
    expect(op.overview(context, null).party.figures[0].lines.map(({ label }) => label)).toEqual(['Ilsa'])
    op.setAway(context, { id: 'teo', away: false })
    expect(travellersAt(context, gate)).toEqual(['Ilsa', 'Teo'])
  })

  test('one who joins, by any route, is queued wherever the whole party is', () => {
    const context = openCampaign(PARTY)
    const [gate, visit] = [0, 1].map(() => op.createCheckpoint(context, { template: 'Prison visit' }))
    op.editCheckpoint(context, { id: visit, travellers: ['ilsa'] })
    op.leaveParty(context, { id: 'teo' })
    op.setAway(context, { id: 'teo', away: false })
    expect(travellersAt(context, gate)).toEqual(['Ilsa', 'Teo'])
    op.editCheckpoint(context, { id: visit, travellers: ['teo'] })
    op.createHolder(context, { holder: { kind: 'character', fields: { name: 'Noor', party: true } } })
    op.createHolder(context, { holder: { kind: 'character', fields: { name: 'Guard', party: false } } })
    expect([gate, visit].map((id) => travellersAt(context, id))).toEqual([['Ilsa', 'Teo', 'Noor'], ['Teo']])
  })

  test('one who leaves hands down gear and money in one step, and checkpoints let go of them', () => {
    const context = openCampaign(PARTY)
    const gate = op.createCheckpoint(context, { template: 'Prison visit' })
    const before = snapshot(context)
    op.leaveParty(context, { id: 'ilsa', heir: 'teo' })
    expect([purses(context), gearOf(context, 'ilsa'), fieldsOf(context, 'carbine').owner]).toEqual([
      [100, 0, 70],
      [],
      'teo',
    ])
    expect(context.store.read.get('checkpoints', gate).travellers).toEqual(['teo'])
    op.undo(context, null)
    expect(snapshot(context)).toEqual(before)
  })

  test.each([false, true])(
    'a recap (GM’s: %s) counts no gear as gained or lost because its bearer came or went',
    async (gm) => {
      const context = openCampaign(PARTY)
      op.setAway(context, { id: 'teo', away: true })
      op.startSession(context, { number: 2 })
      op.setAway(context, { id: 'teo', away: false })
      op.leaveParty(context, { id: 'ilsa' })
      op.duplicateHolder(context, { id: 'teo' })
      op.useUp(context, { id: 'plate' })
      const { comparison } = (await op.previewPacket(context, { kinds: ['recap'], gm })).packet.sheets[0]
      expect(comparison).toEqual({
        gained: [],
        lost: [],
        moved: [],
        usedUp: [{ name: 'Plate', quantity: 1, from: 'Teo' }],
        purses: [],
      })
    },
  )
})

describe('changing ship', () => {
  const fleet = (capacity, panels) => ({
    characters: [{ id: 'ada', name: 'Ada' }],
    vehicles: [
      {
        ...{ id: 'old', name: 'Old', capacity: 50 },
        items: [{ id: 'ore', name: 'Ore', encumbrance: 5, quantity: 4 }],
        panels: [{ id: 'nook', name: 'Nook', capacity: 5, contents: [{ name: 'Spice', encumbrance: 2, quantity: 2 }] }],
      },
      { id: 'bike', name: 'Bike', encumbrance: 6, capacity: 0 },
      { id: 'new', name: 'New', capacity, panels, party: false },
    ],
  })
  const aboard = (capacity, panels) => {
    const context = openCampaign(fleet(capacity, panels))
    op.moveThings(context, { ids: ['bike'], to: 'old' })
    return context
  }
  const vehicle = (context, id) => snapshot(context).vehicles.find((one) => one.id === id)

  test('moves the hold, the panels’ contents and what rides in it, and takes the old ship’s place', () => {
    const context = aboard(30, [{ id: 'cache', name: 'Cache', capacity: 9 }])
    const gate = op.createCheckpoint(context, { template: 'Prison visit', vehicles: ['old'] })
    expect(op.previewShipChange(context, { from: 'old', to: ['new'] })).toEqual([[]])
    op.changeShip(context, { from: 'old', to: 'new' })
    expect(['old', 'nook', 'new', 'cache'].map((id) => gearOf(context, id))).toEqual([[], [], ['Ore ×4'], ['Spice ×2']])
    expect(context.store.read.holderRow('bike').parentId).toBe('new')
    expect([vehicle(context, 'old').party, vehicle(context, 'new').party]).toEqual([false, true])
    expect(context.store.read.get('checkpoints', gate).travellers).toEqual(['ada', 'new'])
  })

  test('says that a secret stays behind', () => {
    const context = aboard(30, [{ id: 'cache', name: 'Cache', capacity: 9 }])
    op.addItem(context, { to: 'nook', item: { name: 'Tracker', gmOnly: true } })
    expect(op.previewShipChange(context, { from: 'old', to: ['new'] })).toEqual([
      ['What is GM only stays on Old: Tracker.'],
    ])
  })

  test('takes a used-up stack along', () => {
    const context = aboard(30, [])
    op.addItem(context, { to: 'old', item: { name: 'Fuel', consumable: true } })
    op.useUp(context, { id: vehicle(context, 'old').items.find(({ name }) => name === 'Fuel').id })
    op.changeShip(context, { from: 'old', to: 'new' })
    expect(vehicle(context, 'old').items).toEqual([])
    expect(vehicle(context, 'new').items).toContainEqual(expect.objectContaining({ name: 'Fuel', quantity: 0 }))
  })

  test('says what does not fit, and leaves it where it was', () => {
    const context = aboard(21, [])
    expect(op.previewShipChange(context, { from: 'old', to: ['new'] })[0]).toEqual([
      'There is no room for Ore ×2, which will stay on Old.',
      'No panel has room for Spice ×2, which will lie in the hold.',
    ])
    op.changeShip(context, { from: 'old', to: 'new' })
    expect([gearOf(context, 'old'), gearOf(context, 'new')]).toEqual([['Ore ×2'], ['Spice ×2', 'Ore ×2']])
  })
})

test('a game session’s days settle upkeep by the week and month, and odd days are kept for the next', () => {
  const context = openCampaign({
    ...PARTY,
    upkeep: [
      { ...rent, every: 'week', ownPurses: true },
      { ...rent, name: 'Berth', amount: 30, every: 'month' },
    ],
  })
  op.startSession(context, { number: 2, days: 10 })
  expect(purses(context)).toEqual([100, 40, 10])
  op.startSession(context, { number: 3, days: 20 })
  expect([purses(context), snapshot(context).debts]).toMatchObject([[70, 10, 0], [{ purse: 'teo', amount: 20 }]])
})

describe('looting', () => {
  const [ilsa, teo, squad] = AT_MARKET.characters
  const items = [
    { name: 'Eye', state: 'implanted', tags: ['cyberware'] },
    { name: 'Pouch', container: { capacity: 1 } },
  ]
  const fight = () => openCampaign({ ...PARTY, characters: [ilsa, teo, { ...squad, items }] })

  test.each([
    [false, ['Pouch ×6']],
    [true, ['Eye ×6', 'Pouch ×6']],
  ])('with implants %s leaves %j', (implants, gear) => {
    const context = fight()
    expect(gearOf(context, op.loot(context, { from: [{ id: 'squad' }], implants }))).toEqual(gear)
  })

  test('sharing out a pile splits its money too', () => {
    const context = fight()
    const subjectId = op.loot(context, { from: [{ id: 'squad' }] })
    const { revision } = context.store
    op.applyPlan(context, { revision, purpose: 'loot', subjectId, moves: [], among: ['ilsa', 'teo'] })
    expect(purses(context)).toEqual([100, 80, 50])
  })

  test('one taken from a stack of containers holds things again', () => {
    const context = fight()
    const [stack] = context.store.read.scene([op.loot(context, { from: [{ id: 'squad' }] })]).holders[0].items
    op.moveThings(context, { ids: [stack.id], to: 'teo', quantity: 2 })
    const pouches = snapshot(context).characters[1].items.filter(({ name }) => name === 'Pouch')
    expect(pouches).toMatchObject([1, 2].map(() => ({ quantity: 1, container: { capacity: 1 } })))
  })
})

test('a prepared job’s goods come from the catalogue, hide among crates, and count at its printed checkpoint', async () => {
  const context = openCampaign({ ...PARTY, characters: [] })
  const prep = op.addPrep(context, null)
  const entryId = op.createEntry(context, { name: 'Spice', encumbrance: 1, bulk: 4, tags: ['drug'] })
  const goods = [
    { entryId, quantity: 2 },
    { name: 'Grain', quantity: 20, encumbrance: 2 },
  ]
  op.createJob(context, { terms: { name: 'Run', fee: 9 }, goods, prep })
  const id = op.createCheckpoint(context, { template: 'Prison visit', vehicles: ['ship'], prep })
  op.editCheckpoint(context, { id, bans: ['drug'] })
  const [{ stashIds }] = op.openJobs(context, null)
  expect(gearOf(context, stashIds[0])).toEqual(['Spice ×2', 'Grain ×20'])
  expect(op.crateStacks(context, null)).toContainEqual(expect.objectContaining({ name: 'Grain', prep }))
  const printed = JSON.stringify((await op.previewPacket(context, { kinds: ['checkpoint'], gm: true })).packet.sheets)
  expect(printed).toContain('These odds count the goods of Run as with Ship.')
  expect(printed).toContain('Spice')
})
