import { spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { copyFileSync, readFileSync, renameSync, rmSync, truncateSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { ask } from '../support/electron'
import { expect, test } from './stowage'

const CAMPAIGN = {
  characters: [{ name: 'Ilsa', items: [{ name: 'Stim', quantity: 3, consumable: true }] }],
  vehicles: [{ name: 'Ship', capacity: 9 }],
}

test('the page is shut in: no Node, network, navigation, windows or permissions, and every call is checked', async ({
  stowage,
}) => {
  const page = await stowage.startWith(CAMPAIGN)
  const requests = []
  const server = createServer((request, response) => (requests.push(request.url), response.end())).listen(
    0,
    '127.0.0.1',
  )
  await once(server, 'listening')
  const url = `http://127.0.0.1:${server.address().port}/`

  const outcome = await page.evaluate(async (url) => {
    document.head.append(Object.assign(document.createElement('script'), { textContent: 'window.injected = true' }))
    return {
      node: [typeof require, typeof process],
      fetched: await fetch(url).then(
        () => true,
        () => false,
      ),
      opened: window.open(url) !== null,
      notifications: await Notification.requestPermission(),
      injected: 'injected' in window,
    }
  }, url)
  expect(outcome).toEqual({
    node: ['undefined', 'undefined'],
    fetched: false,
    opened: false,
    notifications: 'denied',
    injected: false,
  })
  expect(stowage.errors.splice(0).join()).toContain('Content Security Policy')

  expect((await ask(page, 'useUp', { id: 7 })).failure.message).toBe('id: must be text')
  expect((await ask(page, 'constructor')).failure.message).toContain('no operation')
  const stranger = await stowage.app.evaluate(async ({ app, BrowserWindow }) => {
    const other = new BrowserWindow({
      show: false,
      webPreferences: { preload: `${app.getAppPath()}/out/preload/index.cjs` },
    })
    await other.loadURL('about:blank')
    const answer = await other.webContents.executeJavaScript(
      `stowage.call('{"ticket":1,"name":"undo","input":null}').catch(String)`,
    )
    other.destroy()
    return answer
  })
  expect(stranger).toContain('not a call from the Stowage page')

  const afterNavigating = await stowage.app.evaluate(async ({ BrowserWindow }, url) => {
    const { webContents } = BrowserWindow.getAllWindows()[0]
    const attempt = new Promise((resolve) =>
      webContents.once('will-frame-navigate', (event) => resolve(event.defaultPrevented)),
    )
    await webContents.executeJavaScript(`location.href = '${url}'`)
    return [
      await attempt,
      webContents.getLastWebPreferences().sandbox,
      webContents.getLastWebPreferences().contextIsolation,
    ]
  }, url)
  expect([afterNavigating, requests]).toEqual([[true, true, true], []])
  server.close()
})

test('nothing is lost to the command line, a second instance, a moved file, damage or a crash', async ({ stowage }) => {
  let page = await stowage.startWith(CAMPAIGN)
  const path = stowage.path('Test.stowage')
  const useStim = () => stowage.tile('Ilsa', 'Stim').press('u')

  writeFileSync(
    stowage.path('more.json'),
    JSON.stringify({ format: 'stowage-campaign', version: 1, name: 'More', characters: [{ name: 'Teo' }] }),
  )
  expect(
    spawnSync(process.execPath, ['out/main/cli.js', 'import', stowage.path('more.json'), '--into', path]).status,
  ).toBe(0)
  await expect(stowage.card('Teo')).toBeVisible()

  const program = await stowage.app.evaluate(() => process.execPath)
  const second = spawnSync(program, ['.', '--no-sandbox', `--user-data-dir=${stowage.path('profile')}`], {
    encoding: 'utf8',
    timeout: 60_000,
  })
  expect(second.stderr).toContain('Stowage is running already')

  // Windows lets nobody move an open file.
  if (process.platform !== 'win32') {
    renameSync(path, `${path}.away`)
    await expect(page.getByRole('button', { name: 'Continue in a copy' })).toBeVisible()
    await useStim()
    await expect(page.getByRole('alert').last()).toContainText('was moved or deleted')
    await expect(stowage.tile('Ilsa', 'Stim ×3')).toBeVisible()
    renameSync(`${path}.away`, path)
    await expect(page.getByRole('button', { name: 'Continue in a copy' })).toBeHidden()
  }
  await useStim()
  await expect(stowage.tile('Ilsa', 'Stim ×2')).toBeVisible()
  await stowage.app.close()

  truncateSync(path, 30_000)
  const damaged = readFileSync(path)
  page = await stowage.start()
  await expect(page.getByRole('alert')).toContainText('Test.stowage: the file is cut short')
  expect(readFileSync(path).equals(damaged)).toBe(true)
  await page.getByRole('button', { name: /Restore the backup of/ }).click()
  await expect(stowage.tile('Ilsa', 'Stim ×2')).toBeVisible()

  await stowage.go('Prep')
  await expect(page.getByRole('button', { name: 'Add a shop' })).toBeVisible()
  await stowage.app.evaluate(async ({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0]
    const reloaded = new Promise((resolve) => webContents.once('did-finish-load', resolve))
    process.kill(webContents.getOSProcessId(), 'SIGKILL')
    await reloaded
  })
  // Playwright lets go of a page that has crashed, so the main process looks instead.
  const currentScreen = () =>
    stowage.app.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].webContents.executeJavaScript(
        "document.querySelector('[aria-current]')?.textContent.trim()",
      ),
    )
  await expect.poll(currentScreen).toBe('Prep')
})

