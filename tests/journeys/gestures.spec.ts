import { ask } from '../support/electron'
import { expect, test } from './stowage'

const PARTY = {
  characters: [
    {
      id: 'ilsa',
      name: 'Ilsa',
      purse: 500,
      items: [
        { name: 'Ration', quantity: 9, consumable: true },
        { name: 'Rope', encumbrance: 1 },
        { name: 'Lamp', encumbrance: 1 },
        { name: 'Coat', state: 'worn', container: { concealment: 3 }, contents: [{ name: 'Pistol', bulk: 4 }] },
      ],
    },
    { name: 'Teo' },
  ],
}

/** Returns a function that lists the sentences logged since it was last called, oldest first. */
async function watchLog(page) {
  const log = async () => (await ask(page, 'changeLog', {})).value.map(({ sentence }) => sentence).reverse()
  let seen = (await log()).length
  return async () => {
    const all = await log()
    const fresh = all.slice(seen)
    seen = all.length
    return fresh
  }
}

/** Double-clicks as slowly as a hand does, so that the first click has done its work before the second lands. */
async function doubleClick(page, control) {
  await control.click()
  await page.waitForTimeout(200)
  await page.mouse.down({ clickCount: 2 })
  await page.mouse.up({ clickCount: 2 })
  await page.waitForTimeout(100)
}

test('a click on a search result acts once, and a double click does not reach what lay under the dialog', async ({
  stowage,
}) => {
  const page = await stowage.startWith(PARTY)
  const logged = await watchLog(page)
  await stowage.menu('find')
  await page.getByRole('combobox', { name: 'Gear' }).fill('3 stim')
  await page.getByRole('option', { name: /^Stim ×3/ }).click()
  await expect(stowage.tile('Ilsa', 'Stim')).toContainText('×3')
  expect(await logged()).toHaveLength(1)

  await stowage.tile('Ilsa', 'Rope').click()
  await stowage.press('Actions…')
  await page.getByRole('menuitem', { name: 'Move to…' }).click()
  await doubleClick(page, page.getByRole('option', { name: /^Teo/ }))
  expect(await logged()).toEqual(['Moved Rope from Ilsa to Teo.'])
  await expect(stowage.details()).toBeHidden()
})

test('a double click on Reverse acts once, and Undo and Use one can be pressed twice', async ({ stowage }) => {
  const page = await stowage.startWith(PARTY)
  const logged = await watchLog(page)
  await doubleClick(page, page.getByRole('button', { name: 'Use one Ration' }))
  await expect(stowage.tile('Ilsa', 'Ration')).toContainText('×7')
  await doubleClick(page, page.getByRole('button', { name: /^Undo/ }))
  await expect(stowage.tile('Ilsa', 'Ration')).toContainText('×9')

  for (const name of ['Rope', 'Lamp']) {
    await stowage.tile('Ilsa', name).press('2')
    await stowage.tile('Teo', name).waitFor()
  }
  await stowage.go('Timeline')
  await stowage.press('Log')
  await logged()
  await doubleClick(page, page.getByRole('button', { name: 'Reverse' }).first())
  expect(await logged()).toEqual([expect.stringContaining('Lamp')])
})

test('a double click on Repay pays what was typed, and not the rest as well', async ({ stowage }) => {
  const page = await stowage.startWithSample()
  await stowage.menu('money')
  const debt = page.getByRole('group', { name: /owes Madame Orsolo/ })
  await debt.getByLabel('How much of it').fill('30')
  await doubleClick(page, debt.getByRole('button', { name: 'Repay' }))
  await expect(debt).toContainText('1,470')
})

test('a holder that is put off, and a checkpoint that is made in prep, each take one change', async ({ stowage }) => {
  const page = await stowage.startWith({
    ...PARTY,
    preps: [{ id: 'next' }],
    stashes: [{ name: 'Hoard', prep: 'next' }],
  })
  const logged = await watchLog(page)
  await stowage.go('Prep')
  await stowage.press('Add a checkpoint')
  await page.getByRole('menuitem', { name: /Club door/ }).click()
  await expect(stowage.card('Club door')).toBeVisible()
  expect(await logged()).toHaveLength(1)
  await stowage.choose('Hoard', 'Put off')
  await expect(stowage.card('Hoard')).toBeHidden()
  expect(await logged()).toHaveLength(1)
  await page.getByRole('group', { name: 'Prepared game sessions' }).getByRole('button').last().click()
  await expect(stowage.card('Hoard')).toBeVisible()
})

