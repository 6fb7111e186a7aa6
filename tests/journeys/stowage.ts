import { AxeBuilder } from '@axe-core/playwright'
import { test as base, expect, type ElectronApplication, type Page } from '@playwright/test'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { launchApp } from '../support/electron'
import { answered, waitForAnswers } from './patience'

/** The real app, driven as a GM would drive it. Only the system's file dialogs are answered for them. */
class Stowage {
  app: ElectronApplication
  page: Page
  folder = mkdtempSync(join(tmpdir(), 'stowage-journey-'))
  errors: string[] = []

  async start(...args) {
    Object.assign(this, await launchApp(this.folder, args))
    this.page.on('pageerror', (error) => this.errors.push(String(error)))
    this.page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()))
    waitForAnswers(this.page)
    return this.page
  }

  /** Starts at 1280 × 720 on a campaign given as JSON fields. It is saved as Test.stowage in `folder`. */
  async startWith(fields) {
    const path = this.path('campaign.json')
    writeFileSync(path, JSON.stringify({ format: 'stowage-campaign', version: 1, name: 'Test', ...fields }))
    await this.start(path)
    await this.resize()
    await this.page.getByRole('navigation').waitFor()
    return this.page
  }

  async startWithSample() {
    await this.start()
    await this.resize()
    await this.page.getByRole('button', { name: /sample campaign/ }).click()
    await this.page.getByRole('navigation').waitFor()
    return this.page
  }

  resize = (width = 1280, height = 720) =>
    this.app.evaluate(
      ({ BrowserWindow }, size) => BrowserWindow.getAllWindows()[0].setContentSize(...size),
      [width, height],
    )

  path = (name) => join(this.folder, name)
  card = (name) => this.page.getByRole('region', { name, exact: true })
  tile = (holder, name) => this.card(holder).locator('[data-tile]').filter({ hasText: name }).first()
  lane = (name) =>
    this.page.getByRole('row').filter({ has: this.page.getByRole('rowheader').getByText(name, { exact: true }) })
  gearOn = (traveller, name) =>
    this.page
      .getByRole('complementary', { name: `On ${traveller}` })
      .locator('[data-tile]')
      .filter({ hasText: name })
      .last()
  anyoneCaught = () => this.page.getByRole('status').filter({ hasText: 'Anyone caught' }).getByRole('button').first()
  dialog = () => this.page.getByRole('dialog').last()
  details = () => this.page.getByRole('complementary', { name: 'Details' })
  said = () => this.page.getByRole('contentinfo').getByRole('status')
  press = (name) => this.page.getByRole('button', { name, exact: true }).last().click()
  go = (screen) => this.page.getByRole('navigation').getByRole('button', { name: screen }).click()

  async choose(holder, entry) {
    await this.press(`Actions for ${holder}`)
    await this.page.getByRole('menuitem', { name: entry }).click()
  }

  /** Picks from the Party screen's own menu. */
  async more(entry) {
    await this.press('More')
    await this.page.getByRole('menuitem', { name: entry }).click()
  }

  /** Clicks an entry of the application menu, by its name in shared/commands.ts. */
  async menu(id) {
    await answered(this.page)
    await this.app.evaluate(({ Menu }, id) => Menu.getApplicationMenu().getMenuItemById(id).click(), id)
  }

  answerSaveDialog = (filePath) =>
    this.app.evaluate(
      ({ dialog }, filePath) => void (dialog.showSaveDialog = async () => ({ canceled: false, filePath })),
      filePath,
    )

  answerOpenDialog = (...filePaths) =>
    this.app.evaluate(
      ({ dialog }, filePaths) => void (dialog.showOpenDialog = async () => ({ canceled: false, filePaths })),
      filePaths,
    )

  /** Picks something up and holds it over a target's heading, where no tile is in the way. */
  async hold(source, target, position = { x: 60, y: 12 }) {
    await source.waitFor()
    await source.hover({ position: { x: 10, y: 8 } })
    await this.page.mouse.down()
    const { x, y } = await target.boundingBox()
    await this.page.mouse.move(x + position.x + 4, y + position.y, { steps: 4 })
    await this.page.mouse.move(x + position.x, y + position.y, { steps: 2 })
  }

  async drag(source, target, position = undefined) {
    await this.hold(source, target, position)
    await this.page.mouse.up()
  }

  /** Nothing serious on the screen as it stands, in either theme. */
  async expectAccessible() {
    for (const colorScheme of ['dark', 'light']) {
      await this.page.emulateMedia({ colorScheme })
      const axe = new AxeBuilder({ page: this.page }).setLegacyMode(true).options({ resultTypes: ['violations'] })
      if (await this.page.locator('dialog[open]').count()) axe.include('dialog[open]')
      // The themes differ in nothing but their colours.
      const { violations } = await (
        colorScheme === 'dark' ? axe : axe.withRules(['color-contrast', 'link-in-text-block'])
      ).analyze()
      const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')
      expect(
        serious.flatMap(({ id, nodes }) =>
          nodes.map((node) => `${colorScheme} ${id}: ${node.html} ${node.failureSummary}`),
        ),
      ).toEqual([])
    }
  }
}

export const test = base.extend<{ stowage: Stowage }>({
  async stowage({}, use) {
    const stowage = new Stowage()
    await use(stowage)
    await stowage.app?.close()
    rmSync(stowage.folder, { recursive: true, force: true, maxRetries: 5 })
    expect(stowage.errors).toEqual([])
  },
})

export { expect }
