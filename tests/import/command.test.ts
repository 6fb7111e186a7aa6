import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { readCampaignJson } from '@main/campaign-json/text'
import { expect, test } from 'vitest'
import { stowage } from '../support/campaigns'
import { folderOf } from './helpers'
import { character, dataSet } from './samples'

test('without --into it prints a campaign JSON, and what it skipped or guessed goes to standard error', () => {
  const { stdout, stderr, status } = stowage(
    'import',
    folderOf({ ...dataSet(), 'readme.txt': 'Hello there', 'Mule.png': 'x' }),
  )
  expect(status).toBe(0)
  expect(readCampaignJson(stdout)).toMatchObject({ catalogue: { length: 8 }, vehicleTemplates: { length: 2 } })
  expect(stderr).toMatch(/PATCH: skipped Second patch[^]*skipped readme.txt[^]*Estimated bulk for 8 items/)
})

test('--into creates the campaign, --catalogue resolves keys, and a second run adds nothing', () => {
  const folder = folderOf(character())
  const into = join(folder, 'Salt Road.stowage')
  const run = () => stowage('import', join(folder, 'Odo.xml'), '--into', into, '--catalogue', folderOf(dataSet()))
  expect(run()).toMatchObject({ status: 0, stdout: '' })
  expect(run().stderr).toContain('0 added, 0 updated')
  const campaign = JSON.parse(stowage('export', into).stdout)
  expect(campaign).toMatchObject({ name: 'Salt Road', catalogue: [], characters: [{ brawn: 3 }] })
  expect(campaign.characters[0].items.map(({ name }) => name)).toEqual(
    expect.arrayContaining(['Under clothes', 'Tack plate']),
  )
})

test('a campaign JSON comes through whole', () => {
  const given = readCampaignJson(readFileSync('tests/cases/mixed-03.json', 'utf8'))
  const into = join(folderOf(), 'new.stowage')
  stowage('import', 'tests/cases/mixed-03.json', '--into', into)
  expect({ ...readCampaignJson(stowage('export', into).stdout), sessions: [] }).toEqual(given)
})

test('a table without a header is refused, with the option that maps it, and nothing is written', () => {
  const folder = folderOf({ 'a.csv': 'x,Rope,1\ny,Tent,4', 'b.csv': 'Name\nLamp' })
  const into = join(folder, 'new.stowage')
  const refused = stowage('import', join(folder, 'b.csv'), join(folder, 'a.csv'), '--into', into)
  expect(refused).toMatchObject({ status: 1, stdout: '', stderr: expect.stringMatching(/a\.csv: .*--columns/) })
  expect(existsSync(into)).toBe(false)
  const { stdout } = stowage('import', join(folder, 'a.csv'), '--columns', 'name=2,enc=3', '--holder', 'Teo')
  expect(JSON.parse(stdout).characters[0].items.slice(1)).toMatchObject([
    { name: 'Rope', encumbrance: 1 },
    { name: 'Tent' },
  ])
})

test('--into a JSON, and a --catalogue that is no data set, are refused', () => {
  const folder = folderOf({ ...character(), 'list.csv': 'Name\nLamp' })
  const [source, into] = [join(folder, 'Odo.xml'), join(folder, 'new.json')]
  expect(stowage('import', source, '--into', into)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('takes a .stowage'),
  })
  expect(existsSync(into)).toBe(false)
  expect(stowage('import', source, '--catalogue', join(folder, 'list.csv'))).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('list.csv: --catalogue needs'),
  })
})

test('a name in a refusal cannot drive the terminal', () => {
  const json = { format: 'stowage-campaign', version: 1, name: 'X', characters: [{ name: 'A\x1b[2J', brawn: -1 }] }
  expect(stowage('report', join(folderOf({ 'a.json': JSON.stringify(json) }), 'a.json')).stderr).toContain(
    '(A [2J).brawn',
  )
})
