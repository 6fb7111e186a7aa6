import { expect, test } from './stowage'

test('drags reorder, merge, fill containers and carry people, and a refusal says why', async ({ stowage }) => {
  const { card, tile } = stowage
  const page = await stowage.startWith({
    characters: [
      {
        name: 'Ilsa',
        items: [
          { name: 'Rope', encumbrance: 1 },
          { name: 'Lamp', encumbrance: 2 },
          { name: 'Rope', encumbrance: 1 },
          { name: 'Pouch', container: { capacity: 2 } },
        ],
      },
      { name: 'Teo' },
    ],
    vehicles: [{ name: 'Ship', capacity: 20, panels: [{ name: 'Galley', capacity: 8 }] }],
  })
  const names = () => card('Ilsa').locator('[data-tile]')

  await expect(names()).toHaveText([/Lamp/, /Rope/, /Rope/, /Pouch/])
  await stowage.drag(names().nth(2), names().nth(1), { x: 10, y: 10 })
  await expect(names()).toHaveText([/Rope ×2/, /Lamp/, /Pouch/])
  await stowage.drag(tile('Ilsa', 'Lamp'), names().first(), { x: 5, y: 10 })
  await expect(names()).toHaveText([/Lamp/, /Rope ×2/, /Pouch/])

  await tile('Ilsa', 'Lamp').click()
  await tile('Ilsa', 'Rope').click({ modifiers: ['ControlOrMeta'] })
  await stowage.hold(tile('Ilsa', 'Rope'), tile('Ilsa', 'Pouch'), { x: 20, y: 8 })
  await expect(page.getByRole('tooltip')).toHaveText('Pouch has no room: Encumbrance 4 / 2.')
  await page.mouse.up()
  await expect(page.getByRole('alert')).toContainText('Pouch has no room')
  await expect(names()).toHaveCount(3)
  await page.getByRole('button', { name: 'Force it' }).click()
  await expect(page.getByRole('group', { name: 'Pouch' })).toContainText('Overfull by 2')

  await stowage.drag(card('Teo').getByRole('heading'), page.getByRole('group', { name: 'Galley' }))
  await expect(page.getByRole('group', { name: 'Galley' })).toContainText('7 / 8')
  await expect(card('Teo')).toContainText('Carried by Galley')

  await page.getByRole('button', { name: 'Actions for Ilsa' }).click()
  await page.getByRole('menuitem', { name: 'Delete' }).click()
  await stowage.dialog().getByLabel('Where do the contents go?').selectOption({ label: 'Ship' })
  await stowage.dialog().getByRole('button', { name: 'Delete' }).click()
  await expect(card('Ship')).toContainText('4 / 20')
})

test('the inspector names a bad field and its range, and a game without Encumbrance shows lists and weights', async ({
  stowage,
}) => {
  const { card, tile, dialog, details } = stowage
  const page = await stowage.startWith({
    characters: [{ name: 'Ilsa', items: [{ name: 'Pistol', weight: 1.5, quantity: 2 }] }],
  })
  await tile('Ilsa', 'Pistol').dblclick()
  const bulk = details().getByLabel('Bulk', { exact: true })
  await bulk.fill('-1')
  await bulk.press('Enter')
  await expect(details().getByRole('alert')).toHaveText('Bulk must be a number from 0 to 1,000')
  await stowage.press('Examples of sizes')
  await page.getByRole('menuitem', { name: /^3\b/ }).click()
  await expect(bulk).toHaveValue('3')
  await expect(tile('Ilsa', 'Pistol')).toHaveAccessibleDescription(/Bulk 3/)

  await stowage.more('Settings')
  await dialog().getByLabel('Rules in play').selectOption({ label: 'Detectors and scanners only (percentile games)' })
  await dialog().getByRole('button', { name: 'Save' }).click()
  await expect(page.getByRole('banner').first()).toContainText('No weapon shows')
  await tile('Ilsa', 'Pistol').dblclick()
  await expect(details().getByLabel('Weight in kg')).toHaveValue('1.5')
  await expect(details()).not.toContainText('Encumbrance')
  await expect(card('Ilsa')).not.toContainText('Brawn')
})

