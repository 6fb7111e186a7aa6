import { campaignIn } from '@main/campaign-json/holders'
import { readCampaignJson, writeCampaignJson } from '@main/campaign-json/text'
import { readSources } from '@main/importing/reading/sources'
import { inventoryTable, toXlsx } from '@main/importing/formats/spreadsheet/export'
import * as op from '@main/operations'
import { typedNumber } from '@shared/numbers'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { openCampaign, scratchFolder } from '../support/campaigns'
import { gearOf, PARTY } from '../support/party'

test('an editor writes only what was changed in it', () => {
  const context = openCampaign(PARTY)
  op.payOrEarn(context, { purse: 'teo', direction: 'earn', amount: 500 })
  const { fields: was } = op.inspectHolder(context, { id: 'teo' }).form
  op.undo(context, null)
  op.editHolder(context, { id: 'teo', fields: { ...was, skills: { ...was.skills, stealth: 2 } }, was })
  expect(op.inspectHolder(context, { id: 'teo' }).form.fields).toMatchObject({ purse: 20, skills: { stealth: 2 } })
})

test.each([
  ['1,5', 2, 1.5],
  ['1.5', 2, 1.5],
  ['1.234,5', 2, 1234.5],
  ['1,234.5', 2, 1234.5],
  ['1,500', 2, 1500],
  ['1.500', 0, 1500],
  ['1,500', 3, 1.5],
  ['−0,25', 2, -0.25],
  ['1,5,', 2, undefined],
])('typed in a number field, %s with %i decimals is %s', (text, decimals, value) => {
  expect(typedNumber(text, decimals)).toBe(value)
})

test.each([
  ['catalogue entry', (context, entryId) => op.deleteEntries(context, { ids: [entryId] })],
  ['owner', (context) => op.deleteHolder(context, { id: 'ilsa', contents: 'delete' })],
])('a loadout still finds an item whose %s was deleted', (_what, remove) => {
  const context = openCampaign(PARTY)
  const entryId = op.createEntry(context, { name: 'Lute' })
  op.setOwner(context, { ids: op.addFromCatalogue(context, { entryId, to: 'teo' }), owner: 'ilsa' })
  const id = op.saveLoadout(context, { name: 'Gala', characters: ['teo'] })
  remove(context, entryId)
  expect(op.loadoutShortfalls(context, { id, store: 'ship' })).toEqual([])
  op.applyLoadout(context, { id, store: 'ship' })
  expect(gearOf(context, 'teo')).toContain('Lute ×1')
})

test('deleting a character clears every reference to them, and undo restores each', () => {
  const checkpoints = [
    { name: 'Gate', travellers: ['teo'], permits: { teo: ['drug'] }, stages: [{ kind: 'look', guard: 'teo' }] },
  ]
  const context = openCampaign({ ...PARTY, checkpoints })
  const entryId = op.createEntry(context, { name: 'Cart', container: { concealment: 2, hiddenBy: 'teo' } })
  op.saveLoadout(context, { name: 'Gala', characters: ['teo', 'ilsa'] })
  const before = campaignIn(context.store.read)
  op.deleteHolder(context, { id: 'teo', contents: 'delete' })
  for (const table of ['checkpoints', 'catalogue', 'loadouts'])
    expect(JSON.stringify(context.store.read.list(table))).not.toContain('teo')
  op.addFromCatalogue(context, { entryId, to: 'ship' })
  expect(readCampaignJson(writeCampaignJson(campaignIn(context.store.read)))).toEqual(campaignIn(context.store.read))
  op.undo(context, null)
  op.undo(context, null)
  expect(campaignIn(context.store.read)).toEqual(before)
})

test('gear named like a property of every object comes back from a workbook', async () => {
  const names = ['constructor', '__proto__', 'toString']
  const { store } = openCampaign({ stashes: [{ name: 'valueOf', items: names.map((name) => ({ name })) }] })
  const path = join(scratchFolder(), 'inventory.xlsx')
  writeFileSync(path, await toXlsx(inventoryTable(store.read.wholeScene()), 'Inventory'))
  expect((await readSources({ paths: [path] })).items.map(({ fields }) => fields.name)).toEqual(names)
})

test('a move of many things is found in the log by their names', () => {
  const context = openCampaign(PARTY)
  op.moveThings(context, { ids: ['carbine', 'knife', 'torch', 'stim'], to: 'ship' })
  expect(op.changeLog(context, { text: 'torch ship' })).toMatchObject([
    { sentence: expect.stringContaining('4 things') },
  ])
})
