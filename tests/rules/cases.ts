import { readdirSync, readFileSync } from 'node:fs'
import { campaignOf } from '../support/campaigns'

const read = (name) => JSON.parse(readFileSync(`tests/cases/${name}.json`, 'utf8'))

export const casesNamed = (pattern: RegExp) =>
  readdirSync('tests/cases')
    .filter((file) => file.endsWith('.expected.json') && pattern.test(file))
    .map((file) => file.replace('.expected.json', ''))
    .map((name) => ({ name, campaign: campaignOf(read(name)), expected: read(`${name}.expected`) }))
