import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { checkAsync } from '../support/properties'
import { GEAR, table, TOOLS } from './tools'

const WEEKS = 7
const FIGURES = ['credits', ...Object.keys(GEAR)]
const START = { credits: 500, Stimpack: 3, Winch: 0, Lamp: 1, Carbine: 1, Cell: 4 }

const each = (value) => Object.fromEntries(FIGURES.map((name) => [name, value(name)]))
const sum = (one, other) => each((name) => one[name] + other[name])
const NOTHING = each(() => 0)

const steps = fc.dictionary(fc.constantFrom(...FIGURES), fc.integer({ min: -3, max: 3 }), { maxKeys: 4 })
const week = fc.record({ atTable: steps, shopping: steps, isDue: fc.nat(3).map(Boolean) })
const play = fc.record({
  tool: fc.constantFrom(...Object.keys(TOOLS)),
  habit: fc.constantFrom('everything', 'nothing', 'late'),
  weeks: fc.array(week, { minLength: WEEKS, maxLength: WEEKS }),
})

/** A quiet last week lets a late player finish writing. */
const QUIET = { atTable: {}, shopping: {}, isDue: true }

/** Nobody parts with more than any of these says that they have. */
const affordable = (wanted, ...limits) =>
  each((name) => Math.max((wanted[name] ?? 0) * (name === 'credits' ? 35 : 1), ...limits.map((has) => 0 - has[name])))

test('over many weeks an event counts once, whatever the player writes down and when', () =>
  checkAsync(play, async ({ tool, habit, weeks }) => {
    const game = table(TOOLS[tool])
    const board = () => ({ ...NOTHING, ...game.board() })
    await game.sheet(START)
    let [truth, sheet, unwritten] = [START, START, NOTHING]
    /** These are the figures that the board and the sheet have had since the sheet was last sent. */
    let had = [START]
    let hasShoppedWhileBehind = false
    for (const { atTable, shopping, isDue } of [...weeks, QUIET]) {
      // A figure that goes and returns between two readings looks unchanged, which misleads once a conflict was guessed at.
      const isSent = isDue || hasShoppedWhileBehind
      const happened = affordable(atTable, truth, board())
      game.enter(happened)
      game.nextSession()
      truth = sum(truth, happened)
      sheet = sum(sheet, { everything: happened, late: unwritten, nothing: NOTHING }[habit])
      unwritten = happened
      had.push(board())

      // Shopping that returns a figure to one that it had before is the stated exception, and is left out.
      const wanted = affordable(shopping, truth, sheet)
      const isNew = (name) => had.every((earlier) => earlier[name] !== sheet[name] + wanted[name])
      // So is spending that differs from the new gear's list price by just what the board has paid or earned.
      const listPrice = Object.keys(GEAR).reduce(
        (total, name) => total + (isNew(name) ? Math.max(0, wanted[name]) * GEAR[name][1] : 0),
        0,
      )
      if (had.some(({ credits }) => credits === sheet.credits + wanted.credits + listPrice)) wanted.credits = 0
      const mayShop = (name) => isSent && isNew(name) && (habit !== 'nothing' || sheet[name] === truth[name])
      const bought = each((name) => (mayShop(name) ? wanted[name] : 0))
      hasShoppedWhileBehind ||= FIGURES.some((name) => bought[name] !== 0 && sheet[name] !== truth[name])
      truth = sum(truth, bought)
      sheet = sum(sheet, bought)
      if (!isSent) continue

      const before = board()
      const { rows } = await game.sheet(sheet)
      const agreed = FIGURES.filter((name) => before[name] === sheet[name])
      expect(agreed.map((name) => board()[name])).toEqual(agreed.map((name) => before[name]))
      if (agreed.length === FIGURES.length) expect(rows.filter(({ standing }) => standing !== 'agreed')).toEqual([])
      if (!hasShoppedWhileBehind) expect(board()).toEqual(truth)
      had = [board(), sheet]
    }
    expect(board()).toEqual(truth)
    expect((await game.sheet(sheet)).rows.filter(({ isChange }) => isChange)).toEqual([])
    game.store.close()
  }))
