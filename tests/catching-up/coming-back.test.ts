import { toWriteDown } from '@main/catching-up/to-write-down'
import { runImport } from '@main/importing/apply'
import { readSources } from '@main/importing/reading/sources'
import * as op from '@main/operations'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { scratchFolder } from '../support/campaigns'
import { tell } from './judge'
import { confiscate, table, TOOLS } from './tools'

const GEAR = { credits: 900, Winch: 1, Lamp: 1, Stimpack: 2 }

async function crew() {
  const game = table(TOOLS.OggDude, { vehicles: [{ id: 'ship', name: 'Magpie', capacity: 90 }] })
  await game.sheets({ Ada: GEAR, Bo: GEAR })
  game.nextSession()
  const winch = game.stacks('Bo', 'Winch')[0].id
  return {
    ...game,
    dragWinch: (to) => op.moveThings(game.context, { ids: [winch], to: game.holder(to).id }),
    say: (text) => tell(game.store, 'Bo', text),
    winches: () => ['Ada', 'Bo', 'Magpie'].map((who) => game.board(who).Winch ?? 0),
  }
}

test('a loan that came back a week later does not take the borrower’s own too', async () => {
  const game = await crew()
  game.dragWinch('Ada')
  game.nextSession()
  game.dragWinch('Bo')
  game.say('got my winch back from Ada')
  expect(game.winches()).toEqual([1, 1, 0])
})

test('a thing that is found is not the one that another player has told of lending', async () => {
  const game = await crew()
  tell(game.store, 'Ada', 'lent Bo my winch')
  game.say('found a winch')
  expect(game.winches()).toEqual([0, 3, 0])
})

test('a list that had struck off what is on the ship, and has paid for one, has a new one', async () => {
  const game = await crew()
  game.dragWinch('Magpie')
  game.say('lamp, 2 stimpacks, 900 credits')
  game.nextSession()
  game.say('winch, lamp, 2 stimpacks, 800 credits')
  expect(game.winches()).toEqual([1, 1, 1])
})

test('another player’s sheet in the same catch-up is not taken for the ship’s', async () => {
  const game = await crew()
  const path = join(scratchFolder(), 'Ada.sheet')
  writeFileSync(path, TOOLS.OggDude('Ada', { ...GEAR, Cell: 1 }))
  const messages = [{ holder: game.holder('Bo').id, text: 'left my winch on the ship' }]
  runImport(game.store, await readSources({ paths: [path] }), 'sheets', { messages, answers: {} })
  game.say('got my winch from the ship')
  expect(game.winches()).toEqual([1, 1, 0])
})

test.each([
  ['Stimpack', 'Cy'],
  ['Stimpack (for Ada)', 'Ada'],
])('a supply from someone without a sheet, once it is listed as “%s”, is %s’s', async (row, owner) => {
  const items = [{ id: 'stim', name: 'Stimpack', consumable: true, owner: 'ada' }]
  const game = table(TOOLS.spreadsheet, { characters: [{ id: 'ada', name: 'Ada', items }] })
  await game.sheets({ Cy: { credits: 5, Lamp: 1 } })
  op.moveThings(game.context, { ids: ['stim'], to: game.holder('Cy').id })
  await game.sheets({ Cy: { credits: 5, Lamp: 1, [row]: 1 } })
  expect(game.stacks('Cy', 'Stimpack').map((stack) => stack.owner)).toEqual([game.holder(owner).id])
})

test('a stim that went to the ship and back is not the one that was sold to a friend', async () => {
  const game = await crew()
  op.moveThings(game.context, { ids: [game.stacks('Bo', 'Stimpack')[0].id], to: 'ship', quantity: 1 })
  op.returnToOwners(game.context, {})
  game.say('sold Ada a stimpack for 20')
  expect(['Ada', 'Bo'].map((who) => game.board(who).Stimpack)).toEqual([3, 1])
})

test.each(['Suppressor', 'Suppressor on Carbine'])('a row “%s” for what is fitted makes no new thing', async (row) => {
  const game = table(TOOLS.spreadsheet)
  await game.sheet({ credits: 5, Carbine: 1 })
  const [{ id }] = game.stacks('Ada', 'Carbine')
  op.addFromCatalogue(game.context, { entryId: 'builtin:suppressor', to: game.holder('Ada').id, onto: id })
  const { attachments } = game.stacks('Ada', 'Carbine')[0]
  await game.sheet({ credits: 5, Carbine: 1, [row]: 1 })
  expect(game.board()).toEqual({ credits: 5, Carbine: 1 })
  expect(game.stacks('Ada', 'Carbine')[0].attachments).toMatchObject([
    { id: attachments[0].id, price: attachments[0].price },
  ])
  expect(op.memberStandings(game.context, null)[0].toWrite).toBeUndefined()
})

