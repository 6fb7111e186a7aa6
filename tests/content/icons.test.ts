import { builtInCatalogue } from '@main/catalogue/built-in'
import { readCampaignJson } from '@main/campaign-json/text'
import { holderIcon, iconOf, USUAL_ICONS } from '@main/icons/choose'
import { kindOf } from '@main/rules/gear-kind'
import { drawingsOf, iconNames } from '@main/icons/drawings'
import * as lexicons from '@main/icons/words'
import { itemSchema } from '@shared/model'
import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { expect, test } from 'vitest'
import { stowage } from '../support/campaigns'

const DATA_SET = '../shared/imports/oggdude-data/en'
const isSpecific = (item) => iconOf(item) !== USUAL_ICONS[kindOf(item)]

test('every icon of the set is read as its JSON has it', () => {
  const { icons } = createRequire(import.meta.url)('@iconify-json/game-icons/icons.json')
  expect(iconNames()).toEqual(Object.keys(icons))
  const drawings = drawingsOf(iconNames())
  const misread = iconNames().filter(
    (name) => !drawings[name] || !icons[name].body.includes(drawings[name].slice(0, 20)),
  )
  expect(misread).toEqual([])
})

test('every icon that Stowage chooses exists', () => {
  const chosen = [...Object.values(lexicons).flatMap(Object.keys), ...Object.values(USUAL_ICONS)]
  for (const kind of ['character', 'vehicle', 'panel', 'stash']) chosen.push(holderIcon({ kind, name: '' }))
  expect(Object.entries(drawingsOf(chosen)).filter(([, drawing]) => !drawing)).toEqual([])
})

test.each([
  ['Vibroknife', ['weapon'], 'bowie-knife'],
  ['Stimpacks', [], 'syringe'],
  ['Grenade launcher', ['weapon'], 'panzerfaust'],
  ['Crate of grenades', [], 'cargo-crate'],
  ['Blast vest', ['armor'], 'kevlar-vest'],
  ['Médical kit (large)', [], 'first-aid-kit'],
  ['constructor', [], USUAL_ICONS.gear],
])('%s is drawn by its name and kind', (name, tags, icon) =>
  expect(iconOf(itemSchema.parse({ name, tags }))).toBe(icon),
)

test('all the built-in gear has an icon of its own', () => {
  const plain = builtInCatalogue().filter((entry) => !entry.attachesTo && !isSpecific(entry))
  expect(plain.map(({ name }) => name)).toEqual([])
})

test.skipIf(!existsSync(DATA_SET))('nine in ten of the English OggDude set do (skipped without ../shared)', () => {
  const gear = readCampaignJson(stowage('import', DATA_SET).stdout).catalogue.filter(
    (entry) => entry.attachesTo !== 'character',
  )
  expect(gear.filter(isSpecific).length / gear.length).toBeGreaterThan(0.9)
})
