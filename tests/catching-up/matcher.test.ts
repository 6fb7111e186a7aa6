import { findGear } from '@main/operations'
import { searchCatalogue, catalogueMatcher } from '@main/catalogue/search'
import { storeOf } from '@main/campaign-json/whole-campaign'
import { expect, test } from 'vitest'
import { openCampaign } from '../support/campaigns'
import { campaignOf } from '../support/campaigns'

const gun = (name, size = 'J') => ({ name, tags: ['weapon'], weapon: { class: size } })
const { read } = storeOf(
  campaignOf({
    catalogue: [
      ...['Kessler K-44', 'Heavy blaster pistol', 'Light blaster pistol'].map((name) => gun(name)),
      ...['Luisa Frangipani', 'Mirovic Street Sweeper'].map((name) => gun(name, 'L')),
      ...['Stimpack', 'Fusion lantern', 'Monoknife', 'Tool kit', 'Slicer’s key', 'Blaster holster'].map((name) => ({
        name,
      })),
      ...['Skiff shield generator', 'Robe', 'Épée', '名前'].map((name) => ({ name })),
      ...['Parabolic microphone', 'Forearm emergency medkit'].map((name) => ({ name, tags: ['cyberware'] })),
      gun('Anti-tank grenade'),
      gun('Fuel-air bomb'),
      { name: 'Gearhead', attachesTo: 'character' },
    ],
  }),
)
const match = (name) => catalogueMatcher(read).entryFor(name)

test.each([
  ['a plural', 'mono-knives', 'Monoknife'],
  ['a shortening', 'heavy blaster', 'Heavy blaster pistol'],
  ['a make', 'kessler', 'Kessler K-44'],
  ['a word that only begins a weapon’s name', 'fuel', 'Fuel canister'],
  ['a model', 'K44', 'Kessler K-44'],
  ['a make and a kind', 'Mirovic shotgun', 'Mirovic Street Sweeper'],
  ['a misspelling', 'lanturn', 'Fusion lantern'],
  ['swapped letters', 'stimpakc', 'Stimpack'],
  ['words run together', 'toolkit', 'Tool kit'],
  ['an idle word', 'trusty old lantern', 'Fusion lantern'],
  ['no accents', 'epee', 'Épée'],
  ['another script', '名前', '名前'],
  ['the campaign’s own before the built-in', 'stim', 'Stimpack'],
  ['a built-in name that is one letter from another', 'rope', 'Rope'],
  ['the street’s word', 'frags', 'Grenade'],
  ['the street’s word', 'taser', 'Shock pistol'],
  ['the ordinary thing before an implant', 'phone', 'Smartphone'],
  ['an implant by its name', 'forearm medkit', 'Forearm emergency medkit'],
  ['the street’s word', 'cell phone', 'Smartphone'],
])('%s is understood: %s', (_, typed, name) => {
  expect(match(typed)).toMatchObject({ verdict: 'sure', best: { name } })
  expect(searchCatalogue(read, typed, 8)[0].name).toBe(name)
})

test.each(['key', 'book', 'skiff', 'plasma lantern', 'vibro-thingy', 'flask', 'tuesday', '', '???'])(
  '“%s” has no good match',
  (typed) => expect([match(typed).verdict, match(typed).best]).toEqual(['none', undefined]),
)

test('a name that fits several entries equally has no best', () => {
  const { verdict, candidates } = match('blaster')
  expect([verdict, ...candidates.map(({ name }) => name)]).toEqual([
    'several',
    'Heavy blaster pistol',
    'Light blaster pistol',
  ])
})

test('the search field offers a name that is half typed, and nothing for nonsense', () => {
  expect(searchCatalogue(read, 'fus', 8).map(({ name }) => name)).toEqual(['Fusion lantern'])
  expect(searchCatalogue(read, 'hermit crab', 8)).toEqual([])
})

test('a trait is no gear', () => {
  expect([match('Gearhead').verdict, searchCatalogue(read, 'Gearhead', 8)]).toEqual(['none', []])
})

test.each([
  [30, 'Loose round'],
  [2, 'Pistol magazine'],
])('a search for %i pistol ammo finds %s first', (count, name) => {
  expect(findGear(openCampaign(), { text: 'pistol ammo', count }).entries[0].name).toBe(name)
})

test('an implant that is named after ammunition is not what “ammo” or “clip” finds', () => {
  const catalogue = ['Speeding Bullet', 'Vein Clips'].map((name) => ({ name, cyberware: { class: 'MA' } }))
  const { read } = openCampaign({ catalogue }).store
  const [ammo, clip] = ['ammo', 'clip'].map((typed) => searchCatalogue(read, typed, 8)[0])
  expect([ammo.cyberware, clip.name]).toEqual([undefined, 'Rifle magazine'])
})
