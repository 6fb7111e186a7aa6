import { createSinglebyteEncoder } from '@exodus/bytes/single-byte.js'
import { describe, expect, test } from 'vitest'
import writeWorkbook from 'write-excel-file/node'
import { campaignFile, read } from './helpers'

/** Who has what, as "Ada: 2 Rope". */
const owned = ({ items, holders }) =>
  items.map(
    ({ holder, fields }) =>
      `${holders.find(({ key }) => key === holder).fields.name}: ${fields.quantity ?? 1} ${fields.name}`,
  )
const RIGHT = ['Ada: 2 Rope', 'Ada: 1 Lamp', 'Bo: 1 Knife']

describe('an inventory as people keep it', () => {
  test('food that is filed with drugs is no drug', async () => {
    const { bring, items } = campaignFile()
    const rows = ['Honey cake', 'Dreamdust'].map((name) => `Ada,${name},0,Drugs and Consumables`)
    await bring({}, { pasted: ['Owner,Item,Enc,Category', ...rows].join('\n') })
    expect(items()).toMatchObject([
      { tags: [], consumable: true },
      { tags: ['drug'], consumable: true },
    ])
  })

  test('a firearm’s rounds are there for a weapon detector, and a blaster’s shots are not', async () => {
    const { bring, items } = campaignFile()
    const guns = [
      'Heavy pistol,2,12',
      'Bolt-action rifle,4,10',
      'Blaster rifle,4,20',
      'Caseless SMG,3,40',
      'Sling,0,10',
    ]
    await bring({}, { pasted: ['Owner,Item,Enc,Rounds', ...guns.map((gun) => `Ada,${gun}`)].join('\n') })
    expect(items().map(({ metalRounds }) => metalRounds)).toEqual([12, 10, undefined, undefined, undefined])
    expect(items()[0].estimated).toContain('metalRounds')
  })

  test.each([
    ['an owner on the first of their rows', 'Owner,Item,Qty,Enc\nAda,Rope,2,1\n,Lamp,1,2\nBo,Knife,1,1'],
    ['an owner on a row above', 'Owner,Item,Qty,Enc\nAda,,,\n,Rope,2,1\n,Lamp,1,2\n\nBo,,,\n,Knife,1,1'],
    [
      'headings with totals',
      "Item,Qty,Enc\nAda's gear:,,\nRope,2,1\nLamp,1,2\nAda total,,4\nBo:,,\nKnife,1,1\nSubtotal (Bo),,1",
    ],
    ['headings with sorts of gear below', 'Item,Qty,Enc\nAda,,\nTools,,\nRope,2,1\nLamp,,\nBo,,\nWeapons,,\nKnife,1,1'],
    ['a header under each name', 'Ada\nItem,Qty,Enc\nRope,2,1\nLamp,1,2\n\nBo\nItem,Qty,Enc\nKnife,1,1'],
    [
      'headings, one marked, beside a column of totals',
      'Item,Qty,Enc,Sum\n**Ada**,,,0\nRope,2,1,2\nLamp,1,2,2\nBo,,,0\nKnife,1,1,1',
    ],
    [
      'a full stop after a place on the body',
      'Owner,Item,Qty,Where\nAda,Rope,2,Carried.\nAda,Lamp,1,\nBo,Knife,1,hip.',
    ],
    ['a row of units', 'Owner,Item,Qty,Enc\n,,-,\nAda,Rope,2,1\n,Lamp,1,2\nBo,Knife,1,1'],
    ['headings left of the names', 'Qty,Item,Enc\nAda,,\n2,Rope,1\n1,Lamp,2\nBo,,\n1,Knife,1'],
    ['headings, and counts in the names', 'Item,Enc\nAda,\nRope (x2),1\nLamp,2\nBo,\n1 × Knife,1'],
    [
      'a column each, with ticks and a total',
      'Item,Enc,Cost,Ada,Bo,Total\nRope,1,5,2,,2\nLamp,2,9,x,-,1\nKnife,1,3,0,1,1',
    ],
    [
      'limits among the rows',
      'Owner,Item,Qty,Enc\nAda,Rope,2,1\nAda,Lamp,1,2\nAda,Threshold,,7\nBo,Knife,1,1\nBo,TOTAL ENC,,1',
    ],
  ])('%s', async (_, pasted) => expect(owned(await read({}, { pasted }))).toEqual(RIGHT))

  test.each([
    ['a.csv', "Ada's gear,,\nItem,Qty,Where\nRope,2,worn"],
    ['Ada’s gear.csv', 'Item,Qty,Where\nRope,2,worn'],
  ])('%s belongs to whoever its title names', async (file, text) =>
    expect(owned(await read({ [file]: text }))).toEqual(['Ada: 2 Rope']),
  )

  test('a name without figures is gear, unless it heads gear as the others do', async () => {
    const pasted = 'Item,Qty,Enc\nAda,,\nLucky charm,,\nPistol,,\nRope,1,1\nWhatsit,,\nBo,,\nKnife,1,1'
    expect(owned(await read({}, { pasted })).join()).toBe(
      'Ada: 1 Lucky charm,Ada: 1 Pistol,Ada: 1 Rope,Ada: 1 Whatsit,Bo: 1 Knife',
    )
  })

  test('a sheet for each character', async () => {
    const sheet = (sheet, ...rows) => ({ sheet, data: [['Item', 'Qty'], ...rows] })
    const book = await writeWorkbook([sheet('Ada', ['Rope', 2], ['Lamp', 1]), sheet('Bo', ['Knife', 1])]).toBuffer()
    expect(owned(await read({ 'party.xlsx': book }))).toEqual(RIGHT)
  })

  test('where every row names its owner, a blank one is nobody’s', async () => {
    const pasted = 'Owner,Item\nAda,Rope\nAda,Total Recall chip\n,Tent'
    expect(owned(await read({}, { pasted }))).toEqual([
      'Ada: 1 Rope',
      'Ada: 1 Total Recall chip',
      'Imported gear: 1 Tent',
    ])
  })

  test('a column of quantities outranks a number in a name', async () => {
    const { items } = await read({}, { pasted: 'Owner,Item,Qty\nAda,Scope x4,1\nAda,10 foot pole,' })
    expect(items).toMatchObject(
      ['Scope x4', '10 foot pole'].map((name) => ({ fields: { name }, notices: [expect.stringContaining('number')] })),
    )
  })

  test('secret money stays out of the purse', async () => {
    const { items, sheets } = await read({}, { pasted: 'Owner,Item,Qty,GM only\nAda,Credits,500,yes' })
    expect([items, sheets[0].purse]).toMatchObject([[{ fields: { gmOnly: true } }], undefined])
  })

  test('money goes to purses, and counts once', async () => {
    const { bring, holder, store, items } = campaignFile({ purse: 10 })
    const sheet = (credits) =>
      `Owner,Item,Qty,Value\nAda,"${credits} credits",,\nBo,Cash,,40\nParty,Credits,300,\nBo,Credit chip,1,5`
    await bring({}, { pasted: sheet('1,500') })
    await bring({}, { pasted: sheet('1,400') })
    expect([holder('Ada').purse, holder('Bo').purse, store.read.settings().purse]).toEqual([1400, 40, 300])
    expect(items()).toMatchObject([{ name: 'Credchip' }])
  })

  test('the money in a table that names nobody is added to the party’s purse, once', async () => {
    const { bring, store } = campaignFile({ purse: 4000 })
    const purseAfter = async (name, rows) => {
      await bring({ [name]: `Item,Qty,Location\n${rows}` })
      return store.read.settings().purse
    }
    expect(await purseAfter('vault.csv', 'Lamp,1\nRope,2\nCredits,500')).toBe(4500)
    expect(await purseAfter('vault.csv', 'Lamp,1\nRope,2\nCredits,500')).toBe(4500)
    expect(await purseAfter('vault.csv', 'Lamp,1\nRope,2\nCredits,450')).toBe(4450)
    expect(await purseAfter('wreck.csv', 'Winch,1\nCredits,200')).toBe(4650)
  })
})

