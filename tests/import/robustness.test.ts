import { campaignIn } from '@main/campaign-json/holders'
import { readCampaignJson, writeCampaignJson } from '@main/campaign-json/text'
import { readSources } from '@main/importing/reading/sources'
import { COLUMNS } from '@main/importing/formats/spreadsheet/columns'
import { toCsv } from '@main/importing/formats/spreadsheet/export'
import { runImport } from '@main/importing/apply'
import { emptyCampaign, storeOf } from '@main/campaign-json/whole-campaign'
import * as fc from 'fast-check'
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { character, dataSet, ffgActor, ffgItem, hyperdrive } from './samples'

const ODD = [
  '',
  '0',
  '1',
  '3',
  '-1',
  '2.555',
  '1e99',
  'yes',
  'P',
  'worn',
  'Teo',
  'Bag',
  'panel',
  'character',
  'clip',
  '__proto__',
  'x'.repeat(300),
]
const odd = fc.constantFrom(...ODD)

/** Whatever is read makes a campaign that loads again, and to which the same source then adds nothing. */
async function expectSound(...texts) {
  const store = storeOf(emptyCampaign('Test'))
  for (const pasted of texts) {
    runImport(store, await readSources({ pasted }), 'once')
    const { rows: again } = runImport(store, await readSources({ pasted }), 'again')
    expect(again.filter((row) => row.action === 'add')).toEqual([])
  }
  expect(() => readCampaignJson(writeCampaignJson(campaignIn(store.read)))).not.toThrow()
  store.close()
}
const holds = (arbitrary, check) => fc.assert(fc.asyncProperty(arbitrary, check), { seed: 11, numRuns: 40 })

test('odd cells under any headings', () => {
  const tables = fc
    .subarray(COLUMNS.map(({ heading }) => heading).filter((heading) => heading !== 'Name'))
    .chain((headings) => {
      const cells = fc.array(odd, { minLength: headings.length + 1, maxLength: headings.length + 1 })
      return fc.array(cells, { minLength: 1, maxLength: 6 }).map((rows) => [['Name', ...headings], ...rows])
    })
  return holds(tables, (table) => expectSound(toCsv(table).toString()))
})

const replacements = (values) =>
  fc.array(fc.tuple(fc.nat(90), values), { maxLength: 20 }).map((pairs) => new Map(pairs))

const fault = (name) => JSON.parse(readFileSync(`tests/import/faults/${name}.json`, 'utf8'))
const backpacks = ['gear', 'weapon', 'armour'].map((type) => ffgItem('system', `${type} backpack`, type, 1, 5))

test.each([
  ['starwarsffg', ffgActor('system', 'Nim', 'character', backpacks)],
  ['Hyperdrive', hyperdrive()],
  ...[
    'foundry-genesys-actor',
    'foundry-attachment-lightens',
    'foundry-ship-attachment',
    'foundry-talent-threshold',
    'cyberpunk-chipped-skill',
  ].map((name) => [name, fault(name)]),
])('odd values anywhere in an actor: %s', (_, actor) => {
  return holds(replacements(fc.oneof(odd, fc.constantFrom(null, true, -1, 2.5, 1e99, [], {}))), (odds) => {
    let count = 0
    return expectSound(JSON.stringify(actor, (key, value) => (key && odds.has(++count) ? odds.get(count) : value)))
  })
})

test('odd text anywhere in OggDude files', () =>
  holds(replacements(odd), (odds) => {
    const spoil = (xml, count = 0) =>
      xml.replace(/>[^<>\s][^<>]*<\//g, (text) => (odds.has(++count) ? `>${odds.get(count)}</` : text))
    return expectSound(...Object.values({ ...dataSet(), ...character() }).map((xml) => spoil(xml)))
  }))
