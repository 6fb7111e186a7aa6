import * as op from '@main/operations'
import { describe, expect, test } from 'vitest'
import { openCampaign } from '../support/campaigns'
import { fieldsOf, gearOf } from '../support/party'

const CYBERPUNK = { encumbrance: false, bulk: false, sensors: true }
const CREW = [
  { id: 'ilsa', name: 'Ilsa' },
  { id: 'teo', name: 'Teo' },
]
const packetOf = async (context, request) => (await op.previewPacket(context, request)).packet

describe('a prepared game session', () => {
  const prepared = () =>
    openCampaign({
      characters: [{ id: 'ilsa', name: 'Ilsa', items: [{ id: 'stim', name: 'Stim', bulk: 2 }] }, CREW[1]],
      vehicles: [{ id: 'ship', name: 'Ship', capacity: 50 }],
      preps: [{ id: 'next', title: 'Vigo betrays them' }],
      stashes: [{ id: 'stall', name: 'Stall', prep: 'next', shop: {}, items: [{ name: 'Stim', quantity: 9 }] }],
    })
  const addJob = (context) =>
    op.createJob(context, { terms: { name: 'Run', fee: 9 }, goods: [{ name: 'Spice', quantity: 4 }], prep: 'next' })

  test('lends its title to nothing that players read', () => {
    expect(op.sessionDetails(prepared(), {}).title).toBe('')
  })

  test('has handouts under its own number, without a job’s goods', async () => {
    const context = prepared()
    addJob(context)
    const { session, sheets } = await packetOf(context, { kinds: ['prep'], only: 'next' })
    expect([session, sheets.map(({ kind }) => kind)]).toEqual([2, ['prices']])
  })

  test('does not fill the recap with a shop’s shelves', async () => {
    const context = prepared()
    await op.startSession(context, { number: 2, title: '' })
    op.bringIntoPlay(context, { ids: ['stall'] })
    op.moveThings(context, { ids: ['stim'], to: 'teo' })
    const [{ comparison }] = (await packetOf(context, { kinds: ['recap'] })).sheets
    expect([comparison.gained, comparison.moved]).toEqual([
      [],
      [{ name: 'Stim', quantity: 1, from: 'Ilsa', to: 'Teo' }],
    ])
  })

  test('has a job whose goods are loaded in one step, which leaves no empty stash', () => {
    const context = prepared()
    const quay = addJob(context)
    const [{ id }] = op.openJobs(context, null)
    op.bringIntoPlay(context, { ids: [id] })
    op.loadJob(context, { id, to: 'ship' })
    expect(op.openJobs(context, null)).toMatchObject([{ aboard: 4, waiting: 0 }])
    expect(context.store.read.holderRow(quay)).toBeUndefined()
  })
})

describe('without Encumbrance', () => {
  const catalogue = [
    { id: 'magnum', name: '454 Magnum', encumbrance: null, weight: 2, price: 300, tags: ['weapon'] },
    { id: 'cannon', name: 'Tank gun', encumbrance: null, weight: 900, price: 300, tags: ['weapon'] },
  ]
  const city = () =>
    openCampaign({ rules: CYBERPUNK, characters: CREW, catalogue, stashes: [{ id: 'shop', name: 'Shop', shop: {} }] })

  test('a shop is stocked from gear that states none, but not with freight', () => {
    const context = city()
    const recipe = { kinds: ['weapon'], rarity: 9, legality: 'any', size: 5, source: 'own', seed: 'one' }
    op.restockShop(context, { id: 'shop', recipe })
    expect(op.place(context, { id: 'shop' }).tiles.map(({ name }) => name)).toEqual(['454 Magnum'])
  })

  test('a catalogue of guns alone still stocks every sort of shop', () => {
    const context = city()
    for (const { name, shop, recipe } of op.rollingChoices(context, null).presets) {
      const id = op.createShop(context, { name, shop: { ...shop, recipe: { ...recipe, source: 'own', seed: 'one' } } })
      expect(op.place(context, { id }).tiles.length, name).toBe(recipe.size)
    }
  })

  test('a dealer in imported guns has ammunition too', () => {
    const context = city()
    const recipe = { kinds: ['weapon', 'ammunition'], rarity: 9, legality: 'any', size: 1, source: 'own' }
    const rolled = ['a', 'b', 'c', 'd', 'e', 'f'].flatMap((seed) => {
      op.restockShop(context, { id: 'shop', recipe: { ...recipe, seed }, clear: true })
      return op.place(context, { id: 'shop' }).tiles.map(({ look }) => look)
    })
    expect(new Set(rolled)).toEqual(new Set(['weapon', 'ammunition']))
  })

  test('what has no rarity is sought as if of rarity 3', () => {
    expect(op.availability(city(), { shopId: 'shop', entryIds: ['magnum'] })).toMatchObject([
      { isAssumed: true, finding: { difficulty: 1 } },
    ])
  })

  test('a number that begins a name is no count, and “ammo” finds ammunition', () => {
    const context = city()
    expect(op.findGear(context, { text: 'magnum', typed: '454 magnum' }).isName).toBe(true)
    expect(op.findGear(context, { text: 'magnum', typed: '45 magnum' }).isName).toBe(false)
    expect(op.findGear(context, { text: 'ammo' }).entries.map(({ category }) => category)).toEqual(
      Array(8).fill('Ammunition'),
    )
  })

  test('and without Bulk, no sheet speaks of Bulk', async () => {
    const context = city()
    const [coat] = op.addFromCatalogue(context, { entryId: 'builtin:long-coat', to: 'ilsa' })
    op.addFromCatalogue(context, { entryId: 'builtin:light-pistol', to: coat })
    const [{ boxes }] = (await packetOf(context, { kinds: ['loadout'], only: 'ilsa' })).sheets
    expect(JSON.stringify(boxes)).toMatch(/\d+% full/)
    expect(JSON.stringify(boxes)).not.toContain('Bulk')
  })
})

