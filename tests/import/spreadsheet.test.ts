import { describe, expect, test } from 'vitest'
import writeWorkbook from 'write-excel-file/node'
import { actions, campaignFile, read } from './helpers'

const figures = ({ entries }) =>
  entries.map(({ fields }) => [fields.name, fields.encumbrance, fields.price, fields.weight])
const CLEAN = 'Name,Enc,Cost,Weight\nCafé rifle,4,"1,250",3.5\nRope,1,5.5,0.125\n'
const FIGURES = [
  ['Café rifle', 4, 1250, 3.5],
  ['Rope', 1, 5.5, 0.125],
]

describe('a gear list as people save it', () => {
  test.each([
    ['plain', CLEAN],
    ['semicolons and decimal commas', 'Name;Enc;Cost;Weight\r\nCafé rifle;4;1.250;3,5\r\nRope;1;5,50;0,125\r\n'],
    ['Windows-1252', Buffer.from(CLEAN, 'latin1')],
    [
      'UTF-16 with tabs',
      Buffer.from('\ufeffName\tEnc\tCost\tWeight\r\nCafé rifle\t4\t1 250\t3.5\r\nRope\t1\t5.5\t0.125', 'utf16le'),
    ],
    [
      'other headings, cases and units',
      'PRICE (cr), wt ,item,ENCUMBRANCE\n1250 cr,3.5 kg,Café  rifle,4.0\n$5.50,125 g,Rope, 1',
    ],
    ['a title, empty rows and a total', `Gear,,,\n\n${CLEAN.replace('\nRope', '\n,,,\nRope')}Total,5,,\n`],
    [
      'a header with commas above rows with tabs',
      'Name,Enc,Cost,Weight\nCafé rifle\t4\t1250\t3.5\nRope\t1\t5.5\t0.125',
    ],
    ['Excel’s separator hint', 'sep=|\nName|Enc|Cost|Weight\nCafé rifle|4|1250|3.5\nRope|1|5.5|0.125'],
    [
      'a chat’s fence, a NUL and an exponent',
      `\`\`\`csv\n${CLEAN.replace('Rope', 'Rope\0').replace('"1,250"', '1.250E+03')}\`\`\``,
    ],
    ['a heading twice', 'Name,Enc,Cost,Weight,Enc\nCafé rifle,4,1250,3.5,0\nRope,1,5.5,0.125,0'],
  ])('%s', async (_, saved) => {
    const reading = await read({ 'gear.txt': saved })
    expect(figures(reading)).toEqual(FIGURES)
    expect(reading.entries.flatMap((entry) => entry.notices)).toEqual([])
  })

  test('xlsx, with a sheet of notes beside it and a date where Excel made one', async () => {
    const date = { value: new Date(Date.UTC(2020, 5, 4)), format: 'dd-mmm' }
    const data = [['My list'], [], ['Name', 'Enc', 'Cost', 'Weight'], ...FIGURES, ['Suit', date]]
    const book = await writeWorkbook([
      { sheet: 'Notes', data: [['Remember the milk']] },
      { sheet: 'Gear', data },
    ]).toBuffer()
    const reading = await read({ 'gear.xlsx': book })
    expect(figures(reading)).toEqual([...FIGURES, ['Suit', null, undefined, undefined]])
    expect(reading.entries[2]).toMatchObject({
      place: 'gear.xlsx, sheet Gear, row 6',
      notices: [expect.stringContaining('2020-06-04')],
    })
    expect(reading.failures).toMatchObject([{ named: false }])
  })
})

describe('no silent misread', () => {
  test.each([
    ['Enc', '04-Jun', { encumbrance: null }],
    ['Enc', '-', { encumbrance: null }],
    ['Enc', '-2', { encumbrance: null }],
    ['Enc', '0.5', { encumbrance: 1, estimated: expect.arrayContaining(['encumbrance']) }],
    ['Conc', 'J/L', { weapon: { class: 'J' }, estimated: expect.arrayContaining(['weapon']) }],
    ['Cost', '1.250', { price: 1250 }],
    ['Cost', '200/150', { notes: 'Price in the source: 200/150' }],
    ['Bulk', '1e9', { bulk: 3 }],
  ])('%s %s is shown with its row, and the item is kept', async (heading, cell, kept) => {
    const { entries } = await read({ 'a.csv': `Name,${heading}\n\nPistol,${cell}` })
    expect(entries).toMatchObject([{ place: 'a.csv, row 3', fields: kept }])
    expect(entries[0].notices.map((notice) => notice.text ?? notice)).toEqual([
      expect.stringContaining(heading === 'Bulk' ? 'Bulk' : cell),
    ])
  })

  test('a table without a header waits for its columns', async () => {
    const files = { 'a.csv': 'weapon,Persuader,4,1000\narmor,Slicker,2,50\n' }
    expect(await read(files)).toMatchObject({ entries: [], failures: [{ unmapped: true }], tables: [{ headerRow: 0 }] })
    const { entries } = await read(files, { anyTable: { columns: { name: 2, enc: 3, price: 4 } } })
    expect(entries.map(({ fields }) => [fields.name, fields.encumbrance, fields.tags])).toEqual([
      ['Persuader', 4, ['weapon']],
      ['Slicker', 2, ['armor']],
    ])
  })

  test('the GM can remap a column by its heading, or leave it unread', async () => {
    const reading = await read(
      { 'a.csv': 'Name,Load,Cost\nRope,2,5' },
      { tables: { 'a.csv': { columns: { encumbrance: 'load', price: '' } } } },
    )
    expect(figures(reading)).toEqual([['Rope', 2, undefined, undefined]])
  })

  test('an unclosed quotation mark names its row', async () => {
    expect((await read({ 'a.csv': 'Name,Enc\nRope,1\n"Lamp,2\nTent,4' })).failures[0].cause).toMatch(
      /^Row 3 opens a quotation mark/,
    )
  })
})

