import { encumbranceOf, holderLoad, weightOf } from '@main/rules/encumbrance'
import { liftOf } from '@main/rules/lifting'
import { describe, expect, test } from 'vitest'
import { sceneFrom } from '../support/scenes'

function figuresOf(character, rules = {}) {
  const campaign = sceneFrom({ rules, characters: [{ name: 'Teo', ...character }] })
  return encumbranceOf(campaign.game, campaign.characters[0])
}
const loadOf = (...items) => figuresOf({ items }).load.total
const suit = (encumbrance, state, quantity = 1) => ({ name: 'Suit', armor: true, encumbrance, state, quantity })
const beads = (quantity) => ({ name: 'Bead', quantity })

describe('armour', () => {
  test.each([
    [suit(5, 'worn'), 2],
    [suit(2, 'worn'), 0],
    [suit(5, 'carried'), 5],
    [suit(5, 'worn', 3), 12],
  ])('%j weighs %i', (item, load) => expect(loadOf(item)).toBe(load))

  test('only the suit that it helps most is discounted, and the other says why', () => {
    const { load } = figuresOf({ items: [suit(1, 'worn'), suit(4, 'worn')] })
    expect(load.lines.map(({ value, ignored }) => (ignored ? 0 : value))).toEqual([1, 0, 4, -3])
    expect(load.lines[1].reason).toMatch(/one suit/)
  })

  test('a vest is worn under a worn shirt, but not in a bag or under a shirt that is carried', () => {
    const inside = (state, container) => loadOf({ name: 'Outer', state, container, contents: [suit(3, 'worn')] })
    expect([inside('worn', { concealment: 2 }), inside('worn', {}), inside('carried', { concealment: 2 })]).toEqual([
      0, 3, 3,
    ])
  })
})

describe('incidentals', () => {
  const pouch = (...contents) => ({ name: 'Pouch', container: { organised: true }, contents })

  test('are pooled before they are rounded down', () => {
    expect([
      loadOf(beads(9)),
      loadOf(beads(5), beads(5)),
      loadOf(pouch(beads(19))),
      loadOf(beads(5), pouch(beads(10))),
    ]).toEqual([0, 1, 0, 1])
  })

  test('are organised only by the container that they lie directly in', () => {
    expect(loadOf(pouch({ name: 'Sack', container: {}, contents: [beads(10)] }))).toBe(1)
  })

  test('stay in the lines, marked, when switched off', () => {
    const { load } = figuresOf({ items: [beads(30)] }, { incidentals: false })
    expect(load.total).toBe(0)
    expect(load.lines.at(-1)).toMatchObject({ value: 3, ignored: true })
  })
})

test('an implant weighs nothing, but what is inside it does', () => {
  expect(
    loadOf({
      name: 'Arm',
      state: 'implanted',
      encumbrance: 3,
      container: {},
      contents: [{ name: 'Knife', encumbrance: 1 }],
    }),
  ).toBe(1)
})

test.each([
  [2, 7, 0, true],
  [2, 8, 1, true],
  [2, 9, 2, false],
  [0, 5, 0, true],
  [0, 6, 1, false],
])('Brawn %i with load %i has %i setback dice, free manoeuvre %s', (brawn, encumbrance, setback, freeManeuver) => {
  expect(figuresOf({ brawn, items: [{ name: 'Rock', encumbrance }] })).toMatchObject({ setback, freeManeuver })
})

test('the GM’s adjustments carry their notes, and a load stops at 0', () => {
  const { load, threshold } = figuresOf({
    loadAdjust: -3,
    loadNote: 'low gravity',
    thresholdAdjust: 2,
    thresholdNote: 'a talent',
  })
  expect([load.total, threshold.total]).toEqual([0, 9])
  expect([load.lines[0].reason, threshold.lines.at(-1).reason]).toEqual(['low gravity', 'a talent'])
})

test('a being in a panel counts there with its gear, and not against the hold', () => {
  const campaign = sceneFrom({
    characters: [
      { name: 'Scholar', brawn: 1, bodyAdjust: -2, carriedBy: 'panel', items: [{ name: 'Book', encumbrance: 1 }] },
    ],
    vehicles: [{ name: 'Ship', capacity: 50, panels: [{ id: 'panel', name: 'Panel', capacity: 10 }] }],
  })
  const [ship] = campaign.vehicles
  expect([holderLoad(campaign.game, ship).total, holderLoad(campaign.game, ship.carries[0]).total]).toEqual([0, 5])
})

describe('lifting', () => {
  const campaign = sceneFrom({
    characters: [
      { name: 'Lifter', skills: { athletics: 1 }, items: [{ name: 'Pack', encumbrance: 8 }] },
      { name: 'Helper', brawn: 4 },
    ],
  })
  const [lifter, helper] = campaign.characters

  test('a rock of 10 is Hard at threshold 7, with the lifter’s setback dice', () => {
    expect(liftOf(campaign.game, lifter, 10, [])).toMatchObject({
      outcome: 'roll',
      pool: { proficiency: 1, ability: 1, difficulty: 3, setback: 1 },
    })
  })

  test('a helper of Brawn 4 spares the roll, and 5 over is impossible', () => {
    expect([10, 11, 12].map((rock) => liftOf(campaign.game, lifter, rock, []).outcome)).toEqual([
      'roll',
      'roll',
      'impossible',
    ])
    expect(liftOf(campaign.game, lifter, 10, [helper]).outcome).toBe('no roll')
  })
})

test('an implant has no kilograms in a character, and all of them on a shelf', () => {
  const items = [{ name: 'Arm', weight: 4, state: 'implanted' }]
  const { characters, stashes } = sceneFrom({
    characters: [{ name: 'Teo', items }],
    stashes: [{ name: 'Shelf', items }],
  })
  expect([...characters, ...stashes].map((holder) => weightOf(holder).total)).toEqual([0, 4])
})
