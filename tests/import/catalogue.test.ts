import { campaignIn } from '@main/campaign-json/holders'
import {
  addFromCatalogue,
  addVehicleFromTemplate,
  catalogueFacets,
  catalogueRows,
  createEntry,
  deleteEntries,
  editEntry,
  entryDetails,
  reviewEntries,
  saveVehicleTemplate,
  updateOwnedCopies,
  vehicleTemplates,
} from '@main/operations'
import { runImport, readOtherCampaigns, rehearse } from '@main/importing/apply'
import { readSources } from '@main/importing/reading/sources'
import { describe, expect, test } from 'vitest'
import { campaignFile, read } from './helpers'
import { character, dataSet } from './samples'

const LIST = {
  'a.csv': 'Name,Enc,Cost,Type\nZip gun,1,30,Pistol\nÉpée,2,,Blade\nGun oil,,5,Tools\nBig zip gun,4,90,Pistol',
}
const start = async () => {
  const campaign = campaignFile({ characters: [{ id: 'teo', name: 'Teo' }] })
  await campaign.bring(LIST)
  const names = (listing) =>
    catalogueRows(campaign, { listing: { only: 'own', ...listing }, start: 0, count: 50 }).rows.map((row) => row.name)
  return { ...campaign, names }
}

describe('the catalogue’s list', () => {
  test('is searched by words, categories and near misses, best first', async () => {
    const { names } = await start()
    expect(names({ text: 'zip gun' })).toEqual(['Zip gun', 'Big zip gun'])
    expect(names({ text: 'gun' })).toEqual(['Gun oil', 'Big zip gun', 'Zip gun'])
    expect(names({ text: 'EPEE' })).toEqual(['Épée'])
    expect(names({ text: 'pistol big' })).toEqual(['Big zip gun'])
    expect(names({ text: 'zipgun' })[0]).toBe('Zip gun')
    expect(names({ text: '(*' })).toEqual([])
  })

  test('is filtered, and sorted with unknown values last', async () => {
    const campaign = await start()
    const { names } = campaign
    expect(names({ sort: 'price' })).toEqual(['Gun oil', 'Zip gun', 'Big zip gun', 'Épée'])
    expect(names({ sort: 'encumbrance', descending: true, text: 'gun' })).toEqual(['Big zip gun', 'Zip gun', 'Gun oil'])
    expect([names({ category: 'Tools' }), names({ only: 'unknown' })]).toEqual([['Gun oil'], ['Gun oil']])
    expect(names({ tag: 'weapon' })).toHaveLength(3)
    expect(catalogueFacets(campaign, 'catalogue')).toMatchObject({
      estimated: 4,
      categories: expect.arrayContaining(['Blade']),
    })
  })
})

