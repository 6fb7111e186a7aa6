import { runImport } from '@main/importing/apply'
import { readSources } from '@main/importing/reading/sources'
import * as op from '@main/operations'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { scratchFolder } from '../support/campaigns'
import { tell } from './judge'
import { table, TOOLS } from './tools'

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