test('the lifting tool gives the difficulty and the odds, and the player view hides the GM’s secrets', async ({
  stowage,
}) => {
  const page = await stowage.startWithSample()
  await stowage.more('Lift')
  await stowage.dialog().getByLabel('Lifter').selectOption({ label: 'Suyin Vale' })
  await expect(stowage.dialog()).toContainText('Hard Athletics: 32.4% to succeed')
  await stowage.expectAccessible()
  await stowage.dialog().getByLabel('Dov Ferreira', { exact: true }).check()
  await expect(stowage.dialog()).toContainText('No roll needed')
  await page.keyboard.press('Escape')

  const secrets = /Tracking beacon|Holdout pistol|Inspector/
  await expect(page.getByRole('main')).toContainText(secrets)
  await stowage.press('Show players')
  await page.getByRole('menuitem', { name: 'On this screen' }).click()
  await expect(page.getByRole('main')).not.toContainText(secrets)
  await expect(stowage.card('Pell Ashby')).toContainText('Tool kit')
  expect(await page.locator('body').innerHTML()).not.toMatch(secrets)
  await stowage.card('Player view').getByRole('combobox').selectOption({ label: 'Maren Okoro' })
  await expect(stowage.card('Maren Okoro')).toContainText('Holdout pistol')
  await expect(page.getByRole('main')).not.toContainText('Ceramic knife')
  await stowage.expectAccessible()
})

test('axe finds nothing serious on the board, the timeline or their dialogs', async ({ stowage }) => {
  const page = await stowage.start()
  await page.getByRole('button', { name: /sample campaign/ }).waitFor()
  await stowage.expectAccessible()
  await page.getByRole('button', { name: /sample campaign/ }).click()
  async function checkDialog(open) {
    await open()
    await stowage.dialog().waitFor()
    await stowage.expectAccessible()
    await page.keyboard.press('Escape')
    await stowage.dialog().waitFor({ state: 'hidden' })
  }
  await stowage.tile('Maren Okoro', 'Long coat').click()
  await stowage.expectAccessible()
  await checkDialog(() => page.keyboard.press('m'))
  await page.keyboard.press('v')
  await stowage.card('Basket').waitFor()
  await stowage.expectAccessible()
  await stowage.press('Cancel')
  await stowage.tile('Maren Okoro', 'Long coat').click()
  await page.keyboard.press('i')
  await stowage.details().getByLabel('Name', { exact: true }).waitFor()
  await checkDialog(() => stowage.press('Change the picture'))
  for (const command of [
    ...['find', 'newCharacter', 'settings', 'money', 'loadouts', 'keys', 'nextSession'],
    ...['newShop', 'newFoes', 'newLoot', 'newJob', 'upkeep'],
  ])
    await checkDialog(() => stowage.menu(command))
  await stowage.press('Close the details')
  await stowage.press('Widen')
  await stowage.expectAccessible()
  await stowage.go('Prep')
  await page.getByRole('button', { name: 'Bring it all into play' }).waitFor()
  await stowage.expectAccessible()
  await stowage.go('Timeline')
  await page.getByRole('slider').waitFor()
  await stowage.expectAccessible()
  await checkDialog(() => page.getByRole('button', { name: 'Compare' }).click())
})

test('twelve characters with long names fit the width of a 1280 × 720 window on every screen', async ({ stowage }) => {
  const long = (words) =>
    `${words} of the Most Ancient and Exceedingly Long-Winded House Ünterwolfenschlegelsteinhausen`
  const characters = Array.from({ length: 12 }, (_, index) => ({
    id: `c${index}`,
    name: long(`Captain ${index}`),
    items: [
      { name: long('Sword'), encumbrance: 3 },
      { name: long('Ring') },
      { name: long('Coat'), state: 'worn', container: { concealment: 3 } },
    ],
  }))
  const page = await stowage.startWith({
    name: long('The Saga'),
    characters,
    vehicles: [{ name: long('Barge'), capacity: 5000, panels: [{ name: long('Panel'), capacity: 9 }] }],
    checkpoints: [
      {
        name: long('Gate'),
        travellers: characters.map(({ id }) => id),
        stages: [{ kind: 'look' }, { kind: 'search' }],
      },
    ],
  })
  for (const screen of ['Party', 'Checkpoints', 'Timeline', 'Catalogue', 'Sheets']) {
    await stowage.go(screen)
    await expect(page.getByRole('main')).toContainText(/Ünterwolfen/)
    const overflowing = await page.evaluate(() =>
      [...document.querySelectorAll('html, header, .pane, footer, .card, .holder')]
        .filter((box) => box.scrollWidth > box.clientWidth + 1)
        .map((box) => box.outerHTML.slice(0, 120)),
    )
    expect(overflowing, screen).toEqual([])
  }
})

test('the keyboard stays with a tile that an undo moves', async ({ stowage }) => {
  const page = await stowage.startWith({ characters: [{ name: 'Ilsa', items: [{ name: 'Rope' }] }, { name: 'Teo' }] })
  await stowage.tile('Ilsa', 'Rope').press('2')
  await expect(stowage.tile('Teo', 'Rope')).toBeFocused()
  await page.keyboard.press('ControlOrMeta+z')
  await expect(stowage.tile('Ilsa', 'Rope')).toBeFocused()
})
