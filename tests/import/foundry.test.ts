import { describe, expect, test } from 'vitest'
import { campaignFile } from './helpers'
import { ffgActor, ffgItem, pack } from './samples'

describe.each(['system', 'data'])('Foundry starwarsffg, in the %s layout', (layout) => {
  const item = (...given) => ffgItem(layout, ...given)
  const bonus = { [layout]: { rank: 4 }, flags: { starwarsffg: { ffgimportid: 'ENCTADD' } } }
  const effect = (key, value) => ({ effects: [{ changes: [{ key: `system.${key}`, value, mode: 2 }] }] })

  test('reads an actor with worn gear, counting each bonus once', async () => {
    const { bring, holder } = campaignFile()
    const actor = ffgActor(layout, 'Nim', 'character', [
      item('Shell', 'armour', 5, 900, { equippable: { equipped: true } }, effect('stats.encumbrance.value', '5')),
      item('Sack', 'gear', 0, 30, { itemmodifier: [null, bonus] }, effect('stats.encumbrance.max', '4')),
      item('Stinger', 'weapon', 4, 500, { quantity: { value: 2 }, rarity: { isrestricted: true } }),
      { name: 'Big folk', type: 'species', [layout]: {}, ...effect('characteristics.Brawn.value', '1') },
    ])
    await bring({ 'nim.json': `// From the old world\n${JSON.stringify(actor, null, 2)}` })
    expect(holder('Nim')).toMatchObject({
      ...{ brawn: 4, agility: 4, cunning: 1, skills: { stealth: 2 }, purse: 55, party: true },
      items: [
        { name: 'Shell', encumbrance: 5, armor: true, state: 'worn' },
        { name: 'Sack', encumbrance: 0, thresholdBonus: 4, state: 'worn' },
        { name: 'Stinger', quantity: 2, tags: ['weapon', 'restricted'], weapon: { class: 'L' } },
      ],
    })
  })

  test('takes an adversary’s zeros as unknown, and fills them in by name', async () => {
    const { bring, holder } = campaignFile()
    const gear = [item('assault rifles', 'weapon', 0, 0), item('Odd totem', 'gear', 0, 0)]
    await bring({ 'guard.json': JSON.stringify(ffgActor(layout, 'Guard', 'minion', gear, { quantity: { value: 3 } })) })
    expect(holder('Guard')).toMatchObject({
      party: false,
      skills: { perception: 2 },
      items: [{ encumbrance: 4, estimated: ['encumbrance'], entry: 'builtin:assault-rifle' }, { encumbrance: null }],
    })
  })

  test('reads a pack as a log, and goes on past a broken line', async () => {
    const { bring, holder, store } = campaignFile()
    const barge = {
      name: 'Barge',
      type: 'vehicle',
      [layout]: { stats: { encumbrance: { max: 165 } } },
      items: [item('Turret', 'shipweapon', 0, 0)],
    }
    const lines = pack(
      item('Lamp', 'gear', 1, 5),
      item('Rope', 'gear', 1, 5),
      item('Lamp', 'gear', 2, 5),
      { _id: 'id-Rope', $$deleted: true },
      barge,
    )
    const rows = await bring({ 'things.db': `${lines}{"name": "cut sho` })
    expect(store.read.list('catalogue')).toMatchObject([{ name: 'Lamp', encumbrance: 2 }])
    expect(store.read.list('vehicleTemplates')).toMatchObject([{ name: 'Barge', capacity: 165 }])
    await bring({ 'barge.json': JSON.stringify(barge) })
    expect(holder('Barge')).toMatchObject({
      capacity: 165,
      items: [{ name: 'Turret', pinned: true, tags: ['mounted'] }],
    })
    expect(rows.filter((row) => row.action === 'skip').map((row) => row.place)).toEqual(
      [1, 2, 6].map((line) => `things.db, line ${line}`),
    )
  })
})

