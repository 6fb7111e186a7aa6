import * as op from '@main/operations'
import { hold } from '@main/operations/checkpoints/held-things'
import { runImport } from '@main/importing/apply'
import { readSources } from '@main/importing/reading/sources'
import { utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { openCampaign, scratchFolder } from '../support/campaigns'
import { payRent } from './party'
import { confiscate, table, TOOLS } from './tools'

describe('a player’s own spreadsheet', () => {
  const pistol = { name: 'Light stun pistol', encumbrance: 1 }
  const PARTY = {
    purse: 900,
    characters: [{ id: 'ada', name: 'Dr Ada Quill', purse: 50, items: [pistol] }],
    catalogue: [{ name: 'Vex heavy stun pistol', encumbrance: 2, price: 650 }],
  }
  async function dropped(file, text) {
    const { store } = openCampaign(PARTY)
    const path = join(scratchFolder(), file)
    writeFileSync(path, text)
    return { store, parsed: await readSources({ paths: [path], roster: store.read.roster() }) }
  }
  const ROWS = 'Item,Qty\nStun pistol,1\nCredits,70'

  test.each([
    ['Rook.csv', 'Item,Qty,Cost,Notes\nLong coat,1,300,worn\nCredits,850,,', 'Rook'],
    ['sheet1.csv', 'Name:,Vesper\nCash:,850cr\nGEAR,#,Where\nLong coat,1,worn\nFlare,1,', 'Vesper'],
    ['Brick’s gear.csv', 'Name: Brick;\nCash: 850eb;\n;\nGear;Weight\nLong coat;2\nFlare x2;0,5', 'Brick'],
    ['Loot.csv', 'Item,Qty,Where\nLong coat,1,\nCredits,850,', undefined],
  ])('%s makes its character in a campaign that has no party', async (file, text, name) => {
    const { store } = openCampaign({})
    const path = join(scratchFolder(), file)
    writeFileSync(path, text)
    runImport(store, await readSources({ paths: [path], roster: [] }), 'a sheet')
    const people = store.read.wholeScene().holders.filter(({ kind }) => kind === 'character')
    const summary = people.map((one) => [
      one.name,
      one.purse,
      one.items.find((item) => item.name === 'Long coat').state,
    ])
    expect(summary).toEqual(name ? [[name, 850, 'worn']] : [])
  })

  test.each([
    ['Nima.csv', 'Nima', 900],
    ['vex gear.csv', 'Vex', 900],
    ['untitled.csv', undefined, 1700],
    ['O’Hara’s week 2.csv', 'O’Hara', 900],
    ['Wreck salvage.csv', undefined, 1700],
    ['Bandit Camp.csv', undefined, 1700],
  ])('%s, with counts and a purse, is no gear list in a campaign that has a party', async (file, name, purse) => {
    const { store, parsed } = await dropped(file, 'Item,How many,Enc,Cost\nFlare,2,1,5\nCredits,800,,')
    runImport(store, parsed, 'a sheet')
    const newcomers = store.read.wholeScene().holders.filter(({ kind, id }) => kind === 'character' && id !== 'ada')
    expect(newcomers.map((one) => [one.name, one.purse])).toEqual(name ? [[name, 800]] : [])
    expect([parsed.entries, store.read.settings().purse]).toEqual([[], purse])
  })

  test('knows “The Van” without its article, and takes no detector for what it detects', async () => {
    const { store } = openCampaign({ ...PARTY, vehicles: [{ id: 'van', name: 'The Van', capacity: 9 }] })
    const path = join(scratchFolder(), 'Ada.csv')
    writeFileSync(path, 'Item,Qty,Enc,Where\nToxin detector,1,1,van\nZorb antivenom,1,0,van')
    runImport(store, await readSources({ paths: [path], roster: store.read.roster() }), 'a sheet')
    expect(store.read.scene(['van']).holders[0].items).toMatchObject([{ tags: [], consumable: false }, { tags: [] }])
  })

  test('belongs to the character whom its rows go to', async () => {
    const { store } = openCampaign(PARTY)
    const path = join(scratchFolder(), 'list.csv')
    writeFileSync(path, 'Item,Qty\nFlare,2')
    runImport(store, await readSources({ paths: [path], anyTable: { holder: 'Nia' } }), 'a sheet')
    const { id, items } = store.read.wholeScene().holders.find(({ name }) => name === 'Nia')
    expect(items.find(({ name }) => name === 'Flare').owner).toBe(id)
  })

  test('takes an entry’s own spelling, so that a purchase joins its stack, and has a boot as a small hiding place', async () => {
    const context = openCampaign({
      catalogue: [{ id: 'zorb', name: 'Zorb', encumbrance: 0, price: 25, consumable: true }],
    })
    const path = join(scratchFolder(), 'Nima.csv')
    writeFileSync(path, 'Item,Qty,Enc,Cost,Where\nzorbs,4,0,25,\nKnife,1,1,5,boot\nCredits,800,,,')
    runImport(context.store, await readSources({ paths: [path], roster: [] }), 'a sheet')
    const nima = () => context.store.read.wholeScene().holders.find(({ name }) => name === 'Nima')
    op.addFromCatalogue(context, { entryId: 'zorb', to: nima().id, quantity: 2 })
    expect(nima().items.filter(({ name }) => /zorb/i.test(name))).toMatchObject([{ name: 'Zorb', quantity: 6 }])
    expect(nima().items.find(({ name }) => name === 'boot').container).toMatchObject({
      concealment: 2.5,
      bulkCapacity: 2.5,
    })
  })

  test.each([
    ['counts', 'Flare,3,\nChalk,1,\nTape,2,', [3, 1, 2]],
    ['counts with an x', 'Flare,x4,\nChalk,,\nTape,2x,', [4, 1, 2]],
    ['counts, and happens to go up by one', 'Flare,3,\nChalk,4,\nTape,5,', [3, 4, 5]],
    ['counts, and happens to rise', 'Flare,1,\nChalk,2,\nTape,5,', [1, 2, 5]],
    ['numbers each section', 'Flare,1,\nChalk,2,\nPen,3,\nInk,1,\nTape,2,', [1, 1, 1]],
    ['numbers the rows', 'Flare,1,\nChalk,2,\nTape,3,', [1, 1, 1]],
  ])('has its money above the header, and a column “#” that %s', async (_use, rows, counts) => {
    const { store, parsed } = await dropped('Ada’s gear.csv', `ADA - medic,,\nCash,850cr,\n,,\nThing,#,Where\n${rows}`)
    runImport(store, parsed, 'a sheet')
    const { purse, items } = store.read.wholeScene().holders.find(({ id }) => id === 'ada')
    const added = ['Flare', 'Chalk', 'Tape'].map((name) => items.find((item) => item.name === name)?.quantity)
    expect([purse, added]).toEqual([850, counts])
  })

  test.each([
    ['Ada.csv', ROWS, 'Dr Ada Quill'],
    ['ada_gear_v2 (1).csv', ROWS, 'Dr Ada Quill'],
    ['quill-inventory.csv', 'Item,Enc\nStun pistol,1', 'Dr Ada Quill'],
    ['export.csv', `Ada Quill - inventory,\n,\n${ROWS}`, 'Dr Ada Quill'],
    ['Ada.csv', 'Item,Price\nStun pistol,300', undefined],
    ['Ada weapons.csv', ROWS, 'Imported gear'],
    ['gear.csv', ROWS, 'Imported gear'],
    ['Ada Jan.csv', ROWS, 'Imported gear'],
  ])('is known by a member’s name: %s, %j', async (file, text, owner) => {
    expect((await dropped(file, text)).parsed.sheets[0]?.name).toBe(owner)
  })

  test('takes no row with a count in its name for a heading', async () => {
    const { parsed } = await dropped('Ada.csv', 'Item,Qty,Notes\nLamp,1,old\nCell x2,,\nOdds and ends,,')
    const doubted = parsed.items.filter(({ notices }) => /heading/.test(JSON.stringify(notices)))
    expect(doubted.map(({ fields }) => fields.name)).toEqual(['Odds and ends'])
  })

  test('does not give their gear the figures of an entry that shares part of its name', async () => {
    const { store, parsed } = await dropped('Ada.csv', ROWS)
    runImport(store, parsed, 'Ada.csv')
    runImport(store, parsed, 'Ada.csv')
    const [{ purse, items }] = store.read.scene(['ada']).holders
    expect([purse, store.read.settings().purse, items]).toMatchObject([70, 900, [pistol]])
    expect([items[0].price, items[0].entry]).toEqual([undefined, undefined])
  })
})

describe('a spreadsheet that is caught up with', () => {
  const sheetOf = (...rows) => ({ 'Ada.csv': ['Owner,Item,Qty,Rounds', ...rows.map((row) => `Ada,${row}`)].join('\n') })

  test.each(['Heavy pistol', 'Zorblax pistol'])('counts the rounds left in a %s, whose magazine stays', async (gun) => {
    const game = table()
    const after = async (rounds) => {
      const { row } = await game.bring(sheetOf(`${gun},1,${rounds}`))
      const [{ charges, metalRounds }] = game.stacks('Ada', gun)
      return [`${charges.left}/${charges.max}`, metalRounds, row('Figures of gear')?.detail]
    }
    expect(await after('8')).toEqual(['8/8', 8, undefined])
    expect(await after('5')).toEqual(['5/8', 5, `${gun}: 8/8 → 5/8 shots`])
    op.spendCharges(game.context, { id: game.stacks('Ada', gun)[0].id })
    expect(await after('5')).toEqual(['4/8', 4, undefined])
    expect(await after('0')).toEqual(['0/8', 0, `${gun}: 4/8 → 0/8 shots`])
    expect(await after('11/12')).toEqual(['11/12', 11, `${gun}: 0/8 → 11/12 shots`])
  })

  test.each([
    ['Neutron Zorbie (1 dose)', 'zorbie dust', 2],
    ['Combat Knife', 'Bo’s knife', 1],
    ['Holdout Blaster', 'Bo’s holdout', 1],
  ])('takes a new “%s” for the row “%s”, and asks', async (name, typed, quantity) => {
    const game = table()
    await game.bring(sheetOf('Lamp,1,'))
    op.addItem(game.context, { to: game.holder('Ada').id, item: { name, quantity } })
    const { rows } = await game.bring(sheetOf('Lamp,1,', `${typed},${quantity},`))
    expect(Object.values(game.board())).toEqual([0, 1, quantity])
    expect(rows.filter(({ standing }) => standing === 'decide')).toHaveLength(1)
  })

  test('that lacks the upkeep and a loan that another’s message tells of gets both', async () => {
    const game = table(undefined, { characters: [{ id: 'bo', name: 'Bo', purse: 500 }] })
    await game.sheet({ credits: 871, Stimpack: 1 })
    payRent(game, 40)
    game.enter({ credits: 354 })
    const path = join(scratchFolder(), 'Ada.sheet')
    writeFileSync(path, TOOLS.OggDude('Ada', { credits: 1175, Stimpack: 3 }))
    const messages = [{ holder: 'bo', text: 'lent Ada 100' }]
    runImport(game.store, await readSources({ paths: [path] }), 'sheets', { messages })
    expect(game.board().credits).toBe(1235)
  })

  test('that is a week late does not undo a reload', async () => {
    const game = table()
    await game.bring(sheetOf('Heavy pistol,1,8'))
    const gun = () => game.stacks('Ada', 'Heavy pistol')[0]
    op.spendCharges(game.context, { id: gun().id, count: 4 })
    game.nextSession()
    const { id, contents: _contents, ...was } = gun()
    op.editItem(game.context, { id, was, item: { ...was, charges: { ...was.charges, left: 8 } } })
    await game.bring(sheetOf('Heavy pistol,1,4'))
    expect(gun()).toMatchObject({ charges: { left: 8 }, metalRounds: 8 })
  })

  test('has shots to write down, and shows a reload between games by its ammunition', async () => {
    const game = table()
    await game.bring(sheetOf('Heavy pistol,1,8', 'Pistol rounds,30,'))
    const gun = () => game.stacks('Ada', 'Heavy pistol')[0]
    op.spendCharges(game.context, { id: gun().id, count: 3 })
    expect(op.memberStandings(game.context, null)[0].toWrite.lines).toEqual(['Heavy pistol, shots left: 8 → 5'])
    await game.bring(sheetOf('Heavy pistol,1,8', 'Pistol rounds,27,'))
    expect([gun().charges.left, game.board()['Pistol rounds']]).toEqual([8, 27])
  })

  test('has loose rounds, which stay loose as they run low', async () => {
    const game = table()
    for (const count of [60, 4]) {
      await game.bring(sheetOf(`9mm ammo,${count},`, 'Boxes of 11mm ammo,12,'))
      expect(game.stacks('Ada', '9mm ammo')).toMatchObject([{ quantity: count, bulk: 0.05, metalRounds: 1 }])
      expect(game.stacks('Ada', '9mm ammo')[0].chemical).toBeUndefined()
    }
    expect(game.stacks('Ada', 'Boxes of 11mm ammo')[0].metalRounds).toBe(25)
  })

  test('that shortens a name asks, and adds no second thing nor another entry’s figures', async () => {
    const catalogue = [
      { id: 'cop', name: 'Cop .44 Derringer', bulk: 4, weapon: { class: 'J' } },
      { id: 'arm', name: 'Derringer', bulk: 1, cyberware: { class: 'N' } },
    ]
    const game = table(undefined, { catalogue })
    await game.bring(sheetOf('Lamp,1,'))
    const to = game.holder('Ada').id
    op.addFromCatalogue(game.context, { entryId: 'cop', to })
    op.addItem(game.context, { to, item: { name: 'Lucky cat charm' } })
    op.addItem(game.context, { to, item: { name: 'ZorbexArmsTiny Moth' } })
    for (const asked of [3, 0]) {
      const { rows } = await game.bring(sheetOf('Lamp,1,', 'Derringer,1,', 'lucky cat,1,', 'Tiny Moth,1,'))
      expect(rows.filter(({ standing }) => standing === 'decide')).toHaveLength(asked)
      expect(Object.keys(game.board())).toHaveLength(5)
      expect(game.stacks('Ada', 'Cop .44 Derringer')).toMatchObject([{ bulk: 4, state: 'carried' }])
    }
  })

  test('that adds a word to a gun’s make has a gun, and one with a remark no more gear', async () => {
    const game = table(undefined, { catalogue: [{ name: 'Zed Avenger', tags: ['weapon'], weapon: { class: 'J' } }] })
    await game.bring(sheetOf('Zed Arms Avenger,1,'))
    await game.bring({ 'Ada.csv': 'Item,Qty,Where\nZed Arms Avenger,1,\nowe Bo 100,,' })
    expect(game.stacks('Ada', 'Zed Arms Avenger')).toMatchObject([{ tags: ['weapon'], weapon: { class: 'J' } }])
    expect(Object.keys(game.board())).toEqual(['credits', 'Zed Arms Avenger'])
  })

  test('has forty rounds and not forty magazines, in the place under “Carried”', async () => {
    const game = table(undefined, { characters: [{ id: 'ada', name: 'Ada' }] })
    await game.bring({ 'Ada’s gear.csv': 'Item,Qty,Carried\nJacket,1,wearing\nPistol ammo,40,Jacket' })
    expect(game.stacks('Ada', 'Jacket')[0].contents).toMatchObject([{ quantity: 40, bulk: 0.05, metalRounds: 1 }])
  })

  test('that notes where a gun came from adds no second one', async () => {
    const game = table(undefined, { characters: [{ id: 'ada', name: 'Ada' }] })
    await game.bring(sheetOf('Lamp,1,'))
    op.addItem(game.context, { to: 'ada', item: { name: 'ZX-27 Light Pistol', weapon: { class: 'J' } } })
    await game.bring(sheetOf('Lamp,1,', 'ZX-27 (from Bo),1,'))
    expect(game.board()).toEqual({ credits: 0, Lamp: 1, 'ZX-27 Light Pistol': 1 })
  })

  test('has new gear to write down though it lies aboard, and is told what was confiscated', async () => {
    const game = table(undefined, {
      characters: [{ id: 'ada', name: 'Ada' }],
      vehicles: [{ id: 'gull', name: 'Gull', capacity: 9 }],
    })
    await game.bring(sheetOf('Lamp,1,'))
    game.enter({ Winch: 1 })
    op.moveThings(game.context, { ids: [game.stacks('Ada', 'Winch')[0].id], to: 'gull' })
    confiscate(game, 'Lamp', (work, id) => hold(work, { confiscated: [] }, [id], 'locker'))
    const toWrite = () => op.memberStandings(game.context, null)[0].toWrite?.lines
    expect(toWrite()).toEqual(['Confiscated: Lamp', 'New, and left with Gull: Winch'])
    await game.bring(sheetOf('Winch,1,'))
    expect(toWrite()).toBeUndefined()
  })

  test('that names a confiscated gun by its make adds no second one', async () => {
    const game = table(undefined, { characters: [{ id: 'ada', name: 'Ada' }] })
    await game.bring(sheetOf('Lamp,1,'))
    op.addItem(game.context, { to: 'ada', item: { name: 'Zorbex Mini Pistol', weapon: { class: 'P' } } })
    confiscate(game, 'Zorbex Mini Pistol')
    await game.bring(sheetOf('Lamp,1,', 'Zorbex,1,'))
    expect([game.board(), op.memberStandings(game.context, null)[0].toWrite]).toEqual([
      { credits: 0, Lamp: 1 },
      { lines: ['Confiscated: Zorbex Mini Pistol'], since: 'sheet' },
    ])
  })

  test('that has more of a confiscated thing brings new ones that are just as banned', async () => {
    const dose = { name: 'Zorbamine', quantity: 6, tags: ['drug'], bulk: 0.2, encumbrance: 0, consumable: true }
    const game = table(undefined, { characters: [{ id: 'ada', name: 'Ada', items: [dose] }] })
    await game.bring(sheetOf('Zorbamine,6,'))
    confiscate(game, 'Zorbamine')
    const { row } = await game.bring(sheetOf('Zorbamine,3,'))
    expect([row('Zorbamine').standing, game.board('Evidence locker').Zorbamine]).toEqual(['decide', 6])
    expect(game.stacks('Ada', 'Zorbamine')).toMatchObject([{ ...dose, quantity: 3 }])
  })

  test('that has more of a hand-made magazine brings ones with as many rounds', async () => {
    const drum = { name: 'Zorb drum', quantity: 2, bulk: 1, metalRounds: 40, state: 'carried' }
    const game = table(undefined, { characters: [{ id: 'ada', name: 'Ada', items: [drum] }] })
    await game.bring(sheetOf('Zorb drum,2,'))
    confiscate(game, 'Zorb drum')
    await game.bring(sheetOf('Zorb drum,3,'))
    expect(game.stacks('Ada', 'Zorb drum')).toMatchObject([{ metalRounds: 40 }])
  })

  test.each([
    [-60_000, 255],
    [60_000, 405],
  ])('saved %i ms from the start of a game session with rent leaves %i', async (offset, credits) => {
    const upkeep = [{ id: 'rent', name: 'Rent', kind: 'money', every: 'session', amount: 150, purse: 'ada' }]
    const game = table(undefined, { characters: [{ id: 'ada', name: 'Ada' }], upkeep })
    await game.bring(sheetOf('Credits,500,'))
    op.startSession(game.context, { number: 2, days: 0 })
    expect(game.board().credits).toBe(350)
    const path = join(scratchFolder(), 'Ada.csv')
    writeFileSync(path, sheetOf('Credits,405,')['Ada.csv'])
    utimesSync(path, new Date(), new Date(Date.now() + offset))
    runImport(game.store, await readSources({ paths: [path] }), 'sheets')
    expect(game.board().credits).toBe(credits)
  })

  test('puts a thing in the one jacket that it lists', async () => {
    const game = table()
    await game.bring({ 'Ada.csv': 'Owner,Item,Qty,Where\nAda,Leather jacket,1,worn\nAda,Lamp,1,jacket' })
    expect(game.stacks('Ada', 'Leather jacket')[0].contents).toMatchObject([{ name: 'Lamp' }])
  })

  test('brings a gun that is partly loaded', async () => {
    const game = table()
    await game.bring(sheetOf('Heavy pistol,1,3', 'Zorblax pistol,1,22/30'))
    const charges = ['Heavy pistol', 'Zorblax pistol'].map((name) => game.stacks('Ada', name)[0].charges)
    expect(charges).toMatchObject([
      { left: 3, max: 8 },
      { left: 22, max: 30 },
    ])
  })

  test('does not put on armour that the GM has them carry', async () => {
    const game = table()
    await game.bring(sheetOf('Lamp,1,'))
    op.addItem(game.context, { to: game.holder('Ada').id, item: { name: 'Flak vest', armor: true, encumbrance: 3 } })
    for (const lamps of [1, 2]) {
      await game.bring(sheetOf(`Lamp,${lamps},`, 'Flak vest,1,'))
      expect(game.stacks('Ada', 'Flak vest')).toMatchObject([{ state: 'carried' }])
    }
  })

  test('has more of a supply to write on its own row for that', async () => {
    const game = table()
    await game.bring(sheetOf('stims,2,'))
    game.enter({ Stimpack: 1 })
    expect(op.memberStandings(game.context, null)[0].toWrite.lines).toEqual(['stims: 2 → 3'])
  })
})
