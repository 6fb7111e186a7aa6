import { describe, expect, test } from 'vitest'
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
