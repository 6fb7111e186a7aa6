import { sceneOf } from '@main/campaign-json/holders'
import { campaignIn } from '@main/campaign-json/holders'
import * as fc from 'fast-check'
import { strFromU8, unzipSync } from 'fflate'
import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { builtInCatalogue } from '@main/catalogue/built-in'
import { campaignFrom, readCampaignJson } from '@main/campaign-json/text'
import { readSources } from '@main/importing/reading/sources'
import { catalogueTable, inventoryTable, toCsv, toXlsx } from '@main/importing/formats/spreadsheet/export'
import { itemSchema } from '@shared/model'
import { campaignFile } from './helpers'

const AWKWARD = [
  '=SUM(A1)',
  "'=quoted",
  '+1',
  '-',
  '@home',
  ' padded ',
  'a, "b"; c',
  'two\nlines',
  '007',
  'Total',
  '<b>&amp;</b>',
  '名前',
]
const entries = [
  ...builtInCatalogue().map((entry) => ({ ...entry, id: entry.id.slice('builtin:'.length) })),
  ...AWKWARD.map((name) =>
    itemSchema.parse({ name, encumbrance: null, tags: ['a, b', 'c'], notes: name, thresholdBonus: -1, weight: 1.125 }),
  ),
]
const holdersIn = ({ characters, vehicles, stashes }) => ({ characters, vehicles, stashes })
const party = () =>
  campaignFrom({
    ...{ format: 'stowage-campaign', version: 1, name: 'Party' },
    characters: [
      {
        id: 'a',
        name: 'Twin',
        brawn: 4,
        purse: 12.5,
        items: [
          { name: 'Pouch', container: {}, contents: [{ id: 'stims', name: 'Stim', quantity: 3, owner: 'b' }] },
          {
            name: 'Pouch',
            container: { concealment: 0, hiddenBy: 'b' },
            contents: [{ id: 'knife', name: 'Knife', gmOnly: true }],
          },
          { name: 'Worn', state: 'worn', container: {}, contents: [{ name: 'Flint', quantity: 0 }] },
        ],
      },
      { id: 'b', name: 'Twin', carriedBy: 'a', party: false },
    ],
    stashes: [{ name: 'Party' }],
  })

describe.each([
  ['csv', toCsv],
  ['xlsx', (table) => toXlsx(table, 'Sheet')],
])('an export as %s', (format, write) => {
  const saved = async (table) => ({ [`export.${format}`]: await write(table) })

  test('gives back the same catalogue', async () => {
    const { bring, store } = campaignFile()
    const rows = await bring(await saved(catalogueTable(entries)))
    expect(store.read.list('catalogue')).toEqual(entries)
    expect(rows.flatMap((row) => row.notices)).toEqual([])
  })

  test.each(['mixed-01', 'mixed-07', 'packing-3', 'effects-01', 'namesakes'])(
    'gives back the same inventory: %s',
    async (name) => {
      const campaign =
        name === 'namesakes' ? party() : readCampaignJson(readFileSync(`tests/cases/${name}.json`, 'utf8'))
      for (const character of campaign.characters) character.party = true
      const { bring, store } = campaignFile()
      await bring(await saved(inventoryTable(sceneOf(campaign))))
      expect(holdersIn(campaignIn(store.read))).toEqual(holdersIn(campaign))
    },
  )

  test('keeps who is away, who has left and who is outside the party', async () => {
    const characters = [{ name: 'Ada', away: true }, { name: 'Bo', party: false, gone: true }, { name: 'Cy' }]
    const from = campaignFile({
      characters: [...characters, { name: 'Di', party: false, carriedBy: 'ed' }, { id: 'ed', name: 'Ed' }],
    })
    const standing = ({ store }) =>
      campaignIn(store.read).characters.map(({ name, party, away, gone }) => ({ name, party, away, gone }))
    const [before, into, file] = [
      standing(from),
      campaignFile(),
      await saved(inventoryTable(from.store.read.wholeScene())),
    ]
    await from.bring(file)
    await into.bring(file)
    expect([standing(from), standing(into)]).toEqual([before, before])
  })

  test('updates the campaign that it came from, without bringing back what was used since', async () => {
    const { bring, edit, item, store } = campaignFile(party())
    const table = inventoryTable(store.read.wholeScene())
    table.find((row) => row.includes('Stim'))[table[0].indexOf('Price')] = 40
    edit((work) => {
      work.locate('stims').item.quantity = 1
      work.removeItem('knife')
    })
    const rows = await bring(await saved(table))
    expect([item('Stim').quantity, item('Stim').price, item('Knife')]).toEqual([1, 40, undefined])
    expect(rows.filter((row) => row.action !== 'unchanged').map((row) => row.name)).toEqual(['Stim', 'Knife'])
  })
})

test('an export that has lost a column and gained a copied row costs nothing', async () => {
  const { bring, store } = campaignFile({ catalogue: [{ name: 'Lamp', price: 5, notes: 'Cursed' }] })
  const [headings, row] = catalogueTable(store.read.list('catalogue'))
  const edited = [headings, row, row.with(0, 'Big lamp')].map((cells) => cells.toSpliced(headings.indexOf('Notes'), 1))
  await bring({ 'a.csv': toCsv(edited) })
  expect(store.read.list('catalogue')).toMatchObject([
    { name: 'Lamp', notes: 'Cursed' },
    { name: 'Big lamp', price: 5 },
  ])
})

test('no text in a CSV starts a formula', () => {
  const csv = toCsv(catalogueTable(entries)).toString()
  expect(csv).toContain("\r\n'=SUM(A1),")
  expect(csv).not.toMatch(/(^|[,\n])"?[=+@]/)
})

test('an xlsx holds no formula', async () => {
  const parts = unzipSync(await toXlsx(catalogueTable(entries), 'Sheet'))
  expect(strFromU8(parts['xl/sharedStrings.xml'])).toContain('>=SUM(A1)<')
  expect(strFromU8(parts['xl/worksheets/sheet1.xml'])).not.toMatch(/<f\b/)
})

test('any name survives CSV', async () => {
  const names = fc.array(
    fc.string({ unit: fc.constantFrom(...'ab ,;\t"\'=\n|é'), maxLength: 12 }).filter((name) => name.trim() !== ''),
    { minLength: 1 },
  )
  const survives = fc.asyncProperty(names, async (given) => {
    const pasted = toCsv(catalogueTable(given.map((name) => itemSchema.parse({ name })))).toString()
    expect((await readSources({ pasted })).entries.map(({ fields }) => fields.name)).toEqual(given)
  })
  await fc.assert(survives, { seed: 5, numRuns: 200 })
})
