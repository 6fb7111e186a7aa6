import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { checkAsync } from '../support/properties'
import { DEEDS, playWeeks } from './evenings'
import { GEAR } from './tools'

const way = fc.constantFrom('message', 'sheet', 'list')
const TOGETHER = [['Ada', 'Bo']]
const REVERSED = [['Bo', 'Ada']]
const APART = [['Ada'], ['Bo']]

const deed = fc.record({
  kind: fc.constantFrom(...Object.keys(DEEDS)),
  who: fc.constantFrom('Ada', 'Bo'),
  name: fc.constantFrom(...Object.keys(GEAR)),
  count: fc.constantFrom(1, 2),
  sum: fc.constantFrom(20, 40, 75, 200),
  isEntered: fc.constant(true),
})
const week = fc.record({ deeds: fc.array(deed, { maxLength: 5 }), rounds: fc.constantFrom(TOGETHER, REVERSED, APART) })
const month = fc.record({
  ways: fc.record({ Ada: way, Bo: way }),
  weeks: fc.array(week, { minLength: 3, maxLength: 3 }),
})

test('what the GM has entered counts once, however the players then tell of it', () =>
  checkAsync(month, async ({ ways, weeks }) => {
    expect((await playWeeks(ways, weeks))?.story).toBeUndefined()
  }))

/** "Ada give Stimpack 2" is a deed, and one that ends in "!" was entered at the table. */
function deedOf(words) {
  const [who, kind, name, count = 1] = words.replace('!', '').split(' ')
  return { who, kind, name, count: Number(count), sum: Number(name), isEntered: words.endsWith('!') }
}

test.each([
  ['message message', TOGETHER, 'Ada sell Stimpack 2!'],
  ['message message', TOGETHER, 'Ada give Stimpack 2'],
  ['message message', APART, 'Bo use Cell, Bo give Cell'],
  ['message message', TOGETHER, 'Bo spend 200, Bo pay 200'],
  ['message message', TOGETHER, 'Bo spend 200!, Bo pay 200!'],
  ['message message', APART, 'Ada pay 20, Ada pay 75, Ada earn 5, Bo spend 7'],
  ['message message', APART, 'Ada pay 20, Bo pay 75, Bo spend 7'],
  ['message message', APART, 'Ada pay 20, Ada earn 40, Bo spend 20'],
  ['message message', TOGETHER, 'Ada earn 120!, Ada sell Cell!, Ada spend 120'],
  ['message sheet', TOGETHER, 'Ada find Carbine!, Ada find Winch!, Ada find Stimpack 2!'],
  ['sheet message', APART, 'Ada pay 75, Ada earn 200'],
  ['list message', TOGETHER, 'Ada pay 40, Ada earn 150'],
  ['list message', APART, 'Ada give Stimpack'],
  ['list message', APART, 'Bo give Lamp'],
  ['list message', APART, 'Ada use Stimpack 2, Ada give Stimpack'],
  ['list list', APART, 'Bo use Stimpack 2'],
])('with %s, in the rounds %j, each of these counts once: %s', async (ways, rounds, deeds) => {
  const [Ada, Bo] = ways.split(' ')
  expect(await playWeeks({ Ada, Bo }, [{ rounds, deeds: deeds.split(', ').map(deedOf) }])).toBeUndefined()
})