test.each([
  ['confiscated', 800, 1],
  ['confiscated', 200, 2],
  ['on the ship', 900, 1],
  ['on the ship', 200, 2],
])(
  'a carbine that was %s and struck off, and is listed again with %i credits, makes %i',
  async (where, credits, total) => {
    const fields = {
      characters: [{ id: 'ada', name: 'Ada' }],
      vehicles: [{ id: 'ship', name: 'Magpie', capacity: 90 }],
    }
    const game = table(TOOLS.spreadsheet, fields)
    await game.sheet({ credits: 900, Carbine: 1, Lamp: 1 })
    if (where === 'confiscated') confiscate(game, 'Carbine')
    else op.moveThings(game.context, { ids: [game.stacks('Ada', 'Carbine')[0].id], to: 'ship' })
    await game.sheet({ credits: 900, Lamp: 1 })
    game.nextSession()
    for (const standing of ['decide', 'agreed']) {
      const { row } = await game.sheet({ credits, Carbine: 1, Lamp: 1 })
      const carbines = game.store.read.wholeScene().holders.flatMap(({ name }) => game.stacks(name, 'Carbine'))
      expect([row('Carbine').standing, game.board().Carbine, carbines.length]).toEqual([standing, 1, total])
    }
  },
)

test.each([
  ['winch, lamp, 2 cells', ['Confiscated: Winch']],
  ['lamp, 2 cells, 0 credits', undefined],
])('after a winch is confiscated, the list “%s” is told %j', (list, lines) => {
  const items = [{ name: 'Winch' }, { name: 'Lamp' }, { name: 'Cell', quantity: 2 }]
  const game = table(TOOLS.spreadsheet, { characters: [{ id: 'ada', name: 'Ada', items }] })
  game.nextSession()
  confiscate(game, 'Winch')
  tell(game.store, 'Ada', list)
  expect(toWriteDown(game.store, 'ada')?.lines).toEqual(lines)
})

test('a confiscated supply that is listed again just as it was has come back', async () => {
  const game = table(TOOLS.spreadsheet, { characters: [{ id: 'ada', name: 'Ada' }] })
  await game.sheet({ credits: 9, Stimpack: 2, Lamp: 1 })
  const [{ id }] = game.stacks('Ada', 'Stimpack')
  confiscate(game, 'Stimpack')
  await game.sheet({ credits: 9, Lamp: 1 })
  await game.sheet({ credits: 9, Stimpack: 2, Lamp: 1 })
  expect(game.stacks('Ada', 'Stimpack')).toMatchObject([{ id, quantity: 2 }])
})

test('a loose name in a list is asked about only the first time', () => {
  const items = ['Militech Avenger', 'Lamp', 'Winch'].map((name) => ({ name }))
  const game = table(TOOLS.spreadsheet, { characters: [{ name: 'Ada', items }] })
  const asked = () =>
    tell(game.store, 'Ada', 'Militech Arms Avenger, lamp, winch').rows.filter(({ standing }) => standing === 'decide')
  asked()
  game.nextSession()
  expect([asked(), game.board()]).toEqual([[], { credits: 0, 'Militech Avenger': 1, Lamp: 1, Winch: 1 }])
})

test('gear that names no owner is lent when it is dragged to a friend, and a supply is given', () => {
  const items = [
    { id: 'winch', name: 'Winch' },
    { id: 'stim', name: 'Stimpack', consumable: true },
  ]
  const game = table(TOOLS.spreadsheet, {
    characters: [
      { id: 'ada', name: 'Ada', items },
      { id: 'bo', name: 'Bo' },
    ],
  })
  game.nextSession()
  op.moveThings(game.context, { ids: ['winch', 'stim'], to: 'bo' })
  expect(toWriteDown(game.store, 'ada').lines).toEqual(['Lent out: Winch', 'Strike off: Stimpack'])
  op.returnToOwners(game.context, {})
  expect([game.board().Winch, game.board('Bo').Stimpack]).toEqual([1, 1])
})

test('the supplies that a plan passes round are lent and borrowed, and go back into one stack', async () => {
  const characters = ['Ada', 'Bo'].map((name) => ({
    ...{ id: name, name },
    items: [{ id: `${name}-stims`, name: 'Stimpack', quantity: 4, consumable: true }],
  }))
  const { store, context, stacks, nextSession } = table(TOOLS.spreadsheet, { characters })
  nextSession()
  const moves = [{ itemId: 'Ada-stims', quantity: 3, to: { id: 'Bo' } }]
  await op.applyPlan(context, { revision: store.revision, purpose: 'balance', moves })
  expect(['Ada', 'Bo'].map((id) => toWriteDown(store, id).lines)).toEqual([
    ['Lent out: Stimpack ×3'],
    ['Borrowed from Ada: Stimpack ×3'],
  ])
  op.returnToOwners(context, {})
  expect(['Ada', 'Bo'].map((who) => stacks(who, 'Stimpack').map(({ quantity }) => quantity))).toEqual([[4], [4]])
})