test('a foe wears the first armour that they are given, and one of the party does not', () => {
  const context = openCampaign({ characters: [CREW[0], { id: 'foe', name: 'Foe', party: false }] })
  const give = (entry, to) => fieldsOf(context, op.addFromCatalogue(context, { entryId: `builtin:${entry}`, to })[0])
  const given = [give('combat-armour', 'foe'), give('heavy-plate', 'foe'), give('combat-armour', 'ilsa')]
  expect(given.map(({ state }) => state)).toEqual(['worn', 'carried', 'carried'])
})

test('what a plan passes round goes back with Return to owners, though it is nobody’s in particular', async () => {
  const context = openCampaign({ characters: [{ ...CREW[0], items: [{ id: 'gun', name: 'Gun' }] }, CREW[1]] })
  const moves = [{ itemId: 'gun', quantity: 1, to: { id: 'teo' } }]
  await op.applyPlan(context, { revision: context.store.revision, purpose: 'smuggle', moves })
  op.returnToOwners(context, {})
  expect([gearOf(context, 'ilsa').join(), gearOf(context, 'teo').join()]).toEqual([
    expect.stringContaining('Gun'),
    expect.not.stringContaining('Gun'),
  ])
})

test.each([
  ['Payoff', false],
  ['Safe house', true],
])('%s is kept after it is shared out: %s', async (name, isKept) => {
  const context = openCampaign({
    characters: CREW,
    stashes: [{ id: 'pile', name, isLoot: !isKept || undefined, items: [{ id: 'gem', name: 'Gem' }] }],
  })
  const moves = [{ itemId: 'gem', quantity: 1, to: { id: 'teo' } }]
  await op.applyPlan(context, { revision: context.store.revision, purpose: 'loot', subjectId: 'pile', moves })
  expect(context.store.read.roster().some(({ id }) => id === 'pile')).toBe(isKept)
  op.reverseChange(context, { id: context.store.history.head })
  expect(gearOf(context, 'pile').join()).toContain('Gem')
})

test('a spaceport without machines still frisks everyone', () => {
  const context = openCampaign({ rules: { encumbrance: true, bulk: false, sensors: false }, characters: CREW })
  const { stages } = context.store.read.get(
    'checkpoints',
    op.createCheckpoint(context, { template: 'Spaceport security' }),
  )
  expect(stages.map(({ kind, when }) => `${kind} ${when}`)).toEqual(['look always', 'patDown always', 'search flagged'])
})

test('a plan that splits a stack with one lent thing in it does not make that two', async () => {
  const stims = (id) => [{ id, name: 'Stim' }]
  const characters = [
    { ...CREW[0], items: stims('hers') },
    { ...CREW[1], items: stims('his') },
    { id: 'bo', name: 'Bo' },
  ]
  const context = openCampaign({ characters })
  for (const [itemId, id] of [
    ['hers', 'teo'],
    ['his', 'bo'],
  ])
    await op.applyPlan(context, {
      revision: context.store.revision,
      purpose: 'smuggle',
      moves: [{ itemId, quantity: 1, to: { id } }],
    })
  op.returnToOwners(context, {})
  expect(gearOf(context, 'ilsa')).toEqual(['Stim ×1'])
})

test('a sheet leaves out an empty stack', async () => {
  const items = [
    { name: 'Flare', quantity: 0, consumable: true },
    { name: 'Chalk', quantity: 0, consumable: true },
    { name: 'Bag', container: {}, contents: [{ name: 'Flare' }] },
  ]
  const context = openCampaign({ characters: [{ id: 'ilsa', name: 'Ilsa', items }] })
  const [{ boxes }] = (await packetOf(context, { kinds: ['loadout'], only: 'ilsa' })).sheets
  const rows = boxes.flatMap((box) => box.rows).map(({ name, quantity }) => `${name} ${quantity}`)
  expect(rows.sort()).toEqual(['Flare 1'])
})
