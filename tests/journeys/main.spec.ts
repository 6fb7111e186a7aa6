import { pagesOf } from '../support/pdf'
import { expect, test } from './stowage'

const AWKWARD_NAME = '<img src=x onerror=alert(1)>'

async function addGear({ page, dialog }, words) {
  await page.keyboard.press('ControlOrMeta+k')
  await expect(page.getByRole('combobox', { name: 'Gear' })).toBeFocused()
  await page.keyboard.type(`${words}\n`)
  await expect(dialog()).toBeHidden()
}

async function fillDialog({ page, dialog }, name) {
  await expect(dialog().getByLabel('Name', { exact: true })).toBeFocused()
  await page.keyboard.type(`${name}\n`)
  await expect(dialog()).toBeHidden()
}

test('a GM builds a party, overloads someone, undoes it, finds it all again after quitting, and prints it', async ({
  stowage,
}) => {
  const { card, tile } = stowage
  let page = await stowage.start()
  await page.getByRole('button', { name: /New campaign/ }).click()
  await fillDialog(stowage, 'The Cinder Run')

  for (const name of ['Teo', 'Ilsa']) {
    await page.getByRole('button', { name: 'New character' }).click()
    await fillDialog(stowage, name)
    await addGear(stowage, name === 'Teo' ? 'tool kit' : 'assault rifle')
  }
  await addGear(stowage, '3 stim')
  await addGear(stowage, 'rope')
  await page.getByRole('button', { name: 'New vehicle' }).click()
  await fillDialog(stowage, 'The Long Odds')
  await page.getByRole('button', { name: 'Actions for The Long Odds' }).click()
  await page.getByRole('menuitem', { name: 'New smuggling panel' }).click()
  await fillDialog(stowage, 'Galley')

  await stowage.hold(tile('Ilsa', 'Assault rifle'), card('Teo'))
  await expect(page.getByRole('tooltip').locator('p')).toHaveText([
    '4 → 8 / 7 · Encumbered: 1 setback die',
    'Ilsa: 5 → 1 / 7 · Unhindered',
  ])
  await expect(card('The Long Odds')).toContainText('0 → 4 / 100')
  await page.mouse.up()
  await expect(tile('Teo', 'Assault rifle')).toBeVisible()
  await stowage.drag(tile('Ilsa', 'Rope'), card('Teo'))
  await expect(card('Teo')).toContainText('2 setback · no free manoeuvre')
  await expect(page.getByRole('banner').first()).toContainText('Party carries 9 of 14')

  await card('Teo').getByRole('button', { name: '9 / 7' }).click()
  await expect(page.getByRole('dialog', { name: 'Why 9 / 7: Teo' })).toContainText(
    /Tool kit\s*4.*Rope\s*1\s*Load\s*9.*Threshold\s*7/s,
  )
  await page.keyboard.press('Escape')

  const undoLabel = () => stowage.app.evaluate(({ Menu }) => Menu.getApplicationMenu().getMenuItemById('undo').label)
  await expect.poll(undoLabel).toBe('Undo Move Rope to Teo')
  await stowage.menu('undo')
  await expect(card('Teo')).toContainText('8 / 7')
  await stowage.drag(tile('Ilsa', 'Stim ×3'), page.getByRole('group', { name: 'Galley' }))
  await expect(page.getByRole('group', { name: 'Galley' })).toContainText('Stim Ilsa’s ×3')

  await tile('Ilsa', 'Rope').dblclick()
  await stowage.details().getByLabel('Name', { exact: true }).fill(AWKWARD_NAME)
  await page.keyboard.press('Enter')
  await expect(tile('Ilsa', AWKWARD_NAME)).toBeVisible()
  await stowage.resize(1010, 660)
  await expect.poll(() => page.evaluate(() => innerWidth)).toBe(1010)
  await stowage.app.close()

  page = await stowage.start()
  await expect(card('Teo')).toContainText('8 / 7')
  await expect(tile('Ilsa', AWKWARD_NAME)).toBeVisible()
  await expect(page.getByRole('button', { name: `Undo Rename Rope to ${AWKWARD_NAME}` })).toBeEnabled()

  await stowage.go('Sheets')
  await expect(card('Preview')).toContainText('Page 1 of 3')
  expect(await page.evaluate(() => [innerWidth, document.images.length])).toEqual([1010, 0])
  await stowage.answerSaveDialog(stowage.path('party.pdf'))
  await page.getByRole('button', { name: 'Save as PDF' }).click()
  await expect(page.getByRole('status')).toContainText('party.pdf')
  const [teo, ilsa, ship, ...rest] = await pagesOf(stowage.path('party.pdf'))
  expect(teo).toMatch(/Teo.*8 \/ 7.*Encumbered: 1 setback die/)
  expect(teo).toMatch(/Assault rifle.{0,30}Ilsa.s/)
  expect(ilsa).toContain(AWKWARD_NAME)
  expect([ship, rest]).toEqual([expect.stringMatching(/The Long Odds.*Galley 0 \/ 10 Stim ×3 Ilsa.s/), []])
})

