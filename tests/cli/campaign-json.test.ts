import { campaignIn } from '@main/campaign-json/holders'
import { readCampaignJson } from '@main/campaign-json/text'
import { sampleCampaign } from '@main/operations/sample'
import { addCampaign } from '@main/campaign-json/whole-campaign'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { campaignOf, openCampaign, scratchFolder, stowage } from '../support/campaigns'
import { everyItem, PARTY } from '../support/party'

test.each([
  [
    'the sample',
    (folder) => (
      sampleCampaign().saveCopy(join(folder, 'a.stowage')),
      stowage('export', join(folder, 'a.stowage')).stdout
    ),
  ],
  ['a mixed case', () => readFileSync('tests/cases/mixed-09.json', 'utf8')],
])('%s goes into a .stowage and comes out with nothing lost', (_name, jsonIn) => {
  const folder = scratchFolder()
  const [source, target] = [join(folder, 'in.json'), join(folder, 'b.stowage')]
  writeFileSync(source, jsonIn(folder))
  expect(stowage('import', source, '--into', target).status).toBe(0)
  const { sessions, ...original } = readCampaignJson(readFileSync(source, 'utf8'))
  const { sessions: sessionsAfter, ...exported } = readCampaignJson(stowage('export', target).stdout)
  expect(exported).toEqual(original)
  expect(sessionsAfter).toEqual(sessions.length > 0 ? sessions : [expect.objectContaining({ number: 1 })])
})

test('a refusal goes to standard error with the file, the place and the cause', () => {
  const path = join(scratchFolder(), 'bad.json')
  writeFileSync(
    path,
    JSON.stringify({
      format: 'stowage-campaign',
      version: 1,
      name: 'X',
      characters: [{ name: 'Teo', items: [{ name: 'Knife', bulk: -1 }] }],
    }),
  )
  expect(stowage('export', path)).toMatchObject({
    status: 1,
    stdout: '',
    stderr: `stowage: ${path}: characters[0] (Teo).items[0] (Knife).bulk: must be a number from 0 to 1,000\n`,
  })
})

test.each([
  [{ characters: [{ name: 'Teo', brwan: 3 }] }, 'characters[0] (Teo): has no field called "brwan"'],
  [
    { characters: [{ name: 'Teo', carriedBy: 'nobody' }] },
    'Teo, carriedBy: no character, vehicle or panel has the id "nobody"',
  ],
  [
    {
      characters: [
        { id: 'a', name: 'A', carriedBy: 'b' },
        { id: 'b', name: 'B', carriedBy: 'a' },
      ],
    },
    'circle',
  ],
  [{ stashes: [{ name: 'S', items: [{ name: 'Box', quantity: 2, container: {} }] }] }, 'must be 1 for a container'],
  [{ characters: [{ brawn: 3 }] }, 'characters[0].name: is missing'],
  [{ version: 2 }, 'needs a newer Stowage'],
])('%j is refused', (fields, message) => expect(() => campaignOf(fields)).toThrow(message))

test('nesting far past the limit is refused before it is read', () => {
  const deep = `${'{"name":"Box","container":{},"contents":['.repeat(5000)}${']}'.repeat(5000)}`
  expect(() =>
    readCampaignJson(`{"format":"stowage-campaign","version":1,"name":"X","stashes":[{"name":"S","items":[${deep}]}]}`),
  ).toThrow('nest at most 16 deep')
})

test('ids are made up where absent or taken, and references follow them', () => {
  const twice = campaignOf({ stashes: [{ id: 'x', name: 'S', items: [{ id: 'x', name: 'A' }, { name: 'B' }] }] })
  expect(new Set([twice.stashes[0], ...everyItem(twice)].map(({ id }) => id)).size).toBe(3)

  const fields = {
    ...PARTY,
    checkpoints: [{ id: 'gate', name: 'Gate', travellers: ['ilsa'], permits: { ilsa: ['weapon'] } }],
  }
  const { store } = openCampaign(fields)
  store.change((work) => (addCampaign(work, campaignOf(fields)), { label: 'Import', sentence: 'Imported.' }))
  const { characters, checkpoints } = campaignIn(store.read)
  const { id, items } = characters[2]
  expect(id).not.toBe('ilsa')
  expect([items[0].owner, checkpoints[1].travellers, checkpoints[1].permits]).toEqual([id, [id], { [id]: ['weapon'] }])
})

test('one mistake made throughout a long list is refused like any other', () => {
  const items = Array.from({ length: 150_000 }, () => ({ name: 'Rope', enc: 1 }))
  expect(() => campaignOf({ stashes: [{ name: 'S', items }] })).toThrow('items[0] (Rope): has no field called "enc"')
})
