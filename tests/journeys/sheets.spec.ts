import { spawnSync } from 'node:child_process'
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { openPdf, pagesOf } from '../support/pdf'
import { WITH_SECRETS } from '../support/secrets'
import { expect, test } from './stowage'

const command = (...args) => spawnSync(process.execPath, ['bin/stowage.js', ...args], { encoding: 'utf8' })

function print(stowage, fields, ...options) {
  const [source, pdf] = [stowage.path('campaign.json'), stowage.path('out.pdf')]
  writeFileSync(source, JSON.stringify({ format: 'stowage-campaign', version: 1, name: 'Test', ...fields }))
  expect(command('print', source, '-o', pdf, ...options)).toMatchObject({ status: 0, stdout: '' })
  return pdf
}

for (const [paper, width] of [
  ['A4', 596],
  ['Letter', 612],
]) {
  test(`on ${paper}, lists of every length print whole, with their quantities and no blank page`, async ({
    stowage,
  }) => {
    // From well within one page to well into the second, so that every row in turn meets the break.
    const lengths = [3, ...Array.from({ length: 16 }, (_, index) => 21 + 3 * index), 120]
    const characters = lengths.map((length) => ({
      name: `Zoë Петрова ${length}`,
      items: Array.from({ length }, (_, index) => ({ name: `Dagger ${length}-${index}`, quantity: 2 })),
    }))
    const pdf = print(stowage, { characters }, '--paper', paper)
    const pages = await pagesOf(pdf)
    expect(pages.filter((page) => !/Zoë Петрова \d+.*(Dagger|Tonight)/.test(page))).toEqual([])
    expect(pages.join(' ').match(/Dagger \d+-\d+ ×2/g)).toEqual(
      characters.flatMap(({ items }) => items.map(({ name }) => `${name} ×2`)),
    )
    expect(Math.round((await (await openPdf(pdf)).getPage(1)).view[2])).toBe(width)
    expect(new Set(readFileSync(pdf, 'latin1').match(/(?<=\/BaseFont \/\w{6}\+)[a-z]+/gi))).toEqual(new Set(['Inter']))
  })
}

test('the overview keeps to one page, even for twelve laden characters and a fleet', async ({ stowage }) => {
  const items = Array.from({ length: 120 }, (_, index) => ({ name: `Well-made thing ${index}`, encumbrance: 1 }))
  const many = (count, fields) =>
    Array.from({ length: count }, (_, index) => ({ name: `Someone with a long name ${index}`, items, ...fields }))
  const pdf = print(
    stowage,
    { characters: many(12), vehicles: many(9, { capacity: 50 }) },
    '--kind',
    'overview',
    '--paper',
    'letter',
  )
  expect(await pagesOf(pdf)).toHaveLength(1)
})

test('the players’ PDF leaks nothing in its text or its metadata', async ({ stowage }) => {
  const pdf = print(stowage, WITH_SECRETS, '--kind', 'all')
  const contents = JSON.stringify([await pagesOf(pdf), await (await openPdf(pdf)).getMetadata()])
  expect(contents).toMatch(/Party overview.*Ilsa.*6 \/ 7.*Recap/)
  expect(contents).not.toMatch(/SECRET|%/)
  expect(command('print', stowage.path('campaign.json'), '-o', pdf, '--for', 'gate')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('for the GM alone'),
  })
})

test('the preview warns the GM of a changed penalty, and offers their own version', async ({ stowage }) => {
  const page = await stowage.startWith(WITH_SECRETS)
  await stowage.menu('print')
  await expect(page.getByRole('note')).toContainText('Ilsa is really at 10 / 7')
  await expect(stowage.card('Preview')).not.toContainText('SECRET')
  await page.getByLabel('Version', { exact: true }).selectOption({ index: 1 })
  for (const kind of ['Party overview', 'Checkpoint sheets', 'Item cards', 'Game session recap'])
    await page.getByLabel(kind).check()
  await expect(stowage.card('Preview')).toContainText(/GM.s copy Party overview/)
  for (const words of [/SECRET gate.*Roll 4 dice/s, 'SECRET plot'])
    await expect(async () => {
      await stowage.card('Preview').evaluate((preview) => preview.scrollBy(0, 500))
      await expect(stowage.card('Preview')).toContainText(words, { timeout: 700 })
    }).toPass({ intervals: [0], timeout: 60_000 })
  await stowage.expectAccessible()
})

test('the OggDude character prints with all eight items', async ({ stowage }) => {
  const folder = '../shared/imports/oggdude-character'
  test.skip(!existsSync(folder), '../shared is absent')
  const [campaign, pdf] = [stowage.path('imported.stowage'), stowage.path('out.pdf')]
  command(
    'import',
    `${folder}/${readdirSync(folder)[0]}`,
    '--catalogue',
    '../shared/imports/oggdude-data/en',
    '--into',
    campaign,
  )
  expect(command('print', campaign, '-o', pdf).status).toBe(0)
  const [sheet] = await pagesOf(pdf)
  const gear = JSON.parse(command('export', campaign).stdout).characters[0].items.filter(
    ({ container }) => !container?.fixed,
  )
  expect(gear).toHaveLength(8)
  for (const words of ['Brawn 3', ...gear.map(({ name }) => name)]) expect(sheet).toContain(words)
})
