import { readFileSync } from 'node:fs'
import { expect, test } from './stowage'

const REAL_PARTY = JSON.parse(readFileSync('tests/cases/real-party.json', 'utf8'))

test('buying and selling without a shop go through the basket, and what is left of a purchase is reversed', async ({
  stowage,
}) => {
  const { card, tile, dialog } = stowage
  const page = await stowage.startWith({ ...REAL_PARTY, rules: { smallestCoin: 1 } })
  await tile('Brakka', 'Family totem').click()
  await stowage.menu('find')
  await dialog().getByRole('combobox').first().fill('4 lantern')
  await dialog()
    .getByRole('option', { name: /^Lantern ×4/ })
    .click({ modifiers: ['ControlOrMeta'] })
  await page.getByLabel('Price of one Lantern').fill('12.4')
  await expect(card('Basket')).toContainText('Total 50 cr')
  await stowage.press('Settle')
  await expect(card('Brakka')).toContainText('70 cr')

  await tile('Brakka', /^Lantern/).click({ button: 'right' })
  await page.getByRole('menuitem', { name: 'Sell…' }).click()
  await page.getByLabel('How many of Lantern').fill('1')
  await page.getByLabel('Or in all').fill('5')
  await expect(card('Basket')).toContainText('Brakka gets 5')
  await stowage.press('Settle')
  await expect(card('Brakka')).toContainText('75 cr')

  await stowage.go('Timeline')
  await stowage.press('Log')
  await page
    .getByRole('row', { name: /bought Lantern/ })
    .getByRole('button', { name: 'Reverse' })
    .click()
  await expect(page.getByRole('alert')).toContainText('Lantern ×3, with 37 credits')
  await page.getByRole('button', { name: 'Reverse the rest' }).click()
  await stowage.go('Party')
  await expect(card('Brakka')).toContainText('112 cr')
  await expect(tile('Brakka', /^Lantern/)).toHaveCount(0)
})

test('an export asks which board it is to have while a draft is open', async ({ stowage }) => {
  await stowage.startWith(REAL_PARTY)
  await stowage.menu('draft')
  await stowage.tile('Brakka', 'Family totem').press('Delete')
  await expect(stowage.tile('Brakka', 'Family totem')).toHaveCount(0)
  await stowage.answerSaveDialog(stowage.path('out.json'))
  await stowage.menu('exportJson')
  await stowage.press('Export')
  await expect(stowage.said()).toContainText('out.json')
  expect(readFileSync(stowage.path('out.json'), 'utf8')).toContain('Family totem')
  await stowage.menu('playerView')
  await expect(stowage.card('Brakka')).toContainText('In sight only')
})
