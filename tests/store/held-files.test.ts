import { Store } from '@main/store/store'
import { writeWhole } from '@main/files/write-whole'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test, vi } from 'vitest'
import { openCampaign, scratchFolder } from '../support/campaigns'

/** When each held file is let go. Until then a rename over it fails, as on Windows. */
const heldUntil = vi.hoisted(() => {
  const times = new Map<string, number>()
  const fs = process.getBuiltinModule('node:fs')
  const { renameSync } = fs
  fs.renameSync = (from, to: string) => {
    if (Date.now() < times.get(to)) throw Object.assign(new Error('EPERM'), { code: 'EPERM', syscall: 'rename' })
    renameSync(from, to)
  }
  return times
})

function heldFile(name, milliseconds) {
  const folder = scratchFolder()
  const path = join(folder, name)
  writeFileSync(path, 'old')
  heldUntil.set(path, Date.now() + milliseconds)
  return { folder, path }
}

function nameOfCampaignAt(path) {
  const store = Store.peek(path)
  const { name } = store.read.settings()
  store.close()
  return name
}

describe.each([
  ['party.csv', (path) => writeWhole(path, 'New'), (path) => readFileSync(path, 'utf8')],
  ['copy.stowage', (path) => openCampaign({ name: 'New' }).store.saveCopy(path), nameOfCampaignAt],
])('saving over %s', (name, save, read) => {
  test('waits for a program that holds it briefly', () => {
    const { path } = heldFile(name, 1000)
    save(path)
    expect(read(path)).toBe('New')
  })

  test('names the cause if the program holds on, and leaves all as it was', () => {
    const { folder, path } = heldFile(name, Infinity)
    expect(() => save(path)).toThrow(`${path}: the file is open in another program`)
    expect([readFileSync(path, 'utf8'), readdirSync(folder)]).toEqual(['old', [name]])
  })
})
