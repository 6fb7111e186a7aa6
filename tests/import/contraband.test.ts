import { campaignIn } from '@main/campaign-json/holders'
import { reportOf } from '@main/rules/report'
import { checkpointSchema } from '@shared/model'
import { expect, test } from 'vitest'
import { campaignFile } from './helpers'
import { character, dataSet, ffgActor, ffgItem } from './samples'

const cyberpunk = {
  name: 'Rue',
  type: 'character',
  system: { stats: { bt: {} } },
  items: [{ name: 'Kestrel', type: 'weapon', system: { cost: 400, weaponType: 'Rifle' } }],
}

test.each([
  ['OggDude', { ...dataSet(), ...character() }],
  ['OggDude without its data set', character()],
  [
    'starwarsffg',
    { 'a.json': JSON.stringify(ffgActor('system', 'Nim', 'rival', [ffgItem('system', 'Kestrel', 'weapon', 0, 0)])) },
  ],
  ['Cyberpunk 2020', { 'a.json': JSON.stringify(cyberpunk) }],
  ['a spreadsheet', { 'a.csv': 'Item,Owner\nGrandfather’s rifle,Teo' }],
])('a rifle from %s sets off a weapon detector and is caught by a ban on weapons', async (_, files) => {
  const { bring, store } = campaignFile()
  await bring(files)
  const campaign = campaignIn(store.read)
  const [{ id }] = campaign.characters
  const stages = [{ kind: 'detector', sensor: 'weapon' }, { kind: 'search' }]
  const gate = checkpointSchema.parse({ id: 'gate', name: 'Gate', bans: ['weapon'], travellers: [id], stages })
  const {
    stages: [detector],
    caught,
  } = reportOf(store.read.wholeScene(), [gate]).checkpoints.gate.travellers[id]
  expect(detector.flags).toBeGreaterThanOrEqual(0.8)
  expect(caught).toBe(1)
})
