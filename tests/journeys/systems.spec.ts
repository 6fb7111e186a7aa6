import { existsSync } from 'node:fs'
import { ask } from '../support/electron'
import { expect, test } from './stowage'

test('without a Documents folder, as under a stale OneDrive, campaigns and dialogs start in the home folder', async ({
  stowage,
}) => {
  const page = await stowage.start()
  await stowage.app.evaluate(({ app, dialog }, home) => {
    process.env.HOME = process.env.USERPROFILE = home
    const getPath = app.getPath.bind(app)
    app.getPath = (name) => {
      if (name === 'documents') throw new Error("Failed to get 'documents' path")
      return getPath(name)
    }
    globalThis.startingPlaces = []
    dialog.showOpenDialog = dialog.showSaveDialog = async (_window, { defaultPath }) => {
      globalThis.startingPlaces.push(defaultPath)
      return { canceled: true, filePaths: [] }
    }
  }, stowage.path('home'))
  await page.reload()
  await page.getByRole('button', { name: /New campaign/ }).click()
  await stowage.dialog().getByLabel('Name', { exact: true }).fill('Run')
  await page.keyboard.press('Enter')
  await page.getByRole('navigation').waitFor()
  expect(existsSync(stowage.path('home/Stowage/Run.stowage'))).toBe(true)

  await ask(page, 'openCampaign', {})
  await ask(page, 'newCampaign', { name: 'Other', rules: {}, chooseFolder: true })
  await ask(page, 'chooseImportSources', 'files')
  await ask(page, 'exportSpreadsheet', { what: 'inventory' })
  expect(await stowage.app.evaluate(() => globalThis.startingPlaces)).toEqual(
    ['home/Stowage', 'home', 'home', 'home/Run inventory.xlsx'].map(stowage.path),
  )
})

test('a tile’s keys work on AZERTY and Cyrillic keyboards', async ({ stowage }) => {
  await stowage.startWith({ characters: [{ name: 'Teo' }, { name: 'Ilsa', items: [{ name: 'Rope' }] }] })
  await stowage.tile('Ilsa', 'Rope').dispatchEvent('keydown', { key: '&', code: 'Digit1' })
  await stowage.tile('Teo', 'Rope').dispatchEvent('keydown', { key: 'в', code: 'KeyD' })
  await expect(stowage.tile('On the ground', 'Rope')).toBeVisible()
})

test('a call that keeps the GM waiting shows that work goes on', async ({ stowage }) => {
  const page = await stowage.startWith({ characters: [{ name: 'Teo' }] })
  await stowage.app.evaluate(({ dialog }) => {
    dialog.showSaveDialog = () => new Promise((resolve) => (globalThis.cancel = () => resolve({ canceled: true })))
  })
  await stowage.menu('saveCopy')
  await expect.poll(() => stowage.app.evaluate(() => 'cancel' in globalThis)).toBe(true)
  await expect(page.getByRole('progressbar')).toBeVisible()
  await stowage.app.evaluate(() => globalThis.cancel())
  await expect(page.getByRole('progressbar')).toBeHidden()
})
