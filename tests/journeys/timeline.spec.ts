import { readFileSync } from 'node:fs'
import { expect, test } from './stowage'

test('three game sessions: the chart, a comparison, a loadout, a draft and a restore', async ({ stowage }) => {
  const { card, tile, dialog } = stowage
  const page = await stowage.startWith({
    characters: [
      {
        name: 'Ilsa',
        items: [
          { name: 'Carbine', encumbrance: 4 },
          { name: 'Stim', quantity: 3, consumable: true },
        ],
      },
      { name: 'Teo', items: [{ name: 'Tools', encumbrance: 4 }] },
    ],
    vehicles: [{ name: 'Ship', capacity: 20, items: [{ name: 'Gown', encumbrance: 1 }] }],
  })
  const click = (name) => page.getByRole('button', { name }).last().click()
  async function startSession(title) {
    await stowage.menu('nextSession')
    await dialog().getByLabel('Title').fill(title)
    await click(/^Start$/)
    await dialog().waitFor({ state: 'hidden' })
  }

  await stowage.more('Loadouts')
  await dialog().getByLabel('Save what is carried now as').fill('Assault')
  await click('Save')
  await expect(dialog()).toContainText('Assault for the whole party')
  await click('Done')

  await startSession('The gala')
  await stowage.drag(tile('Ilsa', 'Carbine'), card('Teo'))
  await expect(card('Teo')).toContainText('8 / 7')
  await stowage.drag(tile('Ship', 'Gown'), card('Ilsa'))
  await tile('Ilsa', 'Stim').click({ position: { x: 10, y: 8 } })
  await click('Use one Stim')
  await expect(tile('Ilsa', 'Stim ×2')).toBeVisible()

  await startSession('The raid')
  await stowage.more('Loadouts')
  await expect(dialog()).toContainText('Ilsa goes without Stim: missing')
  await click('Apply')
  await expect(tile('Ilsa', 'Carbine')).toBeVisible()
  await expect(tile('Ship', 'Gown')).toBeVisible()

  await stowage.more('draft')
  await stowage.drag(tile('Teo', 'Tools'), card('Ship'))
  await expect(card('Draft')).toContainText('1 change')
  await click('Discard')
  await expect(tile('Teo', 'Tools')).toBeVisible()

  await stowage.go('Timeline')
  await stowage.press('Log')
  await expect(card('Log')).toContainText('Moved Carbine from Ilsa to Teo.')
  await expect(card('Log')).not.toContainText('Tools')
  await stowage.press('Load')
  const cursor = page.getByRole('slider')
  for (const key of ['Home', 'ArrowRight', 'ArrowRight']) await cursor.press(key)
  await expect(cursor).toHaveAttribute('aria-valuetext', 'Game session 2, The party 8 / 14, Ilsa 0 / 7, Teo 8 / 7')
  await stowage.answerSaveDialog(stowage.path('loads.csv'))
  await click('Export CSV')
  await expect(page.getByRole('status')).toContainText('loads.csv')
  expect(readFileSync(stowage.path('loads.csv'), 'utf8')).toMatch(/2,The gala,.*,Teo,character,8,7,yes/)

  await click('Compare')
  await dialog().getByLabel('The end of', { exact: true }).selectOption({ label: '1' })
  await dialog().getByLabel('With the end of').selectOption({ label: '2: The gala' })
  await expect(card('Moved')).toContainText(/Carbine\s*Ilsa → Teo/)
  await expect(card('Used up')).toContainText(/Stim\s*Ilsa/)
  await page.keyboard.press('Escape')

  await click('2 The gala')
  await click('See that board')
  await expect(card('The past')).toContainText('read-only')
  await expect(card('Teo')).toContainText('8 / 7')
  await tile('Teo', 'Carbine').press('Delete')
  await click('Restore this board')
  await expect(page.getByRole('status')).toHaveText('Restored the board of game session 2.')
  await expect(page.getByRole('banner').first()).toContainText('Game session 3')
  await expect(tile('Teo', 'Carbine')).toBeVisible()
  await click(/^Undo/)
  await expect(tile('Ilsa', 'Carbine')).toBeVisible()
})