describe('Foundry Cyberpunk 2020', () => {
  const thing = (name, type, data) => ({
    _id: name,
    name,
    type,
    data: { name: 'Common', cost: '150', weight: '0.75', equipped: true, ...data },
  })

  test('reads concealability and surgery codes, and estimates the blank ones', async () => {
    const { bring, entry } = campaignFile()
    const rows = await bring({
      'pack.db': pack(
        thing('Gnat', 'weapon', { concealability: 'ConcealPocket', weaponType: 'Pistol' }),
        thing('Hornet', 'weapon', { concealability: 'long coat', weaponType: 'SMG', cost: 'undefined' }),
        thing('Midge', 'weapon', { concealability: '', weaponType: 'Pistol' }),
        thing('Moth', 'weapon', { concealability: 'J/L', weaponType: 'Pistol' }),
        thing('Steel leg', 'cyberware', { surgCode: 'CRx2', cost: 900 }),
        thing('Subdermal wallet', 'cyberware', { surgCode: 'M' }),
        thing('Vest', 'armor', { encumbrance: '3' }),
      ),
    })
    expect(entry('Gnat')).toMatchObject({
      weapon: { class: 'P' },
      price: 150,
      weight: 0.75,
      encumbrance: null,
      state: 'carried',
    })
    expect(entry('Gnat').estimated).not.toContain('weapon')
    expect([entry('Hornet').weapon.class, entry('Hornet').price]).toEqual(['L', undefined])
    expect(entry('Midge')).toMatchObject({ weapon: { class: 'J' }, estimated: expect.arrayContaining(['weapon']) })
    expect(rows.find((row) => row.name === 'Moth')).toMatchObject({
      place: 'pack.db, line 4',
      notices: [expect.stringContaining('“J/L”')],
    })
    expect(entry('Steel leg')).toMatchObject({ cyberware: { class: 'CRx2' }, tags: ['cyberware'], estimated: ['bulk'] })
    expect(entry('Subdermal wallet').cyberware).toMatchObject({ class: 'M', subdermal: true })
    expect(entry('Vest')).toMatchObject({ armor: true, encumbrance: null })
  })

  test('reads an actor’s gear and skill as an operator', async () => {
    const { bring, holder } = campaignFile()
    const items = [
      thing('Glass eye', 'cyberware', { surgCode: 'MA' }),
      { name: 'Awareness/Notice', type: 'skill', system: { level: 4 } },
    ]
    await bring({
      'a.json': JSON.stringify({
        name: 'Rue',
        type: 'character',
        system: { stats: { bt: { base: 6 }, int: { base: 7, tempMod: -1 } } },
        items,
      }),
    })
    expect(holder('Rue')).toMatchObject({ operator: 10, items: [{ name: 'Glass eye', state: 'implanted' }] })
  })
})

test('another game’s documents are skipped, not misread', async () => {
  const rows = await campaignFile().bring({
    'a.json': JSON.stringify({ name: 'Longsword', type: 'weapon', system: { weight: 3, price: { value: 15 } } }),
  })
  expect(rows).toMatchObject([{ action: 'skip', why: expect.stringContaining('game system that it does not name') }])
})

test('an actor’s gear is kept though it lacks a price or an Encumbrance, and its prose is plain', async () => {
  const actor = {
    name: 'Ada',
    type: 'character',
    system: { characteristics: { Brawn: { value: 3 } } },
    items: [
      {
        name: 'Hand crank',
        type: 'gear',
        system: { encumbrance: { value: 2 }, description: '<p>Caf&eacute;&#39;s &lt;b&gt;</p>' },
      },
      { name: 'Bone saw', type: 'gear', system: { price: { value: 5 } } },
    ],
  }
  const { bring, items } = campaignFile()
  await bring({ 'a.json': JSON.stringify(actor) })
  expect(items()).toMatchObject([
    { encumbrance: 2, description: "Café's <b>" },
    { encumbrance: null, price: 5 },
  ])
})

test('an actor whose Brawn is blank is pointed out', async () => {
  const actor = { name: 'Ada', type: 'character', system: { characteristics: { Brawn: { value: null } } } }
  const [row] = await campaignFile().bring({ 'a.json': JSON.stringify(actor) })
  expect(row.notices).toEqual([expect.stringContaining('Brawn is unknown')])
})
