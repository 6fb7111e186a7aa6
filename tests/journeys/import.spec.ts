import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import { character, dataSet, hyperdrive } from '../import/samples'
import { dropFiles } from './dropping'
import { expect, test } from './stowage'

const REAL = resolve('../shared/imports')

function write(stowage, files, folder = '.') {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(stowage.path(`${folder}/${name}`)), { recursive: true })
    writeFileSync(stowage.path(`${folder}/${name}`), content)
  }
}

const importButton = (stowage) => stowage.dialog().getByRole('button', { name: 'Import', exact: true })

test('a dropped character says what it needs, takes its data set, and is one step to undo', async ({ stowage }) => {
  const page = await stowage.startWith({})
  write(stowage, dataSet(), 'Data')
  write(stowage, character())
  await dropFiles(stowage, stowage.path('Odo.xml'))
  const dialog = stowage.dialog()
  await expect(dialog.getByRole('row', { name: /HAUL/ })).toContainText('Import the OggDude data set')
  await dropFiles(stowage, stowage.path('Data'))
  await expect(dialog.getByRole('status')).toContainText(/6 catalogue entries.*2 attachments/)
  await dialog.getByRole('button', { name: /^Skip/ }).click()
  await expect(dialog.getByRole('row', { name: /Second patch/ })).toContainText('duplicate')
  await stowage.expectAccessible()
  await importButton(stowage).click()
  await expect(stowage.card('Odo <Fenn>')).toContainText('Old Faithful')

  await dropFiles(stowage, stowage.path('Odo.xml'))
  await expect(dialog.getByRole('region', { name: 'Odo <Fenn>' })).toContainText(/All \d+ agree/)
  await page.keyboard.press('Escape')
  await expect(dialog).toBeHidden()
  await stowage.menu('undo')
  await expect(stowage.card('Odo <Fenn>')).toBeHidden()
})

test('the preview says what a character brings, and first of all who has no gear', async ({ stowage }) => {
  await stowage.startWith({})
  write(stowage, { 'wren.json': JSON.stringify(hyperdrive()) })
  await dropFiles(stowage, stowage.path('wren.json'), resolve('tests/import/faults/foundry-cyberpunk-money.json'))
  const dialog = stowage.dialog()
  await expect(dialog.getByRole('status')).toContainText(/^\s*No gear was found for Vex/)
  await expect(dialog.getByRole('row', { name: /^Add Long gun/ })).toContainText(
    'Fitted with Light stock (Encumbrance −2)',
  )
  await stowage.expectAccessible()
  await importButton(stowage).click()
  await expect(stowage.card('Wren')).toContainText('2 / 15')
})

test('a table that was taken for the wrong kind is put right in the preview', async ({ stowage }) => {
  await stowage.startWith({})
  write(stowage, { 'ours.csv': 'Item,Enc,Teo\nTent,4,2' })
  await dropFiles(stowage, stowage.path('ours.csv'))
  await expect(stowage.dialog().getByRole('status')).toContainText('1 catalogue entry')
  await stowage.dialog().getByLabel('Read as').selectOption('An inventory')
  await expect(stowage.dialog().getByRole('status')).toContainText('the gear of Teo')
  await importButton(stowage).click()
  await expect(stowage.card('Teo')).toContainText('8 / 7')
})

test('a party dropped on the welcome screen gets a new campaign', async ({ stowage }) => {
  const page = await stowage.start()
  await page.getByRole('button', { name: /sample campaign/ }).waitFor()
  write(stowage, { 'party.csv': 'Item;Qty;Enc;Owner\nTent;2;4;Teo' })
  await dropFiles(stowage, stowage.path('party.csv'))
  await stowage.dialog().getByRole('textbox').first().fill('Salt Road')
  await page.keyboard.press('Enter')
  await importButton(stowage).click()
  await expect(stowage.card('Teo')).toContainText('8 / 7')
})

test('a campaign JSON dropped on the welcome screen opens', async ({ stowage }) => {
  const page = await stowage.start()
  await page.getByRole('button', { name: /sample campaign/ }).waitFor()
  write(stowage, { 'party.json': readFileSync('tests/cases/real-party.json') })
  await dropFiles(stowage, stowage.path('party.json'))
  await expect(page).toHaveTitle('The Cinder Run – Stowage')
  await expect(stowage.card('Brakka')).toContainText('21 / 14')
})

