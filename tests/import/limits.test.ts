import { strToU8, unzipSync, zipSync } from 'fflate'
import { readdirSync, symlinkSync, truncateSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test } from 'vitest'
import { readSources } from '@main/importing/reading/sources'
import { toXlsx } from '@main/importing/formats/spreadsheet/export'
import { IMPORT_LIMITS } from '@shared/import-limits'
import { folderOf, read } from './helpers'

const LIST = strToU8('Name,Enc\nRope,1')
const names = (reading) => reading.entries.map(({ fields }) => fields.name)

test('a file past the size limit is refused unread', async () => {
  const path = join(folderOf({ 'big.csv': '' }), 'big.csv')
  truncateSync(path, IMPORT_LIMITS.fileBytes + 1)
  await expect(readSources({ paths: [path] })).rejects.toThrow('big.csv: it is 65 MB, and a file may be at most 64 MB.')
})

test('a zip that would unpack past the limit is refused by its directory', async () => {
  const zip = Buffer.from(
    zipSync(Object.fromEntries([1, 2, 3, 4, 5].map((number) => [`${number}.csv`, LIST])), { level: 0 }),
  )
  const entry = Buffer.from('PK\x01\x02', 'latin1')
  for (let at = zip.indexOf(entry); at >= 0; at = zip.indexOf(entry, at + 1))
    zip.writeUInt32LE(IMPORT_LIMITS.fileBytes, at + 24)
  await expect(read({ 'a.zip': zip })).rejects.toThrow('at most 256 MB once unpacked')
})

test('too many rows, or a workbook with a far-off cell, are refused', async () => {
  await expect(readSources({ pasted: `Name\n${'Rope\n'.repeat(IMPORT_LIMITS.rows + 100)}` })).rejects.toThrow(
    'at most 100,000 rows',
  )
  const parts = unzipSync(await toXlsx([['Name'], ['Rope']], 'Sheet'))
  const sheet = Buffer.from(parts['xl/worksheets/sheet1.xml']).toString()
  const moved = (cell) =>
    read({
      'a.xlsx': zipSync({ ...parts, 'xl/worksheets/sheet1.xml': strToU8(sheet.replace('r="A2"', `r="${cell}"`)) }),
    })
  await expect(moved('A1048576')).rejects.toThrow('at most 100,000 rows')
  expect((await moved('XFD2')).failures[0].cause).toMatch('at most 256 columns')
})

test('zips, folders and XML may nest only so deep', async () => {
  const twice = zipSync({ 'inner.zip': zipSync({ 'a.csv': LIST }) })
  expect(names(await read({ 'a.zip': twice }))).toEqual(['Rope'])
  await expect(read({ 'a.zip': zipSync({ 'b.zip': twice }) })).rejects.toThrow('zips may nest at most 2 deep')
  await expect(readSources({ paths: [folderOf({ [`${'d/'.repeat(17)}a.csv`]: LIST })] })).rejects.toThrow(
    'at most 16 deep',
  )
  for (const depth of [70, 100_000]) {
    expect((await read({ 'a.xml': '<Gears>'.repeat(depth) + '</Gears>'.repeat(depth) })).failures[0].cause).toMatch(
      'more than 64 deep',
    )
  }
})

test('an entity, a zip entry’s name and a link reach nothing outside the import', async () => {
  const outside = folderOf({ 'secret.csv': 'Name\nSecret' })
  const entity = `<!DOCTYPE Gears [<!ENTITY x SYSTEM "${pathToFileURL(join(outside, 'secret.csv'))}">]><Gears><Gear><Name>&x;</Name></Gear></Gears>`
  const folder = folderOf({ 'in/a.xml': entity, 'in/b.zip': zipSync({ '../escaped.csv': LIST }) })
  symlinkSync(outside, join(folder, 'in/link'), 'junction')
  const reading = await readSources({ paths: [join(folder, 'in')] })
  expect(names(reading)).toEqual(['Rope'])
  expect(reading.failures).toMatchObject([{ place: 'in/a.xml', cause: expect.stringContaining('&x;') }])
  expect(reading.skipped).toMatchObject([{ place: 'in/link', why: expect.stringContaining('link') }])
  expect(readdirSync(folder)).toEqual(['in'])
})

test.each([
  ['', 'It is empty'],
  [Buffer.from([1, 0, 2, 0xff]), 'not a text, xlsx or zip file'],
  ['{"name": "cut', 'not valid JSON'],
  ['{"name": "one line",}\n', 'not valid JSON'],
  ['{"hello": 1}', 'not a Stowage campaign'],
  ['<Recipes/>', 'not OggDude gear'],
  ['<Gears><Gear></Gears>', 'line 1'],
  [zipSync({ 'a.csv': LIST }).slice(0, 50), 'The zip is damaged'],
])('a file that cannot be read says why, and costs only itself: %#', async (content, cause) => {
  const reading = await read({ bad: content, 'good.csv': LIST })
  expect(reading.failures).toMatchObject([{ place: 'bad', named: true, cause: expect.stringContaining(cause) }])
  expect(names(reading)).toEqual(['Rope'])
})

test.each([
  ['a changed byte', (zip) => zip.write('7', zip.indexOf('Rope,1') + 5), 0],
  ['a stated size that is too small', (zip) => zip.writeUInt32LE(11, zip.lastIndexOf('PK\x01\x02') + 24), 6],
])('a zip entry with %s is refused, not misread', async (_, damage, level) => {
  const zip = Buffer.from(zipSync({ 'a.png': LIST.slice(1, 5), 'b.csv': LIST }, { level }))
  damage(zip)
  expect(await read({ 'a.zip': zip })).toMatchObject({
    entries: [],
    failures: [{ cause: expect.stringContaining('b.csv fails its checksum') }],
  })
})

test('empty rows at the end do not count against the limit', async () => {
  expect(names(await read({ 'a.csv': `Name,Enc\r\nRope,\r\n${',\r\n'.repeat(2 * IMPORT_LIMITS.rows)}` }))).toEqual([
    'Rope',
  ])
})
