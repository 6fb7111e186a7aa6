import { execSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { casesNamed } from '../rules/cases'
import { openCampaign, scratchFolder, stowage } from '../support/campaigns'

test('report --json gives a case’s figures, from a campaign JSON and from a .stowage alike', () => {
  const [{ json, expected }] = casesNamed(/^mixed-03/)
  const [fromJson, fromFile] = ['tests/cases/mixed-03.json', openCampaign(json).path].map((file) =>
    JSON.parse(stowage('report', file, '--json').stdout),
  )
  expect(fromJson.characters).toEqual(expected.characters)
  expect(fromFile).toEqual(fromJson)
})

test('report, as text, shows loads, hiding places and odds', () => {
  const { stdout } = stowage('report', 'tests/cases/worked-examples.json')
  expect(stdout).toMatch(/At nine +9 \/ 7 +2 setback dice, no free manoeuvre/)
  expect(stdout).toMatch(/Decimals +Seam +Bulk 0.3, hides 0.3 +Pocket-sized: gives a guard no reason to stop them/)
  expect(stdout).toMatch(/Shielded plastic +catches 35% +65% +0% +35%/)
})

test.skipIf(process.platform === 'win32')('report reads a campaign JSON from a pipe', () => {
  const file = 'tests/cases/worked-examples.json'
  const piped = execSync(`cat ${file} | "${process.execPath}" out/main/cli.js report /dev/stdin`, { encoding: 'utf8' })
  expect(piped).toBe(stowage('report', file).stdout)
})

test.each([
  [{ bulk: -1 }, /items\[0\] \(Box\)\.bulk: must be a number from 0 to 1,000/],
  [{ container: { shielding: 400 } }, /container\.shielding: must be a whole number from 0 to 50/],
])('report refuses %j, naming the file, the field and its range', (fields, cause) => {
  const file = join(scratchFolder(), 'nonsense.json')
  const characters = [{ name: 'Ana', items: [{ name: 'Box', ...fields }] }]
  writeFileSync(file, JSON.stringify({ format: 'stowage-campaign', version: 1, name: 'Test', characters }))
  const { status, stdout, stderr } = stowage('report', file)
  expect([status, stdout]).toEqual([1, ''])
  expect(stderr).toContain(file)
  expect(stderr).toMatch(cause)
})

test('plan prints a campaign whose report is the optimum, and leaves the file as it was', () => {
  const [{ json, expected }] = casesNamed(/^packing-3/)
  const { path } = openCampaign(json)
  const bytes = readFileSync(path)
  const packed = join(scratchFolder(), 'packed.json')
  writeFileSync(packed, stowage('plan', path, '--checkpoint', 'gate').stdout)
  const { gate } = JSON.parse(stowage('report', packed, '--json').stdout).checkpoints
  expect(gate.anyCaught).toBeCloseTo(expected.anyCaught, 9)
  expect(gate.allClean).toBeCloseTo(expected.allClean, 9)
  expect(readFileSync(path).equals(bytes)).toBe(true)
})

test('plan names the checkpoints that there are, when asked for another', () => {
  const { status, stdout, stderr } = stowage('plan', 'tests/cases/packing-1.json', '--checkpoint', 'door')
  expect([status, stdout]).toEqual([1, ''])
  expect(stderr).toContain('there is no "door". It has gate (Gate).')
})