test('pasted rows without a header are mapped, reviewed, handed out and exported', async ({ stowage }) => {
  const page = await stowage.startWith({ characters: [{ name: 'Teo' }, { name: 'Ilsa' }] })
  await stowage.menu('importGear')
  const dialog = stowage.dialog()
  await dialog.getByLabel('Or paste rows').fill('Zip rifle\t4\nZip suit\t04-Jun\n=Zip lamp\t1')
  await stowage.expectAccessible()
  await dialog.getByRole('button', { name: 'Read these rows' }).click()
  await expect(importButton(stowage)).toBeDisabled()
  await dialog.getByLabel('Read column 1 as').selectOption('Name')
  await expect(dialog.getByRole('status')).toContainText('3 catalogue entries')
  await dialog.getByLabel('Read column 2 as').selectOption('Encumbrance')
  await expect(dialog.getByRole('row', { name: /Zip suit/ })).toContainText(/04-Jun.*row\s2/)
  await importButton(stowage).click()

  const grid = page.getByRole('grid')
  const row = (name) => grid.getByRole('row', { name })
  await page.getByRole('searchbox', { name: 'Search' }).fill('zip')
  await expect(grid).toHaveAttribute('aria-rowcount', '4')
  await stowage.drag(row('Zip rifle'), stowage.card('Teo'))
  await expect(stowage.card('Teo')).toContainText('4 / 7')

  await row('Zip rifle').click()
  await page.keyboard.press('g')
  await dialog.getByRole('combobox', { name: 'To whom' }).fill('ilsa')
  await page.keyboard.press('Enter')
  await expect(stowage.card('Ilsa')).toContainText('4 / 7')

  await grid.press('ControlOrMeta+a')
  await expect(page.getByText('3 selected')).toBeVisible()
  await page.getByRole('spinbutton', { name: 'Encumbrance' }).fill('2')
  await page.keyboard.press('Enter')
  await expect(page.getByText('2 owned copies still have')).toBeVisible()
  await stowage.expectAccessible()
  await page.getByRole('button', { name: 'Update owned copies' }).click()
  await expect(stowage.card('Teo')).toContainText('2 / 7')
  await expect(row('Zip rifle')).toContainText('9?')
  await grid.press('c')
  await expect(grid).not.toContainText(/\w\?/)

  for (const name of ['out.csv', 'out.xlsx']) {
    await stowage.answerSaveDialog(stowage.path(name))
    await stowage.menu('exportCatalogue')
    await expect(page.getByText(`Saved ${stowage.path(name)}`)).toBeVisible()
  }
  expect(readFileSync(stowage.path('out.csv'), 'utf8')).toContain("'=Zip lamp")
  await dropFiles(stowage, stowage.path('out.xlsx'))
  await expect(dialog.getByRole('status')).toContainText('Nothing to add or update')
})

test('a long import shows progress and can be cancelled while it is read or applied', async ({ stowage }) => {
  const page = await stowage.startWith({})
  const rows = Array.from({ length: 90_000 }, (_, number) => `Crate ${number},3`)
  write(stowage, { 'long.csv': `Name,Enc\n${rows.join('\n')}` })
  await dropFiles(stowage, stowage.path('long.csv'))
  await expect(stowage.dialog().getByRole('progressbar')).toBeVisible()
  await stowage.dialog().getByRole('button', { name: 'Cancel' }).click()
  write(stowage, { 'shorter.csv': `Name,Enc\n${rows.slice(0, 30_000).join('\n')}` })
  await dropFiles(stowage, stowage.path('shorter.csv'))
  await importButton(stowage).click()
  await expect(stowage.dialog().getByRole('progressbar')).toHaveAttribute('value')
  await stowage.dialog().getByRole('button', { name: 'Cancel' }).click()
  await stowage.go('Catalogue')
  await page.getByRole('button', { name: 'New entry' }).click()
  await page.getByLabel('Show').selectOption('Imported and own')
  await expect(page.getByRole('grid')).toHaveAttribute('aria-rowcount', '2')
})

test('the real OggDude character stands on the board, and a template becomes a vehicle', async ({ stowage }) => {
  test.skip(!existsSync(REAL), `${REAL} is absent`)
  const page = await stowage.startWith({})
  const [file] = readdirSync(`${REAL}/oggdude-character`)
  await dropFiles(stowage, `${REAL}/oggdude-data/en`, `${REAL}/oggdude-character/${file}`)
  await importButton(stowage).click()
  const card = page.locator('[data-holder]').first()
  await expect(card).toContainText('Brawn 3')
  await expect(card.locator('[data-tile]').filter({ hasNotText: 'Under clothes' })).toHaveCount(8)
  await stowage.go('Catalogue')
  await page.getByRole('button', { name: 'Vehicle templates' }).click()
  await page.getByRole('searchbox', { name: 'Search' }).fill('yt 1300')
  await page
    .getByRole('button', { name: /^Add YT/ })
    .first()
    .click()
  await expect(page.getByRole('complementary')).toContainText('0 / 165')
  await stowage.expectAccessible()
})
