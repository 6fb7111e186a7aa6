import { catalogueMatcher } from '@main/catalogue/search'
import { SHOP_PRESETS } from '@main/content/shop-presets'
import { campaignIn } from '@main/campaign-json/holders'
import * as op from '@main/operations'
import { planLoot } from '@main/planner/share'
import { worthOf } from '@main/rules/trade'
import { describe, expect, test } from 'vitest'
import { openCampaign } from '../support/campaigns'
import { AT_MARKET, gearOf, holdersOf, parentOf } from '../support/party'

const purseOf = ({ store }, id) =>
  id ? holdersOf(store.read.wholeScene()).find((one) => one.id === id).purse : store.read.settings().purse
const purses = (context, ...ids) => ids.map((id) => purseOf(context, id))
const sheetsOf = async (context, request) => (await op.previewPacket(context, request)).packet.sheets

describe('a basket', () => {
  const basket = {
    shopId: 'stall',
    haggle: 10,
    lines: [
      { id: 'salve', quantity: 3, to: 'ilsa' },
      { id: 'lamp', quantity: 2, to: 'teo' },
      { id: 'plate', quantity: 1, each: 40 },
    ],
  }

  test('is priced, with each buyer’s load afterwards, before anything changes', () => {
    const context = openCampaign(AT_MARKET)
    const { lines, total, dues, loads, problem } = op.previewDeal(context, basket)
    expect(lines.map(({ each, cost }) => [each, cost])).toEqual([
      [15, 40.5],
      [6, 10.8],
      [40, -44],
    ])
    expect([total.total, dues, problem]).toEqual([
      7.3,
      [
        { name: 'Ilsa', amount: 40.5 },
        { name: 'Teo', amount: -33.2 },
      ],
      undefined,
    ])
    expect(loads.map(({ before, after }) => [before, after.used])).toEqual([
      [8, 8],
      [15, 12],
    ])
    expect(context.store.history.head).toBe(0)
  })

  test('settles in one step, and the stock falls', () => {
    const context = openCampaign(AT_MARKET)
    const before = campaignIn(context.store.read)
    op.settleDeal(context, basket)
    expect(purses(context, 'ilsa', 'teo', 'stall')).toEqual([9.5, 53.2, 307.3])
    expect(gearOf(context, 'stall')).toEqual(['Salve ×6', 'Lamp ×2', 'Plate ×1'])
    op.undo(context, null)
    expect(campaignIn(context.store.read)).toEqual(before)
  })

  test('gives each purse a line in the ledger for its own goods', () => {
    const context = openCampaign(AT_MARKET)
    op.settleDeal(context, {
      shopId: 'stall',
      lines: [
        { id: 'salve', quantity: 1, to: 'ilsa' },
        { id: 'lamp', quantity: 1, to: 'teo' },
      ],
    })
    const words = context.store.read
      .list('ledger')
      .filter(({ purse }) => purse !== 'stall')
      .map((line) => line.words.replace(/ at .*/, ''))
    expect(words.sort()).toEqual(['Ilsa bought Salve', 'Teo bought Lamp'])
  })

  test('costs the party only what the member who cannot pay buys, and is reversed in the same way', () => {
    const context = openCampaign(AT_MARKET)
    const lines = [
      { id: 'salve', quantity: 2, to: 'teo' },
      { id: 'lamp', quantity: 2, to: 'ilsa' },
    ]
    op.settleDeal(context, { shopId: 'stall', lines })
    expect(purses(context, undefined, 'teo', 'ilsa')).toEqual([70, 20, 38])
    op.reverseChange(context, { id: 1 })
    expect(purses(context, undefined, 'teo', 'ilsa')).toEqual([100, 20, 50])
  })

  test('falls to the party when a buyer cannot pay, and is refused when the party cannot', () => {
    const context = openCampaign(AT_MARKET)
    const salves = (quantity) => ({ shopId: 'stall', lines: [{ id: 'salve', quantity, to: 'teo' }] })
    op.settleDeal(context, salves(2))
    expect(purses(context, undefined, 'teo')).toEqual([70, 20])
    expect(() => op.settleDeal(context, salves(5))).toThrow('holds only 70')
    expect(() => op.settleDeal(context, salves(8))).toThrow('only 7 there')
  })
})