describe('a gear list is not taken for an inventory', () => {
  test.each([
    ['headings of sorts', 'Item,Qty,Enc\nWeapons,,\nKnife,1,1\nMedical supplies,,\nRope,1,1'],
    ['a first row without figures', 'Name,Qty,Enc\nKnife,,\nRope,1,1'],
    ['columns of figures', 'Name,Enc,Speed,Durability\nKnife,1,2,\nRope,1,1,3'],
  ])('%s', async (_, pasted) => {
    const { entries, holders } = await read({}, { pasted })
    expect([entries.map(({ fields }) => fields.name), holders]).toEqual([['Knife', 'Rope'], []])
  })

  test('the GM’s word settles it', async () => {
    const as = (as, pasted) => read({}, { pasted, anyTable: { as } })
    expect((await as('list', 'Item,Enc,Zap,Pow\nRope,1,2,')).entries).toHaveLength(1)
    expect(owned(await as('inventory', 'Item,Cost,Ada\nRope,5,2'))).toEqual(['Ada: 2 Rope'])
    expect((await as('vehicles', 'Name,Cargo\nSkiff,12')).templates).toMatchObject([{ fields: { capacity: 12 } }])
  })
})

test('a gear list brings statistics, rarity, qualities and rules, and keeps notes for the GM', async () => {
  const pasted = 'Name,Dam,Crit,Rare,Pierce,Sunder,Special,Mag,Notes\nMaul,+3,2,(R) 6,2,0,"Cumbersome 4, loud",8,Cursed'
  const [{ fields }] = (await read({}, { pasted })).entries
  expect(fields).toMatchObject({
    ...{ rarity: 6, cumbersome: 4, charges: { max: 8 }, tags: ['weapon', 'restricted'] },
    ...{ description: undefined, notes: 'Cursed\nCumbersome 4, loud' },
  })
  expect(fields.stats.map(({ label, value }) => `${label} ${value}`)).toEqual([
    'Damage +3',
    'Crit 2',
    'Qualities Pierce 2',
  ])
})

