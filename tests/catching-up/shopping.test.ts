import * as op from '@main/operations'
import { ticksAnswer } from '@shared/catch-up'
import { describe, expect, test, vi } from 'vitest'
import { table, TOOLS } from './tools'

const START = { credits: 500, Stimpack: 3, Lamp: 1, Cell: 4 }

/** Plays a game session for each entry of `weeks`, and then reads the sheet. A stimpack costs 25 and a winch 100. */
async function caughtUp(write, weeks, changed) {
  const game = table(write)
  await game.sheet(START)
  for (const happened of weeks) {
    game.enter(happened)
    game.nextSession()
  }
  const sheet = { ...START, ...changed }
  const { rows } = await game.sheet(sheet)
  return { game, sheet, asked: rows.flatMap(({ standing, name }) => (standing === 'decide' ? name : [])) }
}

describe.each(Object.entries(TOOLS))('on a sheet from %s', (_tool, write) => {
  test.each([
    ['a stim is used and bought again', [{ Stimpack: -1 }], { credits: 475 }, ['Stimpack']],
    ['two things are restocked', [{ Stimpack: -2, Cell: -3 }], { credits: 435 }, ['Stimpack', 'Cell']],
    ['a winch is bought as well', [{ Stimpack: -1 }], { credits: 375, Winch: 1 }, ['Stimpack']],
    ['a winch is found as well', [{ Stimpack: -1 }], { credits: 475, Winch: 1 }, ['Stimpack']],
    ['wages pay for the stim', [{ Stimpack: -1, credits: 300 }], { credits: 775 }, ['Credits', 'Stimpack']],
    ['a week is skipped', [{ Stimpack: -1 }, { Stimpack: -1 }], { credits: 475, Stimpack: 2 }, ['Stimpack']],
    ['loot is sold for half its price', [{ Winch: 1 }], { credits: 550 }, ['Winch']],
    ['the wages all go on a winch', [{ credits: 100 }], { Winch: 1 }, ['Credits']],
  ])('the money shows that the sheet is true when %s', async (_story, weeks, changed, rows) => {
    const { game, sheet, asked } = await caughtUp(write, weeks, changed)
    expect([game.board(), asked]).toEqual([sheet, rows])
    expect((await game.sheet(sheet)).rows.filter(({ standing }) => standing !== 'agreed')).toEqual([])
  })
})

test.each([
  ['a price that was haggled', { Stimpack: -1 }, { credits: 480 }, 'Stimpack', 2],
  ['loot that may have been sold', { Winch: 1 }, { credits: 540 }, 'Winch', 1],
])('the GM is asked, and the board stays, for %s', async (_story, happened, changed, name, count) => {
  const { game, asked } = await caughtUp(TOOLS.OggDude, [happened], changed)
  expect([game.board()[name], asked]).toEqual([count, [name]])
})

test.each([
  ['has written nothing', { Stimpack: -1, credits: 25 }, {}],
  ['has paid for something else', { Stimpack: -1 }, { credits: 400, Winch: 1 }],
  ['has spent too little for a stim', { Stimpack: -1 }, { credits: 495 }],
  ['has not written down the loot either', { Stimpack: -1, Winch: 1 }, { credits: 475 }],
  ['has sold a stim at the table and bought a lamp since', { Stimpack: -1, credits: 25 }, { credits: 490, Lamp: 2 }],
])('the stim stays used, with no question, for a player who %s', async (_story, happened, changed) => {
  const { game, asked } = await caughtUp(TOOLS.OggDude, [happened], changed)
  expect([game.board().Stimpack, asked.includes('Stimpack')]).toEqual([2, false])
})