describe('a shop', () => {
  const recipe = { kinds: ['weapon'], rarity: 4, legality: 'legal', size: 6, seed: 'dusk' }

  test('rolls the same stock from the same seed, within its recipe, and restocks what was sold', () => {
    const context = openCampaign({ ...AT_MARKET, purse: 1e6 })
    const [one, other] = ['One', 'Other'].map((name) => op.createShop(context, { name, shop: { recipe } }))
    const { items } = context.store.read.scene([one]).holders[0]
    expect(gearOf(context, one)).toEqual(gearOf(context, other))
    expect(
      items.map(({ rarity, tags }) => [rarity <= 4, tags.includes('weapon'), tags.includes('restricted')]),
    ).toEqual(Array(6).fill([true, true, false]))
    op.settleDeal(context, { shopId: one, lines: [{ id: items[0].id, quantity: items[0].quantity, to: 'ship' }] })
    op.restockShop(context, { id: one })
    expect(gearOf(context, one).sort()).toEqual(gearOf(context, other).sort())
  })

  test.each(SHOP_PRESETS)('$name has goods on its shelves', ({ name, shop, recipe }) => {
    const context = openCampaign()
    const id = op.createShop(context, { name, shop: { ...shop, recipe: { ...recipe, seed: 'a' } } })
    expect(gearOf(context, id).length).toBeGreaterThanOrEqual(6)
  })

  test.each([
    [7, 0, [], 'Hard (3) Negotiation'],
    [1, -2, [], 'Simple (0) Negotiation'],
    [9, 3, ['restricted'], 'Formidable (5, 2 upgrades) Streetwise'],
  ])('finds rarity %i, modified by %i', (rarity, here, tags, check) => {
    const context = openCampaign({
      catalogue: [{ id: 'thing', name: 'Thing', price: 200, rarity, tags }],
      stashes: [{ id: 'shop', name: 'Shop', shop: { markup: 50, rarity: here } }],
    })
    expect(op.availability(context, { shopId: 'shop', entryIds: ['thing'] })).toMatchObject([{ check, price: 300 }])
  })
})

test('a black market sells the campaign’s own arms, though its catalogue marks nothing as restricted', () => {
  const own = (name, tags) => Array.from({ length: 20 }, (_, at) => ({ name: `${name} ${at}`, price: 50, tags }))
  const context = openCampaign({ catalogue: [...own('Gun', ['weapon']), ...own('Towel', [])] })
  const { recipe } = SHOP_PRESETS.find(({ name }) => name === 'Black market')
  const { source } = op.rollingChoices(context, null)
  const id = op.createShop(context, { name: 'Fence', shop: { recipe: { ...recipe, source } } })
  expect(gearOf(context, id).map((name) => name.split(' ')[0])).toEqual(Array(recipe.size).fill('Gun'))
})

test('an arms dealer sells nothing for vehicles', () => {
  const own = (name, fields) =>
    Array.from({ length: 20 }, (_, at) => ({ name: `${name} ${at}`, price: 50, encumbrance: 1, ...fields }))
  const guns = [...own('Gun', { tags: ['weapon'] }), ...own('Turret', { tags: ['weapon'], category: 'Vehicle' })]
  const context = openCampaign({ catalogue: [...guns, ...own('Coil', { attachesTo: 'vehicle' })] })
  const { recipe } = SHOP_PRESETS.find(({ name }) => name === 'Arms dealer')
  const id = op.createShop(context, { name: 'Arms', shop: { recipe: { ...recipe, source: 'own' } } })
  const sorts = new Set(gearOf(context, id).map((name) => name.split(' ')[0]))
  expect(['Gun', 'Turret', 'Coil'].filter((sort) => sorts.has(sort))).toEqual(['Gun'])
})