test('"Force it" in a dialog finishes the whole action', async ({ stowage }) => {
  const page = await stowage.startWith({ ...PARTY, vehicles: [{ name: 'Cart', capacity: 0 }] })
  await stowage.tile('Ilsa', 'Rope').press('m')
  await page.getByRole('option', { name: /^Cart/ }).click()
  await expect(stowage.dialog().getByRole('alert')).toContainText('Cart has no room')
  await stowage.press('Force it')
  await expect(stowage.tile('Cart', 'Rope')).toBeFocused()
})

test('the Hits of a Stealth roll are spent without Best split being pressed', async ({ stowage }) => {
  const page = await stowage.startWith(PARTY)
  await expect(page.getByRole('group', { name: 'Coat' })).toContainText('Shows')
  await stowage.choose('Ilsa', 'Arrange hidden gear')
  await page.getByLabel('Hits on Stealth').pressSequentially('2\n')
  await expect(stowage.said()).toContainText('with 2 points')
  await expect(page.getByRole('group', { name: 'Coat' })).toContainText('Hidden')
})

test('the basket outlasts Escape on its pop-over, the player view and another shop', async ({ stowage }) => {
  const page = await stowage.startWith({
    ...PARTY,
    stashes: ['Fence', 'Grocer'].map((name) => ({ name, shop: {}, items: [{ name: `${name}’s key`, price: 30 }] })),
  })
  await stowage.press('Widen')
  await stowage.tile('Fence', 'key').press('1')
  await stowage.card('Basket').getByTitle('The basket’s total').click()
  await expect(stowage.dialog()).toContainText('To pay')
  await page.keyboard.press('Escape')
  await expect(page.getByRole('dialog')).toHaveCount(0)
  await stowage.tile('Grocer', 'key').press('1')
  await expect(page.getByRole('alert')).toContainText('basket at Fence')
  await stowage.menu('playerView')
  await expect(stowage.card('Basket')).toBeHidden()
  await stowage.press('Back to the GM’s view')
  await expect(stowage.card('Basket')).toContainText('Fence’s key')
})

test('the ticks on Sheets outlast a change of whom they are for', async ({ stowage }) => {
  const page = await stowage.startWith({ ...PARTY, stashes: [{ name: 'Fence', shop: {} }] })
  const ticked = page.locator('label:has(:checked)')
  const printFor = (label) => page.getByLabel('For', { exact: true }).selectOption({ label })
  await stowage.go('Sheets')
  await page.getByLabel('Item cards').check()
  const chosen = await ticked.allInnerTexts()
  await printFor('Teo')
  await expect(ticked).toHaveText(chosen)
  await printFor('Fence')
  await expect(page.getByLabel('Price list')).toBeChecked()
  await expect(ticked).toHaveCount(chosen.length + 1)
  await printFor('Ilsa')
  await expect(ticked).toHaveText(chosen)
})

test('typing in the inspector is saved before the player view, and its refusal waits for the GM', async ({
  stowage,
}) => {
  const page = await stowage.startWith(PARTY)
  await stowage.tile('Ilsa', 'Rope').dblclick()
  await stowage.details().getByLabel('Name', { exact: true }).fill('Silk rope')
  await page.keyboard.press('ControlOrMeta+Shift+P')
  await expect(stowage.card('Player view')).toBeVisible()
  await stowage.tile('Ilsa', 'Silk rope').waitFor()
  await stowage.press('Back to the GM’s view')

  await stowage.tile('Ilsa', 'Lamp').dblclick()
  await stowage.details().getByLabel('Bulk', { exact: true }).fill('-1')
  await page.keyboard.press('ControlOrMeta+Shift+P')
  await stowage.card('Player view').waitFor()
  await stowage.tile('Ilsa', 'Lamp').waitFor()
  await expect(page.getByRole('alert')).toHaveCount(0)
  await stowage.press('Back to the GM’s view')
  await expect(page.getByRole('alert')).toContainText('That edit was not saved. Bulk must be')
})

test('H shows an item’s whole story in the inspector, and follows a part that left', async ({ stowage }) => {
  const page = await stowage.startWith(PARTY)
  await stowage.tile('Ilsa', 'Ration').press('m')
  await page.getByLabel('How many of 9').fill('4')
  await page.getByRole('option', { name: /^Teo/ }).click()
  await stowage.tile('Teo', 'Ration').waitFor()
  await stowage.tile('Ilsa', 'Ration').press('h')
  const story = page.getByRole('group', { name: 'Its story' })
  await expect(story).toContainText('Then with Ilsa ×5')
  await stowage.expectAccessible()
  await stowage.press('Follow what left')
  await expect(story).toContainText('Then with Teo ×4')
})
