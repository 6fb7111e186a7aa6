import * as op from '@main/operations'
import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { openCampaign } from '../support/campaigns'
import { everyItem, fieldsOf, gearOf, wealthOf } from '../support/party'
import { campaignIn } from '@main/campaign-json/holders'

const caseOf = (name) => openCampaign(JSON.parse(readFileSync(`tests/cases/trade/${name}.json`, 'utf8')))
const ada = (items, more = {}) => openCampaign({ characters: [{ id: 'ada', name: 'Ada', purse: 300, items }], ...more })
const wealth = ({ store }) => wealthOf(campaignIn(store.read))
const gun = (id, name, left = 0) => ({ id, name, tags: ['weapon'], charges: { left, max: 6, unit: 'shots' } })
const viewOf = (context, id) => op.holders(context, { ids: [id] })[0]

describe('charges', () => {
  test('a magazine gives only the shots that it has', () => {
    const context = caseOf('reload-half-magazine')
    op.reload(context, { id: 'pistol' })
    expect([fieldsOf(context, 'pistol').charges.left, fieldsOf(context, 'magazine').charges.left]).toEqual([2, 0])
  })

  test('upkeep drinks a canteen day by day, and keeps the empty one', () => {
    const context = caseOf('upkeep-charges')
    op.spendUpkeep(context, { days: 6 })
    expect(wealth(context)).toMatchObject({ Canteen: 4, charges: 10 })
  })

  test('a gun finds the ammunition that is named for it', () => {
    const context = ada([
      gun('gun', 'Slug pistol', 2),
      { id: 'right', name: 'Pistol rounds', quantity: 10, tags: ['ammunition'] },
      { id: 'wrong', name: 'Shotgun shells', quantity: 10, tags: ['ammunition'] },
    ])
    expect(op.reloadChoices(context, { id: 'gun' })).toBeUndefined()
    op.reload(context, { id: 'gun' })
    expect(gearOf(context, 'ada')).toEqual(['Slug pistol ×1', 'Pistol rounds ×6', 'Shotgun shells ×10'])
  })

  test('a gun takes its own calibre before a plain magazine, and asks if it states none', () => {
    const ammunition = ['Pistol magazine', '11mm ammo'].map((name) => ({ name, quantity: 9, tags: ['ammunition'] }))
    const context = ada([gun('stated', '11 mm pistol', 2), gun('plain', 'Slug pistol', 2), ...ammunition])
    op.reload(context, { id: 'stated' })
    expect(wealth(context)).toMatchObject({ 'Pistol magazine': 9, '11mm ammo': 8 })
    expect(op.reloadChoices(context, { id: 'plain' }).ammunition).toEqual(['11mm ammo', 'Pistol magazine'])
  })

  test('a firearm that lacks the ammunition that it names takes what suits it, and a blaster does not', () => {
    const shells = { name: 'Shotgun shells', quantity: 20, tags: ['ammunition'] }
    const armed = (id, from, more) => ({
      ...gun(id, 'Shotgun'),
      weapon: { class: 'N' },
      charges: { left: 2, max: 6, from },
      ...more,
    })
    const context = ada([armed('slugs', 'Loose round', { metalRounds: 2 }), armed('rays', 'Energy cell'), shells])
    op.reload(context, { id: 'slugs' })
    expect([fieldsOf(context, 'slugs').metalRounds, wealth(context)['Shotgun shells']]).toEqual([6, 16])
    expect(() => op.reload(context, { id: 'rays' })).toThrow('has no Energy cell')
  })

  test('rounds that were typed in are ammunition, and a stim is not', () => {
    const stim = { name: 'Stim', consumable: true }
    const context = ada([gun('gun', 'Slug pistol', 2), stim])
    expect(op.reloadChoices(context, { id: 'gun' })).toEqual({ name: 'Slug pistol', ammunition: [], others: ['Stim'] })
    op.addItem(context, { to: 'ada', item: { name: 'pistol rounds', quantity: 30 }, guessesTags: true })
    op.reload(context, { id: 'gun' })
    expect(gearOf(context, 'ada')).toContain('pistol rounds ×26')
  })

  test('a gun never reloads for nothing until the GM says so, and asks once for all like it', () => {
    const cells = ['Red cell', 'Blue cell'].map((name) => ({ name, quantity: 2, tags: ['ammunition'] }))
    const context = ada([gun('one', 'Zapper'), gun('two', 'Zapper', 1), gun('bow', 'Sling'), ...cells])
    expect(() => op.reload(context, { id: 'one' })).toThrow('not clear')
    expect(op.reloadChoices(context, { id: 'one' })).toEqual({
      name: 'Zapper',
      ammunition: ['Red cell', 'Blue cell'],
      others: [],
    })
    op.reload(context, { id: 'one', from: 'Blue cell' })
    op.reload(context, { id: 'two' })
    op.reload(context, { id: 'bow', from: null })
    expect(wealth(context)).toEqual({ money: 30000, Zapper: 2, Sling: 1, 'Red cell': 2, charges: 18 })
  })

  test('a job’s goods are nobody’s supplies', () => {
    const context = ada([{ ...gun('gun', 'Pistol'), charges: { left: 0, max: 6, from: 'Cell' } }], {
      upkeep: [{ name: 'Cell', kind: 'supply', amount: 1, every: 'day' }],
    })
    op.createJob(context, { terms: { name: 'Haul', fee: 1 }, goods: [{ name: 'Cell', quantity: 9 }], to: 'ada' })
    expect(() => op.reload(context, { id: 'gun' })).toThrow('has no Cell')
    op.spendUpkeep(context, { days: 2 })
    expect(wealth(context).Cell).toBe(9)
  })

  test('a half-empty supply sells for half', () => {
    const context = ada([{ id: 'tank', name: 'Fuel tank', price: 100, charges: { left: 2, max: 4 } }])
    op.settleDeal(context, { rate: 100, lines: [{ id: 'tank', quantity: 1 }] })
    expect(wealth(context).money).toBe(35000)
  })
})

