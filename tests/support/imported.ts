import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'

export const DATA_SET = '../shared/imports/oggdude-data/en'
export const hasDataSet = existsSync(DATA_SET)

/** Runs the built command line, and returns what it prints. */
export function command(...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, ['bin/stowage.js', ...args], {
    encoding: 'utf8',
    maxBuffer: 1e8,
  })
  if (status !== 0) throw new Error(stderr)
  return stdout
}
