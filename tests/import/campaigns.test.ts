import { campaignIn } from '@main/campaign-json/holders'
import { writeCampaignJson } from '@main/campaign-json/text'
import { expect, test } from 'vitest'
import { campaignOf } from '../support/campaigns'
import { actions, campaignFile } from './helpers'

const jsonOf = (fields) => writeCampaignJson(campaignOf(fields))
const withEntry = (name) => ({
  catalogue: [{ id: 'e1', name }],
  vehicleTemplates: [{ id: 't1', name: `${name} hauler`, capacity: 3 }],
  stashes: [{ name: `${name} pile`, items: [{ name, entry: 'e1' }] }],
})

test('another campaign’s entry or template with a taken id replaces nothing, and its copies follow it', async () => {
  const { bring, store, item, entry } = campaignFile(withEntry('Rope'))
  await bring({
    'a.json': jsonOf(withEntry('Rifle')),
    'b.json': jsonOf(withEntry('Lamp')),
    'c.json': jsonOf(withEntry('Rope')),
  })
  const names = ['Rope', 'Rifle', 'Lamp']
  expect(store.read.list('catalogue').map(({ name }) => name)).toEqual(names)
  expect(store.read.list('vehicleTemplates')).toHaveLength(3)
  expect(names.map((name) => item(name).entry)).toEqual(names.map((name) => entry(name).id))
})

test('the GM is told that its rules are left out and its purse is added', async () => {
  const [{ notices }] = await campaignFile().bring({ 'a.json': jsonOf({ rules: { bulk: false }, purse: 40 }) })
  expect(notices).toEqual([expect.stringContaining('rules differ'), expect.stringContaining('40 credits')])
})

test('what was imported before is still remembered, and copies are not taken for it', async () => {
  const sheet = (rows) => ({ pasted: `Owner,Item,Qty,Enc\n${rows}` })
  const other = campaignFile()
  await other.bring({}, sheet('Ada,Rope,2,1'))
  other.edit((work) => Object.assign(work.loadAll().holders[0], { name: 'Ada of old' }))
  const { bring, edit, item, items, store } = campaignFile()
  await bring({}, sheet('Ada,Rope,2,1\nAda,Lamp,1,1'))
  const lamp = item('Lamp').id
  edit((work) => work.removeItem(lamp))
  await bring({ 'a.json': writeCampaignJson(campaignIn(other.store.read)) })
  expect(store.read.roster()).toHaveLength(2)

  expect(actions(await bring({}, sheet('Ada,Rope,1,1\nAda,Lamp,1,1')))).toEqual({ Rope: 'update', Lamp: 'skip' })
  expect(items().map(({ quantity }) => quantity)).toEqual([1, 2])
})

test('prep, jobs, kits, debts and upkeep with taken ids replace nothing, and what names them follows', async () => {
  const fields = (word) => ({
    characters: [{ id: 'ada', name: word, items: [{ name: 'Ore', job: 'job' }] }],
    stashes: [{ name: word, prep: 'prep' }],
    preps: [{ id: 'prep', title: word }],
    jobs: [{ id: 'job', name: word }],
    kits: [{ id: 'kit', name: word }],
    debts: [{ id: 'debt', other: { purse: 'ada' }, amount: 5, reason: word }],
    upkeep: [{ id: 'upkeep', name: word, kind: 'money', amount: 1, every: 'day' }],
  })
  const { bring, store } = campaignFile(fields('Ours'))
  await bring({ 'a.json': jsonOf(fields('Theirs')) })
  const { characters, stashes, preps, jobs, kits, debts, upkeep } = campaignIn(store.read)
  for (const list of [preps, jobs, kits, debts, upkeep])
    expect(list.map(({ name, title, reason }) => name ?? title ?? reason)).toEqual(['Ours', 'Theirs'])
  expect([stashes[1].prep, characters[1].items[0].job, debts[1].other.purse]).toEqual(
    [preps[1], jobs[1], characters[1]].map(({ id }) => id),
  )
})
