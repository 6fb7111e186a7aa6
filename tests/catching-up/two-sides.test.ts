import * as op from '@main/operations'
import { describe, expect, test } from 'vitest'
import { tell } from './judge'
import { table } from './tools'

const ADA = { credits: 500, Stimpack: 3, Carbine: 1 }
const BO = { credits: 200, Lamp: 1 }

async function pair() {
  const game = table()
  await game.sheets({ Ada: ADA, Bo: BO })
  game.nextSession()
  const drag = (from, name, to) =>
    op.moveThings(game.context, { ids: [game.stacks(from, name)[0].id], to: game.holder(to).id })
  return { ...game, drag, of: (name) => ['Ada', 'Bo'].map((who) => game.board(who)[name] ?? 0) }
}

describe('an event between two players counts once', () => {
  test.each([
    ['a loan', { credits: 380 }, 'borrowed 100 from Ada', 'credits', [380, 300]],
    ['a payment', { credits: 550 }, 'paid Ada 50', 'credits', [550, 150]],
    ['a gift to them', { Stimpack: 2 }, 'got a stimpack from Ada', 'Stimpack', [2, 1]],
    ['their last one', { Carbine: 0 }, 'got a carbine from Ada', 'Carbine', [0, 1]],
    ['a gift from them', { Lamp: 1 }, 'gave Ada my lamp', 'Lamp', [1, 0]],
    ['a sale', { Lamp: 1, credits: 480 }, 'sold my lamp to Ada for 20', 'credits', [480, 220]],
  ])('when one’s sheet has %s before the other tells of it', async (_event, changed, text, name, truth) => {
    const game = await pair()
    await game.sheet({ ...ADA, ...changed })
    const { rows } = tell(game.store, 'Bo', text)
    expect([game.of(name), rows.at(-1).standing]).toEqual([truth, 'decide'])
    expect(game.store.read.list('debts').map(({ amount }) => amount)).toEqual(text.startsWith('borrowed') ? [100] : [])
  })

  test.each([
    [{ Stimpack: 2 }, 'gave Bo a stimpack', 'Stimpack', [2, 1]],
    [{ Carbine: 0 }, 'gave my carbine to Bo', 'Carbine', [0, 1]],
    [{ Carbine: 0, credits: 600 }, 'sold Bo my carbine for 100', 'credits', [600, 100]],
  ])('when the giver’s sheet has %j, and they tell where it went: %s', async (changed, text, name, truth) => {
    const game = await pair()
    await game.sheet({ ...ADA, ...changed })
    for (let time = 0; time < 2; time++) {
      tell(game.store, 'Ada', text)
      expect(game.of(name)).toEqual(truth)
    }
  })

  test('when the payer’s sheet has a repayment that the lender tells of, and tells of again', async () => {
    const game = await pair()
    tell(game.store, 'Bo', 'lent Ada 100')
    await game.sheet({ ...ADA, credits: 600 })
    await game.sheet(ADA)
    for (let time = 0; time < 2; time++) {
      tell(game.store, 'Bo', 'Ada paid me back the 100')
      expect([game.of('credits'), game.store.read.list('debts')]).toEqual([[500, 200], []])
    }
  })

  test('but a sheet from before the evening has none of it', async () => {
    const game = await pair()
    await game.sheet({ ...ADA, credits: 380 })
    game.enter({ Stimpack: -1 })
    tell(game.store, 'Bo', 'borrowed 100 from Ada')
    expect(game.of('credits')).toEqual([280, 300])
  })

  test('and a stim that was used at the table is not the one that was given away', async () => {
    const game = await pair()
    game.enter({ Stimpack: -1 })
    tell(game.store, 'Ada', 'gave Bo a stimpack')
    expect(game.of('Stimpack')).toEqual([1, 1])
  })

  test('and wages are not a repayment of the same sum', async () => {
    const game = await pair()
    tell(game.store, 'Ada', 'lent Bo 100')
    game.enter({ credits: 100 })
    tell(game.store, 'Ada', 'Bo paid me back the 100')
    expect([game.of('credits'), game.store.read.list('debts')]).toEqual([[600, 200], []])
  })
})

