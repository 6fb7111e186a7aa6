import * as op from '@main/operations'
import { runImport } from '@main/importing/apply'
import { readSources } from '@main/importing/reading/sources'
import { allItems } from '@main/rules/tree'
import { copyFileSync, rmSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { describe, expect, test } from 'vitest'
import { ffgActor, ffgItem } from '../import/samples'
import { openCampaign, reopen, scratchFolder } from '../support/campaigns'
import { table, TOOLS } from './tools'

const START = { credits: 500, Stimpack: 3, Lamp: 1, Carbine: 1 }
const SHIP = { vehicles: [{ id: 'ship', name: 'Gull', capacity: 50 }] }

describe.each(Object.entries(TOOLS))('a sheet from %s', (_tool, write) => {
  async function started(fields = {}) {
    const game = table(write, fields)
    await game.sheet(START)
    expect(game.board()).toEqual(START)
    return game
  }
  const toWrite = ({ context }) => op.memberStandings(context, null)[0].toWrite?.lines ?? []

  test('that says the same as the board changes nothing', async () => {
    const game = await started()
    game.enter({ credits: -50, Stimpack: 2, Winch: 1 })
    const now = { ...START, credits: 450, Stimpack: 5, Winch: 1 }
    const { rows } = await game.sheet(now)
    expect(new Set(rows.map(({ standing }) => standing))).toEqual(new Set(['agreed']))
    expect([game.board(), toWrite(game)]).toEqual([now, []])
  })

  test('that is unchanged leaves the board, and has that yet to write down', async () => {
    const game = await started()
    game.enter({ credits: -50, Stimpack: -1, Winch: 1 })
    const { row } = await game.sheet(START)
    expect(['Credits', 'Stimpack', 'Winch'].map((name) => row(name).standing)).toEqual(Array(3).fill('unwritten'))
    expect(game.board()).toEqual({ ...START, credits: 450, Stimpack: 2, Winch: 1 })
    expect(toWrite(game)).toEqual(['Credits: 500 → 450', 'Stimpack: 3 → 2', 'New: Winch'])
  })

  test('that is a week behind leaves the board', async () => {
    const game = await started()
    game.enter({ credits: -50, Stimpack: -1 })
    game.nextSession()
    game.enter({ credits: -25, Stimpack: -1 })
    const { row } = await game.sheet({ ...START, credits: 450, Stimpack: 2 })
    expect([row('Credits').standing, row('Stimpack').standing]).toEqual(['unwritten', 'unwritten'])
    expect(game.board()).toEqual({ ...START, credits: 425, Stimpack: 1 })
  })

  test('that has only the first of the evening’s payments asks, and leaves the later ones on the board', async () => {
    const game = await started()
    for (const credits of [-264, 30, -100]) game.enter({ credits })
    const { standing, detail, options } = (await game.sheet({ ...START, credits: 236 })).row('Credits')
    expect([standing, detail]).toEqual(['decide', 'The sheet says 236, as the board did before +30 and −100.'])
    expect([options.map(({ id }) => id), game.board().credits]).toEqual([['sheet', 'board', 'both'], 166])
  })

  test('that is behind by more than one catch-up leaves the later payments on the board', async () => {
    const game = await started()
    for (const credits of [-90, 100]) game.enter({ credits })
    await game.sheet(START)
    game.enter({ credits: 750 })
    const { detail } = (await game.sheet({ ...START, credits: 410 })).row('Credits')
    expect([detail, game.board().credits]).toEqual(['The sheet says 410, as the board did before +100 and +750.', 1260])
  })

  test('that conflicts over money says what the board has had', async () => {
    const game = await started()
    for (const credits of [-50, 37]) game.enter({ credits })
    const { ticks, rest } = (await game.sheet({ ...START, credits: 300 })).row('Credits').payments
    expect(ticks).toMatchObject(['−50', '+37'].map((figure) => ({ figure, isTicked: false })))
    expect([rest, game.board().credits]).toEqual(['So they have spent 187 that the board does not know of.', 300])
  })

  test('that alone has changed is taken, a removal too, as one step with one line in the ledger', async () => {
    const game = await started()
    const now = { credits: 750, Stimpack: 1, Lamp: 1, Winch: 1 }
    const { row } = await game.sheet(now)
    expect(['Credits', 'Stimpack', 'Carbine', 'Winch'].map((name) => row(name).standing)).toEqual(
      Array(4).fill('plain'),
    )
    expect(game.board()).toEqual(now)
    expect(JSON.stringify(op.ledger(game.context, {})).match(/Caught up with Ada.sheet/g)).toHaveLength(1)
    op.undo(game.context, null)
    expect(game.board()).toEqual(START)
  })

  test.each([
    [undefined, 700],
    ['sheet', 700],
    ['board', 450],
    ['both', 650],
  ])('that conflicts with the board asks; the answer %s leaves %i, and is the next default', async (side, credits) => {
    const game = await started()
    game.enter({ credits: -50 })
    const { id, standing } = (await game.sheet({ ...START, credits: 700 })).row('Credits')
    op.undo(game.context, null)
    await game.sheet({ ...START, credits: 700 }, side ? { [id]: side } : {})
    expect([standing, game.board().credits]).toEqual(['decide', credits])
    await game.sheet({ ...START, credits: 700 })
    expect(game.board().credits).toBe(credits)
    game.enter({ Stimpack: 4 })
    const { row } = await game.sheet({ ...START, credits: 700, Stimpack: 2 })
    expect(row('Stimpack')).toMatchObject({ standing: 'decide', chosen: side ?? 'sheet' })
  })

  test('that is the first for someone made by hand makes no twin, and keeps what only the board has', async () => {
    const items = [
      { name: 'stimpack', quantity: 1 },
      { name: 'Locket', encumbrance: 0 },
    ]
    const game = table(write, { characters: [{ name: 'ADA', purse: 10, items }] })
    const { row } = await game.sheet(START)
    expect(game.store.read.roster()).toHaveLength(1)
    const [{ items: gear, purse }] = game.store.read.wholeScene().holders
    const count = (name) => gear.reduce((sum, item) => sum + (item.name.toLowerCase() === name ? item.quantity : 0), 0)
    expect([purse, count('stimpack'), count('locket'), count('lamp')]).toEqual([500, 3, 1, 1])
    expect(['Credits', 'stimpack', 'Locket'].map((name) => row(name).standing)).toEqual(Array(3).fill('decide'))
  })

  test('neither takes away nor doubles what is on the ship', async () => {
    const game = await started(SHIP)
    op.moveThings(game.context, { ids: [game.stacks('Ada', 'Carbine')[0].id], to: 'ship' })
    for (const Carbine of [1, 0, 0]) {
      await game.sheet({ ...START, Carbine })
      expect([game.board().Carbine, game.board('Gull')]).toEqual([undefined, { Carbine: 1 }])
    }
  })

  test('hands a thing over to another sheet as the very same stack', async () => {
    const game = await started()
    await game.sheets({ Bo: { credits: 5, Cell: 1 } })
    const [{ id }] = game.stacks('Ada', 'Carbine')
    await game.sheets({ Ada: { ...START, Carbine: 0 }, Bo: { credits: 5, Cell: 1, Carbine: 1 } })
    expect([game.stacks('Ada', 'Carbine'), game.stacks('Bo', 'Carbine')]).toMatchObject([[], [{ id }]])
  })

  test('never meets GM-only gear, knows a false face only as that face, and leaves the packing', async () => {
    const game = await started()
    const to = game.holder('Ada').id
    op.addItem(game.context, { to, item: { name: 'Tracker', gmOnly: true } })
    op.addItem(game.context, { to, item: { name: 'Bomb', face: { name: 'Clock' } } })
    op.addItem(game.context, { to, item: { name: 'Sack', container: {} } })
    op.moveThings(game.context, { ids: [game.stacks('Ada', 'Lamp')[0].id], to: game.stacks('Ada', 'Sack')[0].id })
    const { rows } = await game.sheet({ ...START, credits: 1 })
    expect(JSON.stringify([rows, toWrite(game)])).not.toMatch(/Tracker|Bomb/)
    expect(toWrite(game)).toEqual(['New: Clock', 'New: Sack'])
    expect(game.board()).toMatchObject({ Tracker: 1, Bomb: 1 })
    expect(game.stacks('Ada', 'Sack')[0].contents).toMatchObject([{ name: 'Lamp' }])
  })
})

const FAULTS = resolve('tests/catching-up/faults')

function played(context = openCampaign()) {
  const { store } = context
  const characters = () => store.read.wholeScene().holders.filter(({ kind }) => kind === 'character')
  return {
    context,
    characters,
    bring: async (...names) =>
      runImport(store, await readSources({ paths: names.map((name) => resolve(FAULTS, name)) }), 'files'),
    buyWinch() {
      const { id } = characters().find(({ name }) => name === 'Ada')
      const entryId = store.read.list('catalogue').find(({ name }) => name === 'Hand winch').id
      op.addFromCatalogue(context, { entryId, to: id })
      op.payOrEarn(context, { purse: id, direction: 'pay', amount: 100 })
    },
  }
}

const countOf = ({ items }, name) =>
  allItems(items).reduce((sum, item) => sum + (item.name === name ? item.quantity : 0), 0)

test('a winch bought at the table and written on the sheet counts once', async () => {
  const { bring, buyWinch, characters } = played()
  await bring('ds', 'ada-week1.xml')
  buyWinch()
  await bring('ada-week2.xml')
  expect(characters().map((ada) => [countOf(ada, 'Hand winch'), ada.purse])).toEqual([[1, 400]])
})

test('a renamed Foundry character is still one character', async () => {
  const { bring, characters } = played()
  await bring('foundry-mods.json')
  await bring('foundry-renamed.json')
  expect(characters().map((ada) => countOf(ada, 'Long gun'))).toEqual([1])
})

test('a user’s character in a Foundry world is in the party, once', async () => {
  const { bring, characters } = played()
  const party = () => characters().flatMap(({ name, party }) => (party ? name : []))
  await bring('foundry-world')
  expect(party()).toEqual(['Ada'])
  const { length } = characters()
  await bring('foundry-mods.json')
  expect([party(), characters().length]).toEqual([['Ada'], length])
})

test('a campaign of format 2 carries on from its import records', async () => {
  const folder = scratchFolder()
  copyFileSync('tests/released/format-2-imported.stowage', join(folder, 'old.stowage'))
  const { bring, buyWinch, characters } = played({ store: reopen(join(folder, 'old.stowage')) })
  buyWinch()
  writeFileSync(join(folder, 'bo.csv'), 'Owner,Item,Qty\nBo,Stimpack,2\nBo,Credits,250')
  const { cards } = await bring('ada-week2.xml', join(folder, 'bo.csv'))
  const [ada, bo, ...twins] = characters()
  expect(cards.flatMap(({ rows }) => rows.filter(({ standing }) => standing === 'decide'))).toEqual([])
  expect([countOf(ada, 'Hand winch'), countOf(ada, 'Med patch'), ada.purse, twins]).toEqual([1, 2, 400, []])
  expect([countOf(bo, 'Stimpack'), countOf(bo, 'Rope'), bo.purse]).toEqual([2, 0, 250])
})

test('Foundry gear that is named with a count or a sum is read as such', async () => {
  const game = table()
  const gear = ['567 credits', 'Stimpaks (2)'].map((name) => ffgItem('system', name, 'gear', 0, 0))
  const actor = ffgActor('system', 'Ada', 'character', gear, { stats: { credits: { value: 0 } } })
  await game.bring({ 'ada.json': JSON.stringify(actor) })
  expect(game.board()).toEqual({ credits: 567, Stimpack: 2 })
})

test('a file is known to have changed until it is read again, and to be missing once it is gone', async () => {
  const { bring, context } = played()
  const path = join(scratchFolder(), 'Ada.xml')
  const changed = () => op.changedSheets(context, null).map(({ name }) => name)
  writeFileSync(path, TOOLS.OggDude('Ada', { credits: 5 }))
  await bring(path)
  expect(changed()).toEqual([])
  writeFileSync(path, TOOLS.OggDude('Ada', { credits: 50 }))
  expect(changed()).toEqual(['Ada.xml'])
  await bring(path)
  expect(changed()).toEqual([])
  rmSync(path)
  expect([changed(), op.memberStandings(context, null)]).toMatchObject([[], [{ source: 'Ada.xml', isMissing: true }]])
})

test('with no file, a player is told what has changed since the last game session, on every handout', async () => {
  const game = table(undefined, { characters: [{ name: 'Ada', purse: 100 }, { name: 'Bo' }] })
  game.enter({ Stimpack: 3 })
  game.nextSession()
  game.enter({ credits: -40, Stimpack: -1, Lamp: 1 })
  op.addItem(game.context, { to: game.holder('Ada').id, item: { name: 'Tracker', gmOnly: true } })
  const lines = ['Credits: 100 → 60', 'Stimpack: 3 → 2', 'New: Lamp']
  expect(op.memberStandings(game.context, null).map(({ toWrite }) => toWrite)).toEqual([
    { since: 'session', lines },
    undefined,
  ])
  const [ada, bo] = await op.makeHandouts(game.context, {})
  expect(ada.packet.sheets[0].toWrite.lines).toEqual(lines)
  for (const line of lines) expect([ada.html, ada.chat[0]]).toEqual(Array(2).fill(expect.stringContaining(line)))
  expect(JSON.stringify(bo)).not.toMatch(/own sheet|Lamp/)
})
