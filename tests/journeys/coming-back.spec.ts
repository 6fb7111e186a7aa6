import { expect, test } from './stowage'

test('a screen or a tab that the GM comes back to shows what changed meanwhile, and nothing stays selected on it', async ({
  stowage,
}) => {
  const pistol = { name: 'Pistol', tags: ['weapon'], encumbrance: 1, bulk: 4 }
  const page = await stowage.startWith({
    characters: [{ id: 'ana', name: 'Ana', items: [pistol] }],
    vehicles: [{ name: 'Van', capacity: 9, items: [{ name: 'Jack' }] }],
    checkpoints: [{ name: 'Door', bans: ['weapon'], travellers: ['ana'], stages: [{ kind: 'look' }] }],
  })
  await stowage.tile('Van', 'Jack').click()
  await stowage.press('Stashes')
  await stowage.press('Vehicles')
  await expect(stowage.tile('Van', 'Jack')).toHaveAttribute('aria-pressed', 'false')

  await stowage.go('Checkpoints')
  await expect(stowage.anyoneCaught()).toContainText('100%')
  await stowage.go('Party')
  await stowage.drag(stowage.tile('Ana', 'Pistol'), stowage.card('Van'))
  await expect(stowage.tile('Van', 'Pistol')).toBeVisible()
  await stowage.go('Checkpoints')
  await expect(stowage.anyoneCaught()).toHaveText(/^\D*0%/)
  await stowage.menu('undo')
  await expect(stowage.anyoneCaught()).toContainText('100%')
  await stowage.go('Party')
  await stowage.tile('Ana', 'Pistol').click()
  await page.keyboard.press('ArrowRight')
  await expect(page.locator(':focus')).toBeVisible()
  await expect(stowage.card('Van')).not.toContainText('Pistol')
})

test('a dialog keeps the keyboard and the mouse from the board, and gives the focus back', async ({ stowage }) => {
  const page = await stowage.startWith({ characters: [{ name: 'Ana', items: [{ name: 'Rope' }] }] })
  const { x, y } = await stowage.tile('Ana', 'Rope').boundingBox()
  await stowage.press('New character')
  await expect(stowage.dialog()).toBeVisible()
  await page.mouse.click(x + 10, y + 8)
  await expect(stowage.tile('Ana', 'Rope')).toHaveAttribute('aria-pressed', 'false')
  for (const key of ['Shift+Tab', 'Shift+Tab', 'Shift+Tab', 'Tab', 'Tab', 'Tab']) {
    await page.keyboard.press(key)
    await expect(page.locator('dialog :focus')).toHaveCount(1)
  }
  await stowage.dialog().getByRole('heading').first().click()
  await page.keyboard.press('Shift+Tab')
  await expect(stowage.dialog().getByRole('button').last()).toBeFocused()
  await page.keyboard.press('Escape')
  await expect(page.getByRole('button', { name: 'New character' })).toBeFocused()
})

test('Undo in a search field undoes its own typing, then the last change, and never typing elsewhere', async ({
  stowage,
}) => {
  const page = await stowage.startWith({ characters: [{ name: 'Ana' }, { name: 'Bo', items: [{ name: 'Rope' }] }] })
  await page.getByLabel('Filter the board').pressSequentially('rope')
  await stowage.tile('Bo', 'Rope').click()
  await page.keyboard.press('1')
  await expect(stowage.tile('Ana', 'Rope')).toBeVisible()
  await stowage.go('Catalogue')
  const search = page.getByRole('searchbox', { name: 'Search' })
  await expect(search).toBeFocused()
  await page.keyboard.type('x')
  // The menu bar takes the window's focus and gives it back, while the field stays the active element.
  for (const event of ['focusout', 'focusin']) await search.dispatchEvent(event)
  await page.keyboard.press('ControlOrMeta+z')
  await expect(search).toHaveValue('')
  await expect(stowage.said()).toContainText('Moved')
  await page.keyboard.press('ControlOrMeta+z')
  await expect(stowage.said()).toContainText('Undone')
})

test('a search leads to its item in a list that was left scrolled or filtered, and leaves no filter behind', async ({
  stowage,
}) => {
  const numbered = (count, make) => Array.from({ length: count }, (_, at) => make(at + 100))
  const page = await stowage.startWith({
    characters: [
      { name: 'Ana' },
      ...numbered(40, (n) => ({ name: `Guard ${n}`, party: false, items: [{ name: `Key ${n}` }] })),
    ],
    vehicles: [{ name: 'Barge', capacity: 99, items: numbered(90, (n) => ({ name: `Crate ${n}` })) }],
  })
  async function find(holder, name) {
    await page.keyboard.press('ControlOrMeta+k')
    await stowage.dialog().getByRole('combobox', { name: 'Gear' }).fill(`who has ${name}?`)
    await page.keyboard.press('Enter')
    await expect(stowage.tile(holder, name)).toBeFocused()
    await expect(stowage.tile(holder, name)).toBeInViewport()
  }
  await stowage.press('Others')
  await stowage.card('Guard 101').hover()
  await page.mouse.wheel(0, 1500)
  await expect(stowage.card('Guard 100')).toBeHidden()
  await stowage.press('Vehicles')
  await find('Guard 138', 'Key 138')
  await page.getByLabel('Filter Others').fill('Guard 101')
  await find('Guard 125', 'Key 125')

  await find('Barge', 'Crate 180')
  await stowage.press('Others')
  await stowage.press('Vehicles')
  await expect(stowage.tile('Barge', 'Crate 100')).toBeVisible()
})

test('closing an explanation that has the focus gives it back to the figure', async ({ stowage }) => {
  const page = await stowage.startWith({ characters: [{ name: 'Ana', items: [{ name: 'Rope', encumbrance: 1 }] }] })
  const figure = stowage.card('Ana').getByRole('button', { name: '1 / 7' })
  await figure.click()
  await page.keyboard.press('Tab')
  await expect(figure).not.toBeFocused()
  await page.keyboard.press('Escape')
  await expect(figure).toBeFocused()
})