describe('a thing that was dragged to another member', () => {
  const ownerOf = (game) => game.stacks('Bo', 'Carbine')[0].owner ?? game.holder('Bo').id
  async function dragged() {
    const game = await pair()
    op.editItem(game.context, {
      id: game.stacks('Ada', 'Carbine')[0].id,
      item: { owner: game.holder('Ada').id },
      was: {},
    })
    game.drag('Ada', 'Carbine', 'Bo')
    return game
  }
  const [GIVER, TAKER] = [{ Ada: { ...ADA, Carbine: 0 } }, { Bo: { ...BO, Carbine: 1 } }]

  test.each([
    ['both sheets at once', [{ ...GIVER, ...TAKER }], 'Bo'],
    ['the giver’s sheet and then the taker’s', [GIVER, TAKER], 'Bo'],
    ['the taker’s sheet and then the giver’s', [TAKER, GIVER], 'Bo'],
    ['only the giver’s sheet', [GIVER], 'Ada'],
    ['only the taker’s sheet', [TAKER], 'Ada'],
  ])('has the right owner after %s', async (_order, weeks, owner) => {
    const game = await dragged()
    for (const sheets of weeks) await game.sheets(sheets)
    expect([game.of('Carbine'), ownerOf(game)]).toEqual([[0, 1], game.holder(owner).id])
  })

  test.each([
    ['Ada', 'gave Bo my carbine', 'Bo', [500, 200]],
    ['Ada', 'lent Bo my carbine', 'Ada', [500, 200]],
    ['Ada', 'sold my carbine to Bo for 100', 'Bo', [600, 100]],
    ['Bo', 'bought the carbine from Ada for 100', 'Bo', [600, 100]],
    ['Bo', 'borrowed the carbine from Ada', 'Ada', [500, 200]],
  ])('stays with them when %s writes “%s”', async (who, text, owner, purses) => {
    const game = await dragged()
    tell(game.store, who, text)
    expect([game.of('Carbine'), ownerOf(game), game.of('credits')]).toEqual([[0, 1], game.holder(owner).id, purses])
  })

  test('stays lent if its owner never listed it', async () => {
    const game = await pair()
    op.addItem(game.context, { to: game.holder('Bo').id, item: { name: 'Winch', owner: game.holder('Ada').id } })
    const { row } = await game.sheets({ Bo: { ...BO, Winch: 1 } })
    expect([row('Winch').chosen, game.stacks('Bo', 'Winch')[0].owner]).toEqual(['lent', game.holder('Ada').id])
  })

  test('comes back to its borrower when they put it away in a later game session', async () => {
    const game = await dragged()
    game.nextSession()
    op.dropThings(game.context, { ids: [game.stacks('Bo', 'Carbine')[0].id] })
    op.returnToOwners(game.context, {})
    expect([game.of('Carbine'), ownerOf(game)]).toEqual([[0, 1], game.holder('Ada').id])
  })
})

test('a stim that one sheet has lost may be the one that another seems not to have struck off', async () => {
  const game = table()
  await game.sheets({ Ada: ADA, Bo: { ...BO, Stimpack: 2 } })
  game.nextSession()
  game.enter({ Stimpack: -1 }, 'Bo')
  const sheets = { Ada: { ...ADA, Stimpack: 2 }, Bo: { ...BO, Stimpack: 2, Cell: 1 } }
  const row = (await game.sheets(sheets)).row('Stimpack')
  expect(row).toMatchObject({ standing: 'decide', chosen: 'board', detail: expect.stringContaining('Ada has struck') })
  op.undo(game.context, null)
  await game.sheets(sheets, { [row.id]: 'sheet' })
  expect([game.board('Ada').Stimpack, game.board('Bo').Stimpack]).toEqual([2, 2])
})