describe('condition', () => {
  const carbine = (condition) => ({ id: 'gun', name: 'Carbine', price: 200, encumbrance: 3, condition })
  const tileOf = (context) => op.place(context, { id: 'ada' }).tiles[0]

  test.each([
    ['minor', 'Minor damage: +1 setback', 50],
    ['moderate', 'Moderate damage: +1 difficulty', 100],
    ['major', 'Major damage: unusable', 200],
  ])('%s damage reads “%s”, and costs %i to repair', (condition, words, cost) => {
    const context = ada([carbine(condition)])
    expect(tileOf(context).damage).toEqual({ words, cost })
    op.repair(context, { id: 'gun' })
    expect([tileOf(context).damage, wealth(context).money]).toEqual([undefined, 100 * (300 - cost)])
    expect(op.ledger(context, { of: { purse: 'ada' } }).lines[0]).toMatchObject({ amount: -cost })
  })

  test('other games have the word and the cost', () => {
    const context = ada([carbine('minor')], { rules: { encumbrance: false } })
    expect(tileOf(context).damage).toEqual({ words: 'Minor damage', cost: 50 })
  })
})

describe('unknowns', () => {
  test('a load with unknowns is “at least”, and never called safe, until they are filled in', () => {
    const context = ada([
      { id: 'pack', name: 'Backpack', encumbrance: null },
      { id: 'idol', name: 'Idol', encumbrance: null },
    ])
    expect(viewOf(context, 'ada').main).toMatchObject({ unknown: 2, verdict: { brief: 'At least: 2 unknown' } })
    expect(viewOf(context, 'ada').main.fill).toMatch(/^at least 0/)
    const [pack, idol] = op.unknownGear(context, { id: 'ada' })
    expect([pack.match.name, idol.match]).toEqual(['Backpack', undefined])
    op.fillUnknowns(context, {
      fills: [
        { id: 'pack', entryId: pack.match.id },
        { id: 'idol', figure: 4 },
      ],
    })
    expect(viewOf(context, 'ada').main.unknown).toBeUndefined()
    expect([fieldsOf(context, 'idol').encumbrance, fieldsOf(context, 'pack').container]).toEqual([4, expect.anything()])
  })

  test('a carried vehicle with no figure is an unknown in the hold', () => {
    const context = openCampaign({ vehicles: ['ship', 'bike'].map((id) => ({ id, name: id, capacity: 20 })) })
    op.moveThings(context, { ids: ['bike'], to: 'ship' })
    expect(op.unknownGear(context, { id: 'ship' })).toMatchObject([{ id: 'bike' }])
  })
})

test.each([
  ['what it does not suit', 'stim', 'is made for weapons'],
  ['a gun with too few hard points', 'gun', 'hard point'],
])('fitting an attachment to %s asks first', (_what, hostId, words) => {
  const stats = (label, value) => [{ label, value }]
  const context = ada([
    { id: 'module', name: 'Module', attachesTo: 'item', suits: 'weapon', stats: stats('Hard points needed', '2') },
    { id: 'stim', name: 'Stim' },
    { ...gun('gun', 'Pistol'), stats: stats('Hard points', '1') },
  ])
  expect(() => op.fitAttachments(context, { ids: ['module'], hostId })).toThrow(words)
  op.fitAttachments({ ...context, force: true }, { ids: ['module'], hostId })
  expect(everyItem(context.store.read.wholeScene()).find(({ id }) => id === hostId).attachments).toHaveLength(1)
})

test.each([
  ['monoknife', ['weapon']],
  ['pistol rounds', ['ammunition']],
  ['prototype chip', []],
])('a new item called %s has the tags that its name suggests', (name, tags) => {
  const context = openCampaign({ characters: [{ id: 'ada', name: 'Ada' }] })
  const [id] = op.addItem(context, { to: 'ada', item: { name }, guessesTags: true })
  expect(fieldsOf(context, id).tags).toEqual(tags)
})

test('without Encumbrance, a new item’s Bulk is guessed from its name and weight, until the GM states it', () => {
  const context = openCampaign({ rules: { encumbrance: false }, characters: [{ id: 'ada', name: 'Ada' }] })
  const [rifle, idol] = ['hunting rifle', 'idol'].flatMap((name) =>
    op.addItem(context, { to: 'ada', item: { name }, guessesTags: true }),
  )
  expect(fieldsOf(context, rifle)).toMatchObject({ bulk: 10, estimated: ['bulk'] })
  const bulkAfter = (item) => (op.editItem(context, { id: idol, item }), fieldsOf(context, idol).bulk)
  expect([{ weight: 9 }, { weight: 1 }, { bulk: 5 }, { weight: 9 }].map(bulkAfter)).toEqual([9, 3, 5, 5])
})
