import { campaignIn } from '@main/campaign-json/holders'
import { BackupMonitor } from '@main/backups/monitor'
import { BackupFolder } from '@main/backups/folder'
import { readCampaignJson, writeCampaignJson } from '@main/campaign-json/text'
import { changeLog, closeDraft, holders, redo, undo } from '@main/operations'
import { copyFileSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { scratchFolder, stowage } from '../support/campaigns'
import { gearOf } from '../support/party'

const FILE = 'tests/released/format-1.stowage'
const EXPORT = readFileSync('tests/released/format-1.export.json', 'utf8')

function copyOfReleased() {
  const path = join(scratchFolder(), 'Released.stowage')
  copyFileSync(FILE, path)
  return path
}

test('a format-1 campaign opens whole, with its past boards, its draft, and undo back to the start', () => {
  const context = new BackupMonitor(new BackupFolder(scratchFolder()), copyOfReleased())
  const { store } = context
  onTestFinished(() => store.close())
  const exported = () => JSON.parse(writeCampaignJson(campaignIn(store.read)))
  const whole = exported()
  expect(whole).toMatchObject(JSON.parse(EXPORT))
  expect(whole).toEqual(JSON.parse(writeCampaignJson(readCampaignJson(EXPORT))))
  expect(context.archive.list().map(({ reason }) => reason)).toEqual(['latest', 'before-upgrade'])

  const loadsOfDov = whole.sessions.map(
    ({ id: session }) => holders({ store, viewpoint: { session } }, { ids: ['dov'] })[0].main.used,
  )
  expect(loadsOfDov).toEqual([11, 7, 13, 9])
  expect(changeLog(context, { text: 'carbine heron' }).map(({ id }) => id)).toEqual([21, 6])

  expect(store.history.status()).toMatchObject({ draft: 1, undo: 'Pay 5 credits to the party' })
  closeDraft(context, { keep: true })
  while (undo(context, null));
  expect([store.history.head, store.read.settings().purse]).toEqual([0, 1400])
  expect(gearOf(context, 'wreck')).toEqual(['Gold bar ×2', 'Crowbar ×1', 'Plastique, 100 g ×2', 'Narcotic brick ×3'])
  while (redo(context, null));
  expect(exported()).toEqual(whole)
})

test('the command line reads a format-1 campaign and leaves it as it is', () => {
  const path = copyOfReleased()
  expect(JSON.parse(stowage('export', path).stdout)).toMatchObject(JSON.parse(EXPORT))
  expect(readFileSync(path).equals(readFileSync(FILE))).toBe(true)
})
