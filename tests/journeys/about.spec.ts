import { readFileSync } from 'node:fs'
import { expect, test } from './stowage'

const versionOf = (folder) => JSON.parse(readFileSync(`${folder}/package.json`, 'utf8')).version

test('About gives the version, the licence, and the credits of what ships and nothing else', async ({ stowage }) => {
  const page = await stowage.start()
  await page.getByRole('button', { name: /sample campaign/ }).waitFor()
  await stowage.menu('about')
  const dialog = stowage.dialog()
  await expect(dialog.getByRole('heading', { name: `Stowage ${versionOf('.')}` })).toBeVisible()

  const credited = {
    'Stowage is free software': 'Copyright (c) 2026 The Stowage authors',
    [`zod ${versionOf('node_modules/zod')}`]: 'Colin McDonnell',
    'better-sqlite3': 'Joshua Wise',
    '@fontsource-variable/inter': 'SIL OPEN FONT LICENSE',
    lucide: 'Lucide Icons and Contributors',
    'game-icons': 'Delapouite',
    electron: 'Electron contributors',
  }
  for (const [name, words] of Object.entries(credited)) {
    await dialog.locator('summary', { hasText: name }).press('Enter')
    await expect(dialog.locator('details[open]')).toContainText(words)
  }
  await expect(dialog.locator('summary', { hasText: /eslint|vitest|playwright/ })).toHaveCount(0)
  await stowage.expectAccessible()
})