test('an older copy synced over the file, or a file cut short or deleted, costs no work', async ({ stowage }) => {
  let page = await stowage.startWith(CAMPAIGN)
  const path = stowage.path('Test.stowage')
  const useStim = () => stowage.tile('Ilsa', 'Stim').press('u')
  copyFileSync(path, stowage.path('older'))
  await useStim()
  await expect(stowage.tile('Ilsa', 'Stim ×2')).toBeVisible()
  copyFileSync(stowage.path('older'), path)
  await expect(page.getByRole('alert')).toContainText('lacks changes that were saved on this computer')
  await page.getByRole('button', { name: 'Go back to this computer’s version' }).click()
  await expect(stowage.tile('Ilsa', 'Stim ×2')).toBeVisible()

  await useStim()
  await expect(stowage.tile('Ilsa', /Stim(?! ×)/)).toBeVisible()
  truncateSync(path, 30_000)
  await page.getByRole('button', { name: /Restore the backup of/ }).click()
  await expect(page.getByRole('alert')).toBeHidden()
  await stowage.app.close()

  rmSync(path)
  page = await stowage.start()
  await page.getByRole('button', { name: /Restore the backup of/ }).click()
  await expect(stowage.tile('Ilsa', /Stim(?! ×)/)).toBeVisible()

  await stowage.answerSaveDialog(path)
  await stowage.menu('exportJson')
  await expect(page.getByRole('alert')).toContainText('would overwrite a campaign')
  await stowage.menu('backups')
  await stowage
    .dialog()
    .getByRole('row', { name: /Before a restore/ })
    .last()
    .getByRole('button', { name: 'Open a copy' })
    .click()
  await expect(stowage.tile('Ilsa', 'Stim ×3')).toBeVisible()
})

test('turning the window round leaves nothing of the GM’s in it, and the page cannot ask for more', async ({
  stowage,
}) => {
  const page = await stowage.startWith({
    characters: [{ id: 'ilsa', name: 'Ilsa', notes: 'A spy', items: [{ name: 'Crowbar' }] }],
  })
  await stowage.tile('Ilsa', 'Crowbar').click({ button: 'right' })
  await page.getByRole('menuitem', { name: 'Hide from players' }).click()
  const undoLabel = () => stowage.app.evaluate(({ Menu }) => Menu.getApplicationMenu().getMenuItemById('undo').label)
  await expect.poll(undoLabel).toContain('Crowbar')
  await page.getByRole('button', { name: 'Actions for Ilsa' }).click()
  await stowage.menu('playerView')
  await expect(stowage.card('Ilsa')).toContainText('In sight only')
  await expect(page.getByRole('menu')).toBeHidden()
  expect([await undoLabel(), await page.locator('body').innerHTML()]).toEqual([
    'Undo',
    expect.not.stringContaining('Crowbar'),
  ])
  for (const name of ['inspectHolder', 'exportJson', 'sessionDetails', 'loadouts'])
    expect((await ask(page, name, { id: 'ilsa' })).failure.message).toContain('for the GM')
})

test('a number is read with either decimal mark, undo waits behind an editor, and a whole stack is sold', async ({
  stowage,
}) => {
  const page = await stowage.startWith({ characters: [{ name: 'Ilsa', items: [{ name: 'Stim', quantity: 3 }] }] })
  await stowage.tile('Ilsa', 'Stim').dblclick()
  await stowage.details().getByLabel('Price').fill('2,4')
  await page.keyboard.press('Enter')
  await expect(stowage.said()).toContainText('Stim')
  await stowage.tile('Ilsa', 'Stim').press('o')
  await stowage.dialog().getByRole('button', { name: 'Cancel' }).focus()
  await page.keyboard.press('ControlOrMeta+z')
  await stowage.press('Cancel')
  await stowage.tile('Ilsa', 'Stim').click({ button: 'right' })
  await page.getByRole('menuitem', { name: 'Sell' }).click()
  await stowage.press('50%')
  await stowage.press('Settle')
  await expect(page.getByRole('contentinfo').first()).toContainText('Ilsa sold Stim ×3; Ilsa got 3.60 credits')
})