describe('editing', () => {
  test('many estimates are set or confirmed in one step', async () => {
    const campaign = await start()
    const ids = ['Zip gun', 'Big zip gun'].map((name) => campaign.entry(name).id)
    reviewEntries(campaign, { source: 'catalogue', ids, set: { bulk: 2.5 }, addTag: 'Restricted' })
    expect(campaign.entry('Big zip gun')).toMatchObject({
      bulk: 2.5,
      encumbrance: 4,
      estimated: ['weapon'],
      tags: ['weapon', 'restricted'],
    })
    reviewEntries(campaign, { source: 'catalogue', ids, confirm: true })
    expect(campaign.names({ only: 'estimated' })).toEqual(['Épée', 'Gun oil'])
    reviewEntries(campaign, { source: 'catalogue', ids, weaponClass: null })
    expect(campaign.names({ tag: 'weapon' })).toEqual(['Épée'])
    campaign.store.step('undo')
    expect(campaign.names({ tag: 'weapon' })).toHaveLength(3)
  })

  test('owned gear is reviewed in the same way', async () => {
    const campaign = await start()
    await campaign.bring({}, { pasted: 'Name,Enc,Owner\nOdd rifle,4,Teo' })
    expect(campaign.names({ source: 'owned', only: 'estimated', text: 'teo' })).toEqual(['Odd rifle'])
    reviewEntries(campaign, { source: 'owned', ids: [campaign.item('Odd rifle').id], confirm: true })
    expect(campaign.item('Odd rifle')).toMatchObject({ bulk: 9, estimated: [] })
  })

  test('changing an entry offers its copies just what changed', async () => {
    const campaign = await start()
    const { id } = campaign.entry('Zip gun')
    const [first] = addFromCatalogue(campaign, { entryId: id, to: 'teo' })
    campaign.edit((work) => Object.assign(work.locate(first).item, { name: 'Lucky', price: 1 }))
    addFromCatalogue(campaign, { entryId: id, to: 'teo', quantity: 2 })
    const { fields } = entryDetails(campaign, { source: 'catalogue', id })
    const offer = editEntry(campaign, { id, item: { ...fields, name: 'Pipe gun', encumbrance: 2 } })
    const copies = () =>
      campaign.items().map(({ name, quantity, encumbrance, price }) => [name, quantity, encumbrance, price])
    expect([offer.copies.length, copies()]).toEqual([
      2,
      [
        ['Lucky', 1, 1, 1],
        ['Zip gun', 2, 1, 30],
      ],
    ])
    updateOwnedCopies(campaign, { changes: offer.changes })
    expect(copies()).toEqual([
      ['Lucky', 1, 2, 1],
      ['Pipe gun', 2, 2, 30],
    ])
  })

  test('deleting keeps owned copies, and resets a built-in entry', async () => {
    const campaign = await start()
    const id = createEntry(campaign, { name: 'Charm' })
    addFromCatalogue(campaign, { entryId: id, to: 'teo' })
    expect(() => deleteEntries(campaign, { ids: ['builtin:stim'] })).toThrow('cannot be deleted')
    reviewEntries(campaign, { source: 'catalogue', ids: ['builtin:stim'], set: { price: 1 } })
    deleteEntries(campaign, { ids: [id, 'builtin:stim'] })
    expect([campaign.entry('Charm'), campaign.item('Charm').entry]).toEqual([undefined, undefined])
    expect(entryDetails(campaign, { source: 'catalogue', id: 'builtin:stim' }).fields.price).toBe(30)
  })
})

test('a template becomes a vehicle once its capacity is known', async () => {
  const campaign = campaignFile()
  await campaign.bring(dataSet())
  const [kite] = vehicleTemplates(campaign, { text: 'kite' })
  expect(() => addVehicleFromTemplate(campaign, { id: kite.id })).toThrow('capacity of Kite is unknown')
  saveVehicleTemplate(campaign, { ...kite, capacity: 3 })
  addVehicleFromTemplate(campaign, { id: kite.id })
  expect(campaign.holder('Kite').capacity).toBe(3)
})

test('the next campaign reuses the catalogue, with the GM’s edits, and resolves characters against it', async () => {
  const [last, next] = [campaignFile(), campaignFile()]
  await last.bring({ ...dataSet(), ...character() })
  reviewEntries(last, { source: 'catalogue', ids: [last.entry('Avispa').id], set: { bulk: 5, price: 1 } })
  const reading = await readSources({ paths: [last.path] })
  readOtherCampaigns(reading)
  runImport(next.store, reading, 'last')
  const { catalogue, vehicleTemplates: templates } = campaignIn(last.store.read)
  expect(campaignIn(next.store.read)).toMatchObject({ catalogue, vehicleTemplates: templates, characters: [] })
  await next.bring({ ...dataSet(), ...character() })
  expect(next.item('Old Faithful')).toMatchObject({ bulk: 5, attachments: [{ name: 'Short stock' }] })
  expect(next.store.read.list('catalogue')).toEqual(catalogue)
})

test('a preview says what the import will do, and changes nothing', async () => {
  const { store } = campaignFile()
  const reading = await read({ ...dataSet(), ...character(), 'party.csv': 'Name,Owner\nLamp,Ilsa' })
  const before = campaignIn(store.read)
  const rows = structuredClone(rehearse(store, reading))
  expect(campaignIn(store.read)).toEqual(before)
  expect(runImport(store, reading, 'files')).toEqual(rows)
})
