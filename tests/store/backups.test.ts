import { useUp } from '@main/operations'
import { backUp, backupFolder, listBackups, restoreBackup, surplusBackups, withSource } from '@main/store/backups'
import { DamagedFile } from '@main/store/file-errors'
import { readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { openCampaign, reopen } from '../support/campaigns'
import { gearOf, PARTY } from '../support/party'

const HOUR = 3_600_000
const backUpNow = (path) => withSource(path, (source) => backUp(source, path, 'automatic'))

function stimsIn(path) {
  const store = reopen(path)
  const stims = gearOf({ store }, 'teo').at(-1)
  store.close()
  return stims
}

test('restoring a backup can itself be undone', () => {
  const context = openCampaign(PARTY)
  const { path } = context
  backUpNow(path)
  useUp(context, { id: 'stim' })
  context.store.close()
  restoreBackup(path, listBackups(path)[0])
  expect([stimsIn(path), listBackups(path)[0].reason]).toEqual(['Stim ×5', 'before-restore'])
  restoreBackup(path, listBackups(path)[0])
  expect(stimsIn(path)).toBe('Stim ×4')
})

test('a truncated file is restored from its backup, and its own bytes are kept', () => {
  const { path, store } = openCampaign(PARTY)
  store.close()
  backUpNow(path)
  truncateSync(path, 9000)
  restoreBackup(path, listBackups(path)[0])
  expect(stimsIn(path)).toBe('Stim ×5')
  expect(readdirSync(backupFolder(path)).filter((name) => name.endsWith('damaged.bin'))).toHaveLength(1)
})

test('damage never becomes a backup', () => {
  const { path } = openCampaign(PARTY)
  writeFileSync(path, readFileSync(path).fill(0xff, 20_000))
  expect(() => backUpNow(path)).toThrow(DamagedFile)
  expect(listBackups(path)).toEqual([])
})

test('a year of backups thins out by day, week and month, and those made for a reason stay', () => {
  const start = Date.UTC(2025, 0, 1)
  let kept = [{ at: start - HOUR, reason: 'before-upgrade' }]
  let now = start
  for (; now < start + 365 * 24 * HOUR; now += 4 * HOUR) {
    kept.unshift({ at: now, reason: 'automatic' })
    const surplus = surplusBackups(kept, now)
    kept = kept.filter((backup) => !surplus.includes(backup))
  }
  const within = (days) => kept.filter(({ at }) => now - at <= days * 24 * HOUR).length
  expect([within(1), within(7)]).toEqual([6, 12])
  expect(within(35) - within(7)).toBeGreaterThanOrEqual(4)
  expect(new Set(kept.map(({ at }) => new Date(at).toISOString().slice(0, 7))).size).toBe(13)
  expect(kept.length).toBeLessThan(32)
})