test.each([
  ...['Lampe à huile', 'Größe', 'Piñata', 'Hauler’s pack'].map((name) => [name, 'windows-1252']),
  ...['Нож', 'Рюкзак', 'Броня лёгкая'].map((name) => [name, 'windows-1251']),
])('%s is read from %s among English rows', async (name, encoding) => {
  const saved = createSinglebyteEncoder(encoding)(`Name,Enc,Cost\n${name},1,5\nBlaster pistol,1,400\nLong rope,1,5\n`)
  expect((await read({ 'a.csv': saved })).entries[0].fields.name).toBe(name)
})

describe('a table whose names say nothing', () => {
  const entriesIn = async (file, text) => (await read({ [file]: text })).entries.map(({ fields }) => fields.name)

  test.each([
    ['drugs.csv', 'Name,Cost,Reliability\nGlitter,100,VR', ['Glitter']],
    ['trade goods.csv', 'Name,Trade,Price\nGlitter,Illegal,100', ['Glitter']],
    ['loot.csv', 'Name,Notes\nGlitter,stolen', ['Glitter']],
    ['gear contacts.csv', 'Name,Trade,Price\nGlitter,Fence,100', []],
  ])('is gear if its title says so: %s', async (file, text, names) =>
    expect(await entriesIn(file, text)).toEqual(names),
  )

  test('is not a list of names if it is a column of figures', async () =>
    expect(await entriesIn('a.csv', 'Cost\n12\n35')).toEqual([]))
})