test('the same is done by keyboard alone, and each move is announced', async ({ stowage }) => {
  const { card, tile, dialog } = stowage
  const page = await stowage.start()
  const { keyboard } = page
  const said = page.getByRole('contentinfo').getByRole('status')
  async function tabTo(target) {
    await target.waitFor()
    for (
      let stops = 0;
      stops < 60 && !(await target.evaluate((element) => element === document.activeElement));
      stops++
    )
      await keyboard.press('Tab')
    await expect(target).toBeFocused()
  }
  async function pressOn(target) {
    await tabTo(target)
    await keyboard.press('Enter')
  }

  await pressOn(page.getByRole('button', { name: /New campaign/ }))
  await fillDialog(stowage, 'Keys')
  for (const name of ['Teo', 'Ilsa']) {
    await keyboard.press('ControlOrMeta+Shift+N')
    await fillDialog(stowage, name)
  }
  for (const words of ['assault rifle', 'tool kit', '4 stim', 'backpack']) await addGear(stowage, words)
  await pressOn(page.getByRole('button', { name: 'New vehicle' }))
  await fillDialog(stowage, 'Ship')
  await pressOn(page.getByRole('button', { name: 'Actions for Ship' }))
  await expect(page.getByRole('menuitem').first()).toBeFocused()
  for (const key of ['End', 'Home', 'ArrowDown', 'ArrowDown', 'ArrowDown', 'Enter']) await keyboard.press(key)
  await fillDialog(stowage, 'Galley')

  await tabTo(tile('Ilsa', 'Assault rifle'))
  await keyboard.press('Alt+ArrowRight')
  await expect(card('Ilsa').locator('[data-tile]').first()).toContainText('Tool kit')
  await keyboard.press('Shift+ArrowLeft')
  await keyboard.press('1')
  await expect(said).toHaveText('Moved Assault rifle and Tool kit from Ilsa to Teo.')
  await expect(card('Teo')).toContainText('1 setback')
  await keyboard.press('ControlOrMeta+z')
  await expect(said).toHaveText('Undone: Move Assault rifle and Tool kit to Teo.')

  await tabTo(tile('Ilsa', 'Tool kit'))
  for (const key of ['ArrowRight', 'ArrowRight', 's']) await keyboard.press(key)
  await expect(dialog().getByRole('spinbutton')).toBeFocused()
  await keyboard.type('1\n')
  await expect(tile('Ilsa', 'Stim ×3')).toBeFocused()
  await keyboard.press('j')
  await expect(tile('Ilsa', 'Stim ×4')).toBeFocused()
  await keyboard.press('m')
  await expect(dialog().getByRole('option', { name: /Galley/ })).toContainText('0 / 10')
  await keyboard.type('gall\n')
  await expect(said).toHaveText('Moved Stim ×4 from Ilsa to Galley.')

  await keyboard.press('ControlOrMeta+k')
  await expect(dialog().getByRole('combobox', { name: 'Gear' })).toBeFocused()
  await keyboard.type('who has the backpack?\n')
  await expect(tile('Ilsa', 'Backpack')).toBeFocused()
  await keyboard.press('w')
  await expect(card('Ilsa')).toContainText('8 / 11')
  await keyboard.press('d')
  await expect(tile('On the ground', 'Backpack')).toBeVisible()
  await expect(card('Ilsa')).toContainText('8 / 7')

  await keyboard.press('ControlOrMeta+6')
  await expect(card('Preview')).toContainText('Page 1 of 3')
  await stowage.answerSaveDialog(stowage.path('party.pdf'))
  await pressOn(page.getByRole('button', { name: 'Save as PDF' }))
  await expect(said).toContainText('party.pdf')
})