test.each([
  ['Hunting rifle', ['weapon'], 10],
  ['Fusil de caza', ['weapon'], 9],
  ['Rifle (with scope)', ['weapon'], 9],
  ['Rifle case', [], 2],
  ['Rifle magazine', ['ammunition'], 1],
  ['Frag grenade', ['weapon', 'explosive'], 3],
  ['Combat armour', ['armor'], 6],
  ['Cyberarm', ['cyberware'], 1],
  ['Nerve toxin', ['drug'], 2],
])('%s is estimated from its name alone', async (name, tags, bulk) => {
  const [{ fields }] = (await read({ 'a.csv': `Name\n${name}` })).entries
  expect(fields).toMatchObject({ tags, bulk, estimated: expect.arrayContaining(['bulk']) })
  expect(Boolean(fields.weapon)).toBe(tags.includes('weapon'))
})

test('a renamed list updates its entries, and another list’s namesake stays apart', async () => {
  const { bring, store } = campaignFile()
  await bring({ 'gear.csv': 'Name,Cost\nVest,1\nRope,2\nRope,3' })
  expect(actions(await bring({ 'gear (1).csv': 'Name,Cost\nTent,9\nVest,5\nRope,2' }))).toEqual({
    Tent: 'add',
    Vest: 'update',
    Rope: 'unchanged',
  })
  await bring({ 'other game.csv': 'Name,Cost\nVest,70\nDeck,8\nChip,9' })
  expect(
    store.read
      .list('catalogue')
      .filter(({ name }) => /Vest|Rope/.test(name))
      .map(({ price }) => price),
  ).toEqual([5, 2, 3, 70])
})

describe('a party inventory', () => {
  const SHEET = `Item\tQty\tEnc\tOwner\tLocation
Lamp\t1\t2\tTeo\tKit bag
Kit bag\t1\t1\tTeo\t
Coat armour\t1\t4\tTeo\tWorn
Stim\tx3\t\tteo\tPocket
Spare parts\t4\t5\tIlsa\tThe Long Odds
Tent\t1\t4\tParty\t`
  const shape = (item) =>
    item.contents.length > 0 ? { [item.name]: item.contents.map(shape) } : `${item.name} ×${item.quantity}`

  test('goes to its owners, containers and places', async () => {
    const { bring, holder, item } = campaignFile()
    await bring({}, { pasted: SHEET })
    expect(holder('Teo').items.map(shape)).toEqual([
      { 'Kit bag': ['Lamp ×1'] },
      'Coat armour ×1',
      { Pocket: ['Stim ×3'] },
    ])
    expect(item('Coat armour').state).toBe('worn')
    expect(item('Stim')).toMatchObject({ encumbrance: 0, entry: 'builtin:stim' })
    expect(holder('The Long Odds').items).toMatchObject([{ quantity: 4, owner: holder('Ilsa').id }])
    expect(holder('Party')).not.toHaveProperty('brawn')
  })

  test('finds the campaign’s own holders by name, and a row that moves is not added twice', async () => {
    const { bring, holder, items, store } = campaignFile()
    const campaign = {
      format: 'stowage-campaign',
      version: 1,
      name: 'x',
      characters: [{ name: 'TEO', brawn: 4 }],
      vehicles: [{ name: 'The Long Odds', capacity: 10 }],
    }
    await bring({ 'c.json': JSON.stringify(campaign) })
    await bring({}, { pasted: SHEET })
    expect(store.read.roster().map(({ name }) => name)).toEqual(['TEO', 'The Long Odds', 'Ilsa', 'Party'])
    expect(holder('The Long Odds').items).toHaveLength(1)
    const before = items()
    await bring({}, { pasted: SHEET.replace('Teo\tKit bag', 'Teo\tThe Long Odds') })
    expect(items().map(({ id }) => id)).toEqual(before.map(({ id }) => id))
  })

  test('keeps two bags that are said to be in each other', async () => {
    const { bring, items } = campaignFile()
    const rows = await bring({}, { pasted: 'Name,Owner,Location\nRed bag,Teo,Blue bag\nBlue bag,Teo,Red bag' })
    expect(items()).toHaveLength(2)
    expect(rows.flatMap((row) => row.notices).join()).toMatch(/inside itself/)
  })
})

