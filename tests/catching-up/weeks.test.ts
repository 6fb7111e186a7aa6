import * as fc from 'fast-check'
import { isDeepStrictEqual } from 'node:util'
import { expect, test } from 'vitest'
import { checkAsync } from '../support/properties'
import { GEAR, table, TOOLS } from './tools'

const WEEKS = 8
const FIGURES = ['credits', ...Object.keys(GEAR)]
const START = { credits: 500, Stimpack: 3, Winch: 0, Lamp: 1, Carbine: 1, Cell: 4 }

const changes = fc.array(fc.tuple(fc.constantFrom(...FIGURES), fc.integer({ min: -3, max: 3 })), { maxLength: 4 })
const play = fc.record({
  tool: fc.constantFrom(...Object.keys(TOOLS)),
  habit: fc.constantFrom('everything', 'nothing', 'late'),
  weeks: fc.array(fc.record({ atTable: changes, shopping: changes, isSent: fc.nat(3).map(Boolean) }), {
    minLength: WEEKS,
    maxLength: WEEKS,
  }),
})

const withoutZeros = (has) =>
  Object.fromEntries(FIGURES.flatMap((name) => (has[name] || name === 'credits' ? [[name, has[name]]] : [])))

function changed(has, steps) {
  const after = { ...has }
  for (const [name, step] of steps) after[name] = Math.max(0, after[name] + step * (name === 'credits' ? 35 : 1))
  return after
}

test('over many weeks, an event counts once, whatever the player writes down and when', () =>
  checkAsync(play, async ({ tool, habit, weeks }) => {
    const game = table(TOOLS[tool])
    const board = () => ({ ...Object.fromEntries(FIGURES.map((name) => [name, 0])), ...game.board() })
    await game.sheet(START)
    let [truth, sheet] = [START, START]
    /** Every figure that the board or the sheet has had since the sheet was last sent. */
    let had = [START]
    for (const { atTable, shopping, isSent } of weeks) {
      const before = board()
      const after = changed(before, atTable)
      game.enter(Object.fromEntries(FIGURES.map((name) => [name, after[name] - before[name]])))
      game.nextSession()
      const lastWeek = truth
      truth = after
      had.push(after)
      if (habit !== 'nothing') sheet = habit === 'late' ? lastWeek : truth
      if (!isSent) continue

      // A player shops only with a sheet that is up to date in what changes, and never back to an earlier figure.
      const bought = changed(truth, shopping)
      const isNew = (name) => had.every((earlier) => earlier[name] !== bought[name])
      const shopped = FIGURES.filter((name) => isNew(name) && (habit !== 'nothing' || sheet[name] === truth[name]))
      const written = Object.fromEntries(shopped.map((name) => [name, bought[name]]))
      truth = { ...truth, ...written }
      sheet = { ...sheet, ...written }

      const wasAgreed = isDeepStrictEqual(sheet, after)
      const { rows } = await game.sheet(sheet)
      expect(game.board()).toEqual(withoutZeros(truth))
      if (wasAgreed) expect(rows.filter(({ standing, isChange }) => standing !== 'agreed' || isChange)).toEqual([])
      expect((await game.sheet(sheet)).rows.filter(({ isChange }) => isChange)).toEqual([])
      had = [truth, sheet]
    }
    game.store.close()
  }))
