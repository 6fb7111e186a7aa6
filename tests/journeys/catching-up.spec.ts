import { readFileSync, writeFileSync } from 'node:fs'
import { dropFiles } from './dropping'
import { expect, test } from './stowage'

const PARTY = JSON.parse(readFileSync('tests/cases/real-party.json', 'utf8'))

const gearOf = (items) =>
  items.flatMap((item) => [...(item.container?.fixed ? [] : [item]), ...gearOf(item.contents ?? [])])

/** Saves a member's own spreadsheet: what they had at first, with some figures changed. */
function saveSheet(stowage, { name, purse = 0, items }, changes = {}) {
  const counts = { Credits: purse }
  for (const item of gearOf(items))
    if (!item.gmOnly) counts[item.name] = (counts[item.name] ?? 0) + (item.quantity ?? 1)
  const rows = Object.entries({ ...counts, ...changes }).filter(([, count]) => count > 0)
  const path = stowage.path(`${name}.csv`)
  writeFileSync(path, ['Owner,Item,Qty', ...rows.map(([item, count]) => `"${name}","${item}",${count}`)].join('\n'))
  return path
}

const copy = ({ app }, text) => app.evaluate(({ clipboard }, text) => clipboard.writeText(text), text)

test('five changed sheets are caught up in two clicks, and what is yet to write down is copied', async ({
  stowage,
}) => {
  const page = await stowage.startWith(PARTY)
  const [ilsa, ...others] = PARTY.characters.slice(0, 5)
  const dialog = stowage.dialog()
  const card = (name) => dialog.getByRole('region', { name, exact: true })
  // The message is copied well ahead, as a paste within milliseconds of a copy can reach the page with no text.
  await copy(stowage, 'earned 550, used a power cell, found a keycard')
  await dropFiles(stowage, ...[ilsa, ...others].map((member) => saveSheet(stowage, member)))
  await expect(dialog.getByRole('status')).toContainText('5 sheets')
  await stowage.press('Mark as read')
  await expect(dialog).toBeHidden()

  await stowage.card(ilsa.name).hover()
  await page.keyboard.press('ControlOrMeta+v')
  await stowage.press('Apply 3 changes')
  await expect(dialog).toBeHidden()
  saveSheet(stowage, ilsa, { Credits: 1140, Electrobinoculars: 0 })
  for (const member of others) saveSheet(stowage, member, { Crowbar: 1 })

  await stowage.more('Start the next game session')
  await expect(dialog.getByRole('status')).toContainText(/Ilsa Varn.csv.* have changed/)
  await stowage.press('Start')
  await expect(dialog).toBeHidden()

  await page.getByRole('button', { name: /^Catch up/ }).click()
  await expect(dialog.getByRole('status')).toContainText('5 sheets. 1 to decide')
  await expect(card(ilsa.name).getByRole('button', { name: 'Both changes 1,690' })).toBeVisible()
  await expect(card(ilsa.name)).toContainText('Load 9 → at least 8 / 8')
  await stowage.expectAccessible()
  await stowage.press('Apply 6 changes')
  await expect(stowage.card(ilsa.name)).toContainText('8 / 8')
  await expect(stowage.card(ilsa.name)).toContainText('1,140')
  for (const { name } of others) await expect(stowage.tile(name, 'Crowbar')).toBeVisible()

  await stowage.press('Catch up')
  await expect(dialog).toContainText('No sheet has changed')
  await card(ilsa.name)
    .getByRole('button', { name: /^Copy 2 lines/ })
    .click()
  await expect(card(ilsa.name)).toContainText('Copied')
  expect(await stowage.app.evaluate(({ clipboard }) => clipboard.readText())).toMatch(
    /Spare power cell: 3 → 2\n- New: Keycard/,
  )
  await page.keyboard.press('Escape')
  await stowage.menu('undo')
  await expect(stowage.card(ilsa.name)).toContainText('1,320')
  await expect(page.getByRole('button', { name: /^Catch up/ })).toContainText('5 changed')
})

test('a message is applied in three clicks, and can be edited and put right', async ({ stowage }) => {
  await stowage.startWith(JSON.parse(readFileSync('tests/cases/messages-campaign.json', 'utf8')))
  const dialog = stowage.dialog()
  const row = (name) => dialog.getByRole('group', { name })
  await copy(stowage, 'Kessler 44 w/ 3 clips, armor jacket, mono-knife in boot, 430eb')
  await stowage.choose('Razor', 'Paste their message')
  await stowage.press('Apply 5 changes')
  await expect(stowage.tile('Razor', 'Kessler K-44')).toBeVisible()
  await expect(stowage.card('Razor')).toContainText('430')

  await copy(stowage, 'bought 2 frags for 100')
  await stowage.choose('Silk Okoye', 'Paste their message')
  await dialog
    .getByRole('textbox', { name: 'Message' })
    .fill('bought 2 frags for 100, gave the tool kit to Kettle, used 3 rations. also got a squawker and a grenade')
  await expect(dialog.locator('mark')).toHaveCount(5)
  await stowage.expectAccessible()
  await row('Ration pack').getByRole('checkbox').uncheck()
  await row('“grenade”').getByRole('button', { name: 'Stun grenade' }).click()
  await row('“squawker”').getByRole('button', { name: 'Search…' }).click()
  await dialog.locator('input[role=combobox]').fill('comlink')
  await dialog.getByRole('option').first().click()
  await expect(row('Comlink')).toBeVisible()
  await stowage.press('Apply 4 changes')
  await expect(stowage.tile('R9-Kettle', 'Tool kit')).toBeVisible()
  for (const name of ['Comlink', 'Stun grenade']) await expect(stowage.tile('Silk Okoye', name)).toBeVisible()
  await expect(stowage.tile('Silk Okoye', 'Ration pack')).toContainText('10')
  await expect(stowage.card('Silk Okoye')).toContainText('900')
})

test('the payments that a sheet lacks are ticked by name', async ({ stowage }) => {
  const page = await stowage.startWith(PARTY)
  const [ilsa] = PARTY.characters
  const dialog = stowage.dialog()
  await dropFiles(stowage, saveSheet(stowage, ilsa))
  await stowage.press('Mark as read')
  for (const text of ['earned 400', 'paid 35 for the dock']) {
    await expect(dialog).toBeHidden()
    await stowage.press('Catch up')
    await stowage.press('Paste a message')
    await dialog.getByRole('textbox').fill(`${ilsa.name}: ${text}`)
    await stowage.press('Apply 1 change')
  }
  await expect(stowage.card(ilsa.name)).toContainText('1,135')

  // She has written down the fee but not the dock, and has spent 12 on a meal.
  await dropFiles(stowage, saveSheet(stowage, ilsa, { Credits: 1158 }))
  await dialog.getByRole('checkbox', { name: /−35.*the dock/ }).check()
  await expect(dialog).toContainText('So they have spent 12')
  await expect(page.getByRole('button', { name: 'With what it lacks 1,123', pressed: true })).toBeVisible()
  await stowage.press('Apply 1 change')
  await expect(stowage.card(ilsa.name)).toContainText('1,123')
})
