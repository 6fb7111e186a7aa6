import { readSources } from '@main/importing/reading/sources'
import { expect, test, vi } from 'vitest'
import { folderOf } from './helpers'

// A listing on Windows calls every reparse point a link, and all that a cloud drive holds is one.
vi.mock('node:fs', async (original) => {
  const fs = await original<typeof import('node:fs')>()
  const asLink = { isFile: () => false, isDirectory: () => false, isSymbolicLink: () => true }
  const readdirSync = (path, options) =>
    fs.readdirSync(path, options).map((entry) => (options?.withFileTypes ? Object.assign(entry, asLink) : entry))
  return { ...fs, readdirSync }
})

test('a folder of OneDrive or Dropbox placeholders is read, at any depth', async () => {
  const folder = folderOf({ 'a.csv': 'Name,Enc\nRope,1', 'more/b.csv': 'Name,Enc\nTent,4' })
  const reading = await readSources({ paths: [folder] })
  expect([reading.entries.map(({ fields }) => fields.name), reading.skipped]).toEqual([['Rope', 'Tent'], []])
})
