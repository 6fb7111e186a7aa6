import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { command, DATA_SET, hasDataSet } from '../support/imported'
import { pagesOf } from '../support/pdf'
import { expect, test } from './stowage'

const REAL = JSON.parse(readFileSync('tests/cases/real-party.json', 'utf8'))
const PARTY = REAL.characters.filter(({ party }) => party !== false)
const namesIn = (items = []) =>
  items.flatMap(({ name, contents, container }) => [
    ...(container?.fixed && !contents?.length ? [] : [name]),
    ...namesIn(contents),
  ])

/** The names on a card that can be read as they stand: in view, 11 px or more, uncovered, and with no word broken. */
const readableOn = (card, { scrolling = false } = {}) =>
  card.locator('[data-tile] .name').evaluateAll(
    (names, scrolling) =>
      names
        .filter((name) => {
          if (scrolling) name.scrollIntoView({ block: 'center' })
          const tile = name.closest('.tile')
          const isSeen = (x, y) => tile.contains(document.elementFromPoint(x, y))
          const bounds = tile.getBoundingClientRect()
          const text = name.firstChild
          const isWhole = ({ 0: word, index }) => {
            const range = new Range()
            range.setStart(text, index)
            range.setEnd(text, index + word.length)
            const [box, ...pieces] = range.getClientRects()
            return (
              pieces.length === 0 &&
              box.right <= bounds.right &&
              isSeen(box.left + 1, box.top + 3) &&
              isSeen(box.right - 1, box.bottom - 3)
            )
          }
          return (
            parseFloat(getComputedStyle(name).fontSize) >= 11 &&
            [...text.textContent.matchAll(/[\p{L}\p{N}]+/gu)].every(isWhole)
          )
        })
        .map((name) => name.textContent),
    scrolling,
  )

test('every name of a real party is whole at 1280 × 720 in both themes, and each has one page', async ({ stowage }) => {
  const page = await stowage.startWith(REAL)
  expect(PARTY).toHaveLength(5)
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme })
    for (const { name, items } of PARTY)
      await expect.poll(() => readableOn(stowage.card(name))).toEqual(expect.arrayContaining(namesIn(items)))
  }
  await stowage.expectAccessible()

  const folder = stowage.path('handouts')
  command('handouts', 'tests/cases/real-party.json', '-o', folder)
  const files = readdirSync(folder)
  expect(files).toHaveLength(3 * PARTY.length)
  for (const pdf of files.filter((file) => file.endsWith('.pdf')))
    expect(await pagesOf(`${folder}/${pdf}`), pdf).toHaveLength(1)
})

test('so are the longest names of a published data set, on a character and in a pile of 35', async ({ stowage }) => {
  test.skip(!hasDataSet, '../shared is absent')
  command('import', DATA_SET, '--into', stowage.path('set.stowage'))
  const longest = JSON.parse(command('export', stowage.path('set.stowage')))
    .catalogue.filter(({ attachesTo }) => !attachesTo)
    .toSorted((one, other) => other.name.length - one.name.length)
    .slice(0, 35)
    .map(({ name, encumbrance }) => ({ name, encumbrance }))
  const [first, ...others] = PARTY
  await stowage.startWith({
    characters: [{ name: first.name, items: longest }, ...others.map(({ name }) => ({ name }))],
    stashes: [{ name: 'Loot', items: longest }],
  })
  for (const holder of [first.name, 'Loot'])
    await expect
      .poll(() => readableOn(stowage.card(holder), { scrolling: true }))
      .toEqual(expect.arrayContaining(namesIn(longest)))
})

test('the guns stay on the ship in three gestures, and come back in one', async ({ stowage }) => {
  const { card, tile } = stowage
  const gun = (name, owner) => ({ name, owner, encumbrance: 1, tags: ['weapon'] })
  const page = await stowage.startWith({
    characters: [
      { id: 'ilsa', name: 'Ilsa', items: [{ name: 'Holster', container: {}, contents: [gun('Pistol', 'ilsa')] }] },
      { name: 'Teo', items: [gun('Carbine'), { name: 'Rope' }] },
    ],
    vehicles: [{ name: 'Ship', capacity: 20 }],
  })
  await page.getByRole('combobox', { name: 'Filter the board' }).click()
  await page.keyboard.type('weapon\n')
  await expect(page.getByRole('contentinfo').first()).toContainText('2 things')
  await stowage.drag(tile('Teo', 'Carbine'), card('Ship'))
  await expect(card('Ship').locator('[data-tile]')).toHaveCount(2)
  await stowage.press('Return 2 to owners')
  await expect(page.getByRole('group', { name: 'Holster' })).toContainText('Pistol')
  await expect(tile('Teo', 'Carbine')).toBeVisible()
})

test('an icon is picked, an image is scaled down, and the players’ window follows without secrets', async ({
  stowage,
}) => {
  const { card, tile, dialog } = stowage
  const page = await stowage.startWith({
    characters: [
      {
        name: 'Ilsa',
        items: [
          { name: 'Rope', encumbrance: 1 },
          { name: 'SECRET bug', gmOnly: true },
        ],
      },
      { name: 'Teo', notes: 'SECRET past' },
    ],
  })
  await tile('Ilsa', 'Rope').dblclick()
  await stowage.press('Change the picture')
  await dialog().getByRole('searchbox').fill('lasso')
  const drawing = () => tile('Ilsa', 'Rope').locator('svg').first().innerHTML()
  const before = await drawing()
  await dialog().getByTitle('lasso', { exact: true }).click()
  await expect.poll(drawing).not.toBe(before)

  writeFileSync(stowage.path('large.png'), await page.screenshot())
  await stowage.press('Change the picture')
  await dialog().locator('input[type=file]').setInputFiles(stowage.path('large.png'))
  const width = () =>
    tile('Ilsa', 'Rope')
      .locator('img')
      .evaluate((image) => image.naturalWidth)
  await expect.poll(width).toBeGreaterThan(0)
  expect(await width()).toBeLessThanOrEqual(512)
  await stowage.press('Close the details')

  const [table] = await Promise.all([stowage.app.waitForEvent('window'), stowage.menu('tableWindow')])
  await expect(table.getByRole('region', { name: 'Ilsa' })).toContainText('Rope')
  await tile('Ilsa', 'Rope').press('2')
  await expect(card('Teo')).toContainText('Rope')
  await expect(table.getByRole('region', { name: 'Teo' })).toContainText('Rope')
  expect(await table.locator('body').innerHTML()).not.toContain('SECRET')
  const turn = JSON.stringify({ ticket: 0, name: 'turnWindow', input: {} })
  expect(JSON.parse(await table.evaluate((request) => window.stowage.call(request), turn))).toHaveProperty('failure')
})