describe('headings that could mislead', () => {
  test.each([
    ['Name,Enc (total),Cost (total),Enc (each),Price per unit\nRope,6,15,2,5', ['Rope', 2, 5, undefined]],
    ['Name,Enc/item,Weight (pounds)\nRope,2,10', ['Rope', 2, undefined, 4.536]],
    ['Name,Weight in grams\nRope,500', ['Rope', null, undefined, 0.5]],
    ['Name,Weight_lbs\nRope,10', ['Rope', null, undefined, 4.536]],
    ['Shields,Armor,Enc\nBuckler,1,2', ['Buckler', 2, undefined, undefined]],
    ['| Name | Enc |\n|---|:---:|\n| Rope | 2 |\n| Total weight | 2 |', ['Rope', 2, undefined, undefined]],
  ])('%j', async (saved, row) => expect(figures(await read({ 'a.csv': saved }))).toEqual([row]))

  test('a second table below the first is read by its own header', async () => {
    const { entries } = await read({
      'a.csv': 'Weapon,Damage,Enc,Cost\nStinger,5,1,100\n\nArmor,Soak,Cost,Enc\nPadded,1,50,2',
    })
    expect(entries).toMatchObject([
      { fields: { name: 'Stinger', encumbrance: 1, price: 100, tags: ['weapon'] } },
      { place: 'a.csv, row 5', fields: { name: 'Padded', encumbrance: 2, price: 50, tags: ['armor'] } },
    ])
  })

  test('a row of gear is no header for having a heading’s word as its name', async () => {
    expect(figures(await read({ 'a.csv': 'Name,Type,Enc\nCredits,Item,\nRope,Gear,1' })).map(([name]) => name)).toEqual(
      ['Credits', 'Rope'],
    )
  })

  test('rows that a stray quotation mark swallows are pointed out', async () => {
    const { entries } = await read({ 'a.csv': 'Name,Enc\n"Big Joe,3\nRope,1\nBlade 12",2' })
    expect(entries).toMatchObject([{ notices: [expect.stringContaining('quotation mark')] }])
  })

  test('recurring names beside an Item column are the owners', async () => {
    const { bring, holder } = campaignFile()
    await bring({}, { pasted: 'Name,Item,Enc\nAda,Rope,1\nAda,Lamp,2\nBo,Rope,1' })
    expect(holder('Ada').items).toMatchObject([{ name: 'Rope' }, { name: 'Lamp' }])
  })

  test('what a sheet marks as the GM’s stays so', async () => {
    const { bring, item } = campaignFile()
    await bring({}, { pasted: 'Owner,Item,GM only,GM notes\nAda,Tracker,yes,Planted' })
    expect(item('Tracker')).toMatchObject({ gmOnly: true, notes: 'Planted' })
  })
})

describe('what an inventory says is worn', () => {
  test('a blank among ticks is not worn, though an implant stays in', async () => {
    const { bring, items } = campaignFile()
    await bring({}, { pasted: 'Owner,Item,Enc,Worn\nAda,Flak armor,4,x\nAda,Heavy armor,6,\nAda,Cyberarm,1,' })
    expect(items().map(({ state }) => state)).toEqual(['worn', 'carried', 'implanted'])
  })

  test('a plain backpack gets its usual bonus as an estimate, unless a column has the say', async () => {
    const [silent, stated] = [campaignFile(), campaignFile()]
    await silent.bring({}, { pasted: 'Owner,Item,Enc\nAda,Backpack,0\nAda,Backpack radio,2' })
    await stated.bring({}, { pasted: 'Owner,Item,Enc,Threshold bonus\nAda,Backpack,0,' })
    expect([...silent.items(), ...stated.items()].map(({ thresholdBonus }) => thresholdBonus)).toEqual([4, 0, 0])
    expect(silent.item('Backpack')).toMatchObject({
      state: 'worn',
      estimated: expect.arrayContaining(['thresholdBonus']),
    })
  })

  test('a part of the body is on its owner, and a hold is not', async () => {
    const { bring, holder } = campaignFile()
    await bring(
      {},
      {
        pasted:
          'Owner,Item,Enc,Location\nAda,Flak armor,4,Torso\nAda,Heavy armor,6,Carried\nAda,Pistol,1,Left hip\nAda,Crate,9,Hold\nBo,Hat,0,Worn',
      },
    )
    expect(holder('Ada').items.map(({ state }) => state)).toEqual(['worn', 'carried', 'carried'])
    expect(holder('Hold').items).toMatchObject([{ name: 'Crate', owner: holder('Ada').id }])
  })
})
