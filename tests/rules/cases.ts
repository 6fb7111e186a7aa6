import { readdirSync, readFileSync } from 'node:fs'
import { sceneFrom } from '../support/scenes'

const read = (name) => JSON.parse(readFileSync(`tests/cases/${name}.json`, 'utf8'))

export const casesNamed = (pattern: RegExp) =>
  readdirSync('tests/cases')
    .filter((file) => file.endsWith('.expected.json') && pattern.test(file))
    .map((file) => file.replace('.expected.json', ''))
    .map((name) => ({ name, json: read(name), campaign: sceneFrom(read(name)), expected: read(`${name}.expected`) }))