describe('a purse that the sheet and the board have both changed', () => {
  const EVENING = [{ credits: -264 }, { credits: 30 }, { credits: -110 }]
  async function afterEvening(changed, happened = EVENING, answers = {}) {
    const game = table()
    await game.sheet(START)
    for (const event of happened) game.enter(event)
    return { game, row: (await game.sheet({ ...START, ...changed }, answers)).row('Credits') }
  }

  test.each([
    ['all', 56, 56],
    ['two', 166, 56],
    ['one', 136, 56],
    ['none', 400, 56],
  ])('counts each payment once if %s of three were written down before a winch', async (_written, credits, truth) => {
    const { game, row } = await afterEvening({ credits, Winch: 1 })
    expect([game.board().credits, row.standing]).toEqual([truth, 'decide'])
  })

  test('keeps the payments before and after the only one that the sheet has', async () => {
    const { game, row } = await afterEvening({ credits: 530 })
    expect([game.board().credits, row.standing]).toEqual([156, 'decide'])
  })

  test.each([
    [[false, false, false], 229],
    [[false, true, false], 259],
    [[false, true, true], 149],
    [[true, true, true], 0],
  ])('takes the sheet where no sum fits, and adds the payments that the GM ticks: %j', async (ticks, purse) => {
    const { game, row } = await afterEvening({ credits: 229 })
    expect(game.board().credits).toBe(229)
    op.undo(game.context, null)
    const ticked = (await game.sheet({ ...START, credits: 229 }, { [row.id]: ticksAnswer(ticks) })).row('Credits')
    expect([game.board().credits, ticked.payments.ticks.map(({ isTicked }) => isTicked)]).toEqual([purse, ticks])
  })

  test.each([
    ['haggled over a winch', { Winch: 1, credits: 375 }, { credits: 675, Stimpack: 2 }],
    ['bought the stim again', { credits: 435 }, { credits: 735, Stimpack: 3 }],
    ['done both', { Winch: 1, credits: 350 }, { credits: 650 }],
  ])('keeps a forgotten fee of 300 for a player who has %s', async (_story, changed, truth) => {
    const { game, row } = await afterEvening(changed, [{ credits: 300 }, { credits: -40, Stimpack: -1 }])
    expect([game.board(), row.standing]).toMatchObject([truth, 'decide'])
  })

  test('keeps what was left to write down, through a second week of shopping', async () => {
    const { game } = await afterEvening({ credits: 400, Winch: 1 }, [{ credits: 70 }])
    expect(game.board().credits).toBe(470)
    await game.sheet({ ...START, credits: 390, Winch: 1, Lamp: 2 })
    expect(game.board().credits).toBe(460)
  })

  test.each([
    ['sold the carbine for half', { Carbine: 0, credits: 850 }, 700],
    ['sold it, and written the rent down', { Carbine: 0, credits: 700 }, 700],
    ['spent a little on drinks', { credits: 480 }, 330],
    ['spent a little, and written the rent down', { credits: 330 }, 330],
    ['spent a sum that shows nothing', { credits: 390 }, 390],
  ])('pays the rent once for a player who has %s', async (_story, changed, truth) => {
    const upkeep = [{ id: 'rent', name: 'Rent', kind: 'money', every: 'session', amount: 150, purse: 'ada' }]
    const game = table(undefined, { characters: [{ id: 'ada', name: 'Ada' }], upkeep })
    await game.sheet({ ...START, Carbine: 1 })
    // The rent is paid well before the sheet is saved.
    vi.setSystemTime(Date.now() - 60_000)
    op.startSession(game.context, { number: 2, days: 0 })
    vi.useRealTimers()
    const { row } = await game.sheet({ ...START, Carbine: 1, ...changed })
    expect([game.board().credits, row('Credits').standing]).toEqual([truth, 'decide'])
  })

  test('keeps upkeep paid that the player never heard of', async () => {
    const upkeep = [{ id: 'rent', name: 'Rent', kind: 'money', every: 'session', amount: 150, purse: 'ada' }]
    const game = table(undefined, { characters: [{ id: 'ada', name: 'Ada' }], upkeep })
    await game.sheet(START)
    op.startSession(game.context, { number: 2, days: 0 })
    game.enter({ credits: 300 })
    await game.sheet({ ...START, credits: 800 })
    expect(game.board().credits).toBe(650)
  })
})

test('a late player who has only shopped since keeps the evening as well', async () => {
  const { game } = await caughtUp(TOOLS.OggDude, [{ Stimpack: -1, credits: 150 }], {
    Stimpack: 5,
    Winch: 1,
    credits: 350,
  })
  expect(game.board()).toMatchObject({ Stimpack: 4, Winch: 1, credits: 500 })
})

test('a purchase at the table that is all a sheet has of the evening is not made again', async () => {
  const game = table()
  await game.sheet(START)
  for (const event of [{ credits: 500 }, { Stimpack: 2, credits: -50 }, { Stimpack: 1 }]) game.enter(event)
  await game.sheet({ ...START, Stimpack: 5, credits: 450 })
  expect(game.board()).toMatchObject({ Stimpack: 5, credits: 950 })
})

test('payments that cancel out are kept from a sheet that has only the first, but not from a later one', async () => {
  const game = table()
  await game.sheet(START)
  for (const credits of [-150, -100, 250]) game.enter({ credits })
  const { row } = await game.sheet({ ...START, credits: 350 })
  expect([game.board().credits, row('Credits').standing]).toEqual([500, 'decide'])
  await game.sheet(START)
  await game.sheet({ ...START, credits: 350 })
  expect(game.board().credits).toBe(350)
})

test('a sheet that stops after the shop loses neither the loot nor the fee, and has bought nothing else', async () => {
  const game = table()
  await game.sheet(START)
  for (const event of [
    { Stimpack: 2, credits: -50 },
    { Stimpack: 1, Cell: -1, credits: 500 },
  ])
    game.enter(event)
  const { row } = await game.sheet({ ...START, Stimpack: 5, credits: 450 })
  expect([game.board(), row('Cell').standing]).toMatchObject([{ Stimpack: 6, Cell: 3, credits: 950 }, 'unwritten'])
})

test.each([
  ['has none of the evening', {}, 6],
  ['has the rest of the evening', { credits: 540 }, 3],
])('loot is kept or not, as a sheet that has lost a cell %s', async (_story, changed, cells) => {
  const { game } = await caughtUp(TOOLS.OggDude, [{ Cell: 3, credits: 40 }], { Cell: 3, ...changed })
  expect(game.board().Cell).toBe(cells)
})