describe('loot', () => {
  test('of some of a group is pooled, stacked, ownerless and revealed, but for what was itself secret', () => {
    const context = openCampaign(AT_MARKET)
    const pile = op.loot(context, { from: [{ id: 'squad', count: 4 }] })
    const seen = context.store.reader({ players: {} }).scene([pile]).holders[0]
    expect(seen.items.map(({ name, quantity, owner }) => [name, quantity, owner])).toEqual([
      ['Rifle', 4, undefined],
      ['Cell', 8, undefined],
      ['Belt', 4, undefined],
    ])
    expect([gearOf(context, pile).includes('Cipher ×4'), purseOf(context, pile)]).toEqual([true, 40])
    expect(context.store.read.roster().find(({ id }) => id === 'squad').count).toBe(2)
  })

  test('is sold at half price and split, with its money, and the secret stays behind', () => {
    const context = openCampaign(AT_MARKET)
    const pileId = op.loot(context, { from: [{ id: 'squad' }] })
    const lines = op.lotForSale(context, { pileId }).goods.map(({ id, quantity }) => ({ id, quantity }))
    op.settleDeal(context, { pileId, lines, rate: 50, payer: { among: ['ilsa', 'teo'] } })
    // Six of 900 + 25 + 20 at half, and six purses of 10, are 2,895.
    expect(purses(context, 'ilsa', 'teo', undefined)).toEqual([50 + 1447, 20 + 1447, 101])
    expect(gearOf(context, pileId)).toEqual(['Cipher ×6'])
  })

  test.each([100, 2500, 40_000])('is rolled to a value of %i', (value) => {
    const context = openCampaign()
    const pileId = op.rollLoot(context, { name: 'Hoard', value, recipe: { size: 8, legality: 'any', seed: 'x' } })
    const [{ items, purse }] = context.store.read.scene([pileId]).holders
    expect([worthOf(items) + purse, worthOf(items) > value / 2]).toEqual([value, true])
  })

  test('is numbered among the piles in prep, whose names take none from a pile in play', () => {
    const context = openCampaign()
    const [{ id: prep }] = op.preparedSessions(context, null)
    const roll = (fields) =>
      op.rollLoot(context, { name: 'Loot', value: 100, recipe: { size: 2, legality: 'any', seed: 'x' }, ...fields })
    const byHand = () => op.createHolder(context, { holder: { kind: 'stash', fields: { name: 'Loot', prep } } })
    const names = [byHand(), byHand(), roll({ prep }), roll()].map((id) => context.store.read.holderRow(id).name)
    expect(names).toEqual(['Loot', 'Loot 2', 'Loot 3', 'Loot'])
  })

  test('takes a new number if its name is in use when it comes into play', () => {
    const context = openCampaign()
    const [{ id: prep }] = op.preparedSessions(context, null)
    const roll = (fields) => op.rollLoot(context, { name: 'Loot', value: 9, inMoney: 100, recipe: {}, ...fields })
    const ids = [roll({ prep }), roll({ prep })]
    for (const name of ['Loot', 'Loot']) roll({ name })
    op.bringIntoPlay(context, { ids })
    expect(context.store.read.roster().map(({ name }) => name)).toEqual(['Loot 3', 'Loot 4', 'Loot', 'Loot 2'])
  })

  test('does not take in a job’s goods, to be sold or shared out', () => {
    const context = openCampaign(AT_MARKET)
    const pileId = op.createJob(context, { terms: { name: 'Ore' }, goods: [{ name: 'Crate', quantity: 2, price: 5 }] })
    op.addItem(context, { to: pileId, item: { name: 'Gem', price: 9 } })
    const { moves } = planLoot(context.store.read.wholeScene(), pileId, { among: ['ilsa', 'teo'] })
    expect([...op.lotForSale(context, { pileId }).goods, ...moves].map(({ name }) => name)).toEqual(['Gem', 'Gem'])
  })
})

