import { describe, expect, test } from 'vitest'
import { builtInCatalogue } from '@main/catalogue/built-in'
import { estimate } from '@main/importing/reading/estimates'
import { bulkOf } from '@main/rules/bulk'
import { containerFills, excessOf } from '@main/rules/capacity'
import { hidingPlacesOf } from '@main/rules/concealment'
import { itemSchema } from '@shared/model'
import { sceneFrom } from '../support/scenes'

const builtIn = (name) => builtInCatalogue().find((entry) => entry.name === name)
const imported = (name, fields = {}, clues = {}) =>
  estimate(itemSchema.parse({ name, encumbrance: null, ...fields }), clues, [])

const GAMES = [{}, { encumbrance: false }, { bulk: false }, { encumbrance: false, bulk: false }]

function worn(rules, container, item) {
  const { game, characters } = sceneFrom({ rules, characters: [{ name: 'Ana' }] })
  const place = { ...container, state: 'worn', contents: [{ ...item, contents: [] }] }
  return {
    fits: !containerFills(game, place, place.container).some(excessOf),
    isHidden: hidingPlacesOf(game, { ...characters[0], items: [place] })[0]?.concealed,
  }
}

describe.each(GAMES)('with the rules %j', (rules) => {
  test.each([
    ['J', [builtIn('Loose jacket'), imported('Leather jacket')]],
    ['L', [builtIn('Long coat'), builtIn('Armoured long coat'), imported('Trenchcoat')]],
  ])('the garment for class %s hides every weapon of that class', (size, garments) => {
    const weapons = builtInCatalogue().filter(({ weapon }) => weapon?.class === size)
    expect(weapons.length).toBeGreaterThan(5)
    for (const garment of garments) {
      for (const weapon of [...weapons, imported('Cannon', { weapon: { class: size } })])
        expect(worn(rules, garment, weapon), `${weapon.name} in ${garment.name}`).toEqual({
          fits: true,
          isHidden: true,
        })
    }
  })

  test('a utility belt holds a magazine, and not a carbine', () => {
    for (const belt of [builtIn('Utility belt'), imported('Utility belt')]) {
      const fits = ['Rifle magazine', 'Compact carbine'].map((name) => worn(rules, belt, builtIn(name)).fits)
      expect(fits).toEqual([true, false])
    }
  })
})

test('a T-shirt is small, even if it is armour', () => {
  expect([imported('T-shirt').bulk, imported('Mesh T-Shirt', {}, { kind: 'armor' }).bulk]).toEqual([2, 2])
})

test('clawed cyberware is a weapon, and a link to a weapon is not', () => {
  const tagsOf = (name) => imported(name, {}, { kind: 'cyberware', words: 'cyberhand' }).tags
  expect(['Retractable claws', 'Talon foot', 'Weapon link', 'Tool hand'].map(tagsOf)).toEqual([
    ['weapon', 'cyberware'],
    ['weapon', 'cyberware'],
    ['cyberware'],
    ['cyberware'],
  ])
  expect(imported('Cyber claws')).toMatchObject({ weapon: { class: 'P' }, cyberware: { class: 'M' } })
})

test.each([
  [{ weight: 4 }, 6],
  [{ weight: 4, encumbrance: null }, 6],
  [{ weight: 0.5 }, 2],
  [{ weight: 900 }, 12],
  [{ weight: 0.4 }, 0],
  [{ weight: 4, bulk: 0 }, 0],
  [{ weight: 4, encumbrance: 1 }, 2],
  [{ weight: 4, weapon: { class: 'N' } }, 9],
])('a thing with %j has Bulk %d', (fields, bulk) => {
  expect(bulkOf(itemSchema.parse({ name: 'Thing', ...fields }))).toBe(bulk)
})
