import fuzzysort from 'fuzzysort'
import { describe, expect, test } from 'vitest'
import { builtInCatalogue, withBuiltIn } from '@main/catalogue/built-in'
import { STANDARD_TAGS } from '@shared/limits'

const entries = builtInCatalogue()
const named = (name) => entries.find((entry) => entry.name === name)!
const namesWhere = (fault) => entries.filter(fault).map((entry) => entry.name)

describe('the built-in catalogue', () => {
  test('has at least 120 entries, each with its own id and every figure', () => {
    expect(entries.length).toBeGreaterThanOrEqual(120)
    expect(new Set(entries.map((entry) => entry.id)).size).toBe(entries.length)
    expect(named('Light pistol').id).toBe('builtin:light-pistol')
    const figures = ['encumbrance', 'bulk', 'weight', 'price', 'rarity', 'category']
    const isGear = (entry) => entry.attachesTo !== 'character'
    expect(namesWhere((entry) => isGear(entry) && figures.some((figure) => entry[figure] == null))).toEqual([])
  })

  test('uses every standard tag and no other, in step with the sensor figures', () => {
    expect(new Set(entries.flatMap((entry) => entry.tags))).toEqual(new Set(STANDARD_TAGS))
    expect(namesWhere((entry) => entry.tags.includes('weapon') !== Boolean(entry.weapon))).toEqual([])
    expect(namesWhere((entry) => entry.tags.includes('cyberware') !== Boolean(entry.cyberware))).toEqual([])
    expect(namesWhere((entry) => entry.tags.includes('explosive') && !entry.chemical)).toEqual([])
  })

  test('limits every container', () => {
    expect(namesWhere(({ container }) => container && !(container.capacity && container.bulkCapacity))).toEqual([])
  })

  test('gives the packs their threshold bonuses', () => {
    const packs = ['Backpack', 'Load-bearing gear', 'Utility belt']
    expect(packs.map((name) => named(name).thresholdBonus)).toEqual([4, 3, 1])
  })

  test.each([
    [0, 'RFID tag, Contact lens, Tiny data chip'],
    [1, 'Credchip, Smartphone, Pistol magazine, Small folding knife'],
    [2, 'Holdout pistol, Compact knife, Small tool, Microgrenade'],
    [3, 'Light pistol, Grenade, Collapsed baton'],
    [4, 'Large handgun, Machine pistol, Compact medkit, Bulky handheld device'],
    [5, 'Compact SMG, Small drone, Large medkit'],
    [6, 'Full-size SMG, Sawed-off shotgun'],
    [7, 'Sword, Compact carbine, Very short shotgun'],
    [8, 'Bullpup rifle, Short rifle, Katana'],
    [9, 'Assault rifle, Full-size shotgun, Crossbow'],
    [10, 'Sniper rifle, Long sporting rifle, Large bow'],
    [11, 'Machine gun, Grenade launcher'],
    [12, 'Rocket launcher, Missile launcher'],
  ])('has the reference examples of Bulk %i', (bulk, names) => {
    for (const name of names.split(', ')) expect(named(name), name).toMatchObject({ bulk })
  })

  test('finds Stim first for "stim"', () => {
    expect(fuzzysort.go('stim', entries, { key: 'name' })[0].obj.name).toBe('Stim')
  })

  test('lets a stored entry override a built-in one', () => {
    const all = withBuiltIn([{ ...named('Stim'), price: 99 }])
    expect(all).toHaveLength(entries.length)
    expect(all.find((entry) => entry.name === 'Stim')!.price).toBe(99)
  })
})