describe('cargo', () => {
  function withContraband() {
    const context = openCampaign(AT_MARKET)
    const goods = [{ name: 'Crate', quantity: 10, encumbrance: 5, price: 30 }]
    op.createJob(context, { terms: { name: 'Grain', fee: 700 }, goods, to: 'ship' })
    op.hideAmong(context, { ids: ['carbine'], stackId: op.crateStacks(context, null)[0].id })
    op.moveThings(context, { ids: ['knife'], to: 'panel' })
    return context
  }

  test('comes into play with its job, and is loaded as one stack that things can be hidden among', () => {
    const context = openCampaign(AT_MARKET)
    const goods = [{ entryId: catalogueMatcher(context.store.read).entryFor('crate').best.id, quantity: 3 }]
    const [{ id: prep }] = op.preparedSessions(context, null)
    op.bringIntoPlay(context, { ids: [op.createJob(context, { terms: { name: 'Ore' }, goods, prep })] })
    const [job] = op.openJobs(context, null)
    expect([job.prep, job.waiting]).toEqual([undefined, 3])
    op.loadJob(context, { id: job.id, to: 'ship' })
    expect(gearOf(context, 'ship')).toEqual(['Chest ×1', 'Cargo crate ×3'])
    expect(op.crateStacks(context, null)).toMatchObject([{ name: 'Cargo crate', quantity: 3 }])
  })

  test('is declared without its panels, or anything hidden among it', async () => {
    const [sheet] = await sheetsOf(withContraband(), { kinds: ['declared'] })
    expect(sheet.rows.map(({ name, quantity }) => [name, quantity])).toEqual([
      ['Chest', 1],
      ['Crate', 10],
    ])
    expect([sheet.value, JSON.stringify(sheet).match(/Carbine|Knife|Panel/)]).toEqual([300, null])
  })

  test('is delivered for its fee, and what was hidden among it stays aboard', () => {
    const context = withContraband()
    const [{ id, fee, aboard }] = op.openJobs(context, null)
    op.deliverJob(context, { id, fee, payee: {} })
    expect([aboard, gearOf(context, 'ship'), purseOf(context), op.openJobs(context, null)]).toEqual([
      10,
      ['Chest ×1', 'Carbine ×1'],
      800,
      [],
    ])
  })

  describe('with the party’s gear hidden among it', () => {
    const crates = { name: 'Crate', quantity: 10, encumbrance: 5 }
    const deliver = (context) => op.deliverJob(context, { id: op.openJobs(context, null)[0].id, fee: 0, payee: {} })
    function withJob(to, ...more) {
      const context = openCampaign(AT_MARKET)
      op.createJob(context, { terms: { name: 'Grain' }, goods: [crates, ...more], to })
      const hide = (id, quantity) =>
        op.hideAmong(context, { ids: [id], quantity, stackId: op.crateStacks(context, null)[0].id })
      return { context, hide }
    }

    test.each([
      ['before', [(context) => op.returnToOwners(context, {}), deliver]],
      ['after', [deliver, (context) => op.returnToOwners(context, {})]],
    ])('gives it back %s the delivery, even if it was hidden before the loading', (_when, steps) => {
      const { context, hide } = withJob(undefined)
      const before = gearOf(context, 'ilsa').sort()
      hide('carbine')
      hide('torch', 2)
      op.loadJob(context, { id: op.openJobs(context, null)[0].id, to: 'ship' })
      hide('knife')
      for (const step of steps) step(context)
      expect([gearOf(context, 'ilsa').sort(), gearOf(context, 'ship')]).toEqual([before, ['Chest ×1']])
      expect(parentOf(context, 'knife')).toBe('pack')
    })

    test('gives back all of a stack that was put away and then partly hidden in a panel', () => {
      const { context } = withJob('ship')
      op.moveThings(context, { ids: ['stim'], to: 'ship' })
      op.moveThings(context, { ids: ['stim'], quantity: 2, to: 'panel' })
      op.returnToOwners(context, {})
      expect(gearOf(context, 'teo')).toEqual(['Plate ×3', 'Stim ×5'])
    })

    test('does not send it off inside a container that goes back to someone else', () => {
      const { context } = withJob('ship')
      op.moveThings(context, { ids: ['pack'], to: 'ship' })
      op.moveThings(context, { ids: ['stim'], to: 'pack' })
      op.returnToOwners(context, {})
      expect(['pack', 'knife', 'stim'].map((id) => parentOf(context, id))).toEqual(['ilsa', 'pack', 'teo'])
    })

    test('hands over its own contraband from a panel, a pocket and a crate', () => {
      const { context, hide } = withJob('ship', { name: 'Spice', quantity: 3 })
      const [{ id }] = op.findGear(context, { text: 'Spice' }).owned
      for (const to of ['panel', 'coat']) op.moveThings(context, { ids: [id], quantity: 1, to })
      hide(id)
      expect(op.openJobs(context, null)[0]).toMatchObject({ aboard: 13, units: 13 })
      deliver(context)
      expect(op.findGear(context, { text: 'Spice' }).owned).toEqual([])
    })
  })
})

