import { campaignFrom } from '@main/campaign-json/text'
import { readSources } from '@main/importing/reading/sources'
import { runImport } from '@main/importing/apply'
import { saveInFolder } from '@main/campaign-json/files'
import { storeOf } from '@main/campaign-json/whole-campaign'
import { Store } from '@main/store/store'
import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'

export const campaignOf = (fields = {}) =>
  campaignFrom({ format: 'stowage-campaign', version: 1, name: 'Test', ...fields })

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'stowage-test-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

export function reopen(path) {
  const store = Store.open(path)
  onTestFinished(() => store.close())
  return store
}

/** A campaign in a real file. The result is what operations take as their context. */
export function openCampaign(fields = {}) {
  const path = saveInFolder(storeOf(campaignOf(fields)), scratchFolder())
  return { store: reopen(path), path }
}

/** Runs the built command line. What it keeps for this computer goes where the test run's home is. */
export const stowage = (...args) =>
  spawnSync(process.execPath, ['out/main/cli.js', ...args], { encoding: 'utf8', maxBuffer: 2 ** 28 })

export const importInto = async ({ store }, pasted) => runImport(store, await readSources({ pasted }), 'pasted rows')

/** Waits, as it were, until the app lets go of the campaign's file. */
export function leaveIdle({ store }) {
  store.releaseIfIdle()
  store.releaseIfIdle()
}