describe('prep', () => {
  const known = ({ store }) =>
    store
      .reader({ players: {} })
      .roster()
      .map(({ name }) => name)

  test('is unknown to the players until it is brought into play, and what goes unused carries over', () => {
    const context = openCampaign(AT_MARKET)
    const [{ id: prep }] = op.preparedSessions(context, null)
    const [fence] = ['Fence', 'Smith'].map((name) => op.createShop(context, { name, shop: {}, prep }))
    op.startSession(context, { number: 2 })
    expect(known(context)).not.toContain('Fence')
    op.bringIntoPlay(context, { ids: [fence] })
    op.startSession(context, { number: 3 })
    expect(known(context).filter((name) => /Fence|Smith/.test(name))).toEqual(['Fence'])
    expect(op.preparedSessions(context, null)[0]).toMatchObject({ number: 3, holders: [{ name: 'Smith' }] })
  })

  test('always has this game session first, though the next was prepared before it', () => {
    const context = openCampaign({})
    op.startSession(context, { number: 2 })
    op.addPrep(context, null)
    const [{ id }] = op.preparedSessions(context, null)
    op.createShop(context, { name: 'Fence', shop: {}, prep: id })
    const preps = op.preparedSessions(context, null).map(({ number, holders }) => [number, holders.length])
    expect(preps).toEqual([
      [2, 1],
      [3, 0],
      [4, 0],
    ])
  })

  test('does not carry over a checkpoint that has been run', () => {
    const context = openCampaign(AT_MARKET)
    const [{ id: prep }] = op.preparedSessions(context, null)
    const ids = ['Club door', 'Street patrol'].map((template) => op.createCheckpoint(context, { template }))
    op.putInPrep(context, { ids, prep })
    op.startRun(context, { id: ids[0] })
    op.startSession(context, { number: 2 })
    expect(op.preparedSessions(context, null)[0].checkpoints).toMatchObject([{ name: 'Street patrol' }])
  })

  test('prints as one packet for the GM, and the handouts apart', async () => {
    const context = openCampaign(AT_MARKET)
    const [{ id: prep }] = op.preparedSessions(context, null)
    op.editPrep(context, { id: prep, fields: { notes: 'An ambush' } })
    op.putInPrep(context, { ids: ['stall', 'squad'], prep })
    const [packet, handouts] = await Promise.all(
      [true, false].map((gm) => sheetsOf(context, { kinds: ['prep'], only: prep, gm })),
    )
    expect(packet.map(({ kind }) => kind)).toEqual(['prep', 'prices', 'holder'])
    expect(handouts[0]).toMatchObject({
      kind: 'prices',
      rows: [
        { name: 'Lamp', price: 6 },
        { name: 'Salve', price: 15 },
      ],
    })
    expect(JSON.stringify(handouts)).not.toMatch(/ambush|Trooper|Cipher/)
  })
})
