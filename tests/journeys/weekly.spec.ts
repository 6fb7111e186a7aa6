import { writeFileSync } from 'node:fs'
import { command, DATA_SET, hasDataSet } from '../support/imported'
import { expect, test } from './stowage'

test('the week’s jobs, with imported gear, each within its count of gestures', async ({ stowage }) => {
  test.skip(!hasDataSet, '../shared is absent')
  const { card, tile, dialog, said } = stowage
  const [source, path] = [stowage.path('party.json'), stowage.path('party.stowage')]
  const characters = [
    ...['Ilsa', 'Teo', 'Bruna'].map((name) => ({ name, purse: 500 })),
    { name: 'Trooper', party: false, purse: 10 },
  ]
  writeFileSync(source, JSON.stringify({ format: 'stowage-campaign', version: 1, name: 'Week', characters }))
  for (const file of [source, DATA_SET]) command('import', file, '--into', path)
  const page = await stowage.start(path)
  await stowage.resize()

  const click = (name) => () =>
    page
      .getByRole('button', { name, exact: typeof name === 'string' })
      .last()
      .click()
  const line = (words, field) => async () => {
    await expect(field()).toBeFocused()
    await page.keyboard.type(`${words}\n`)
  }
  const labelled = (label) => () => page.getByLabel(label).last()
  const search = () => dialog().getByRole('combobox').first()
  /** Each step is one click, drag, key or line. */
  async function job(most, ...gestures) {
    expect(gestures.length).toBeLessThanOrEqual(most)
    for (const gesture of gestures) await gesture()
  }
  async function add(holder, words) {
    await stowage.choose(holder, 'Add gear')
    await line(words, search)()
    await expect(dialog()).toBeHidden()
  }

  for (const words of ['blaster rifle', 'laminate', '2 frag grenade', 'comlink']) await add('Trooper', words)
  await stowage.choose('Trooper', 'Save as a kit')

  await job(
    4,
    click('Shops'),
    click('New shop'),
    line('Dorn’s', () => dialog().getByLabel('Name', { exact: true })),
  )
  await expect.poll(() => card('Dorn’s').locator('[data-tile]').count()).toBeGreaterThan(9)
  await add('Dorn’s', '9 stimpack')

  await job(
    5,
    () => stowage.drag(tile('Dorn’s', /^Stimpack/), card('Ilsa')),
    line('3', labelled('How many of Stimpack')),
    line('10', labelled('Haggle')),
  )
  await expect(tile('Ilsa', 'Stimpack')).toContainText('×3')
  await expect(card('Ilsa')).toContainText('432.50 cr')
  await stowage.menu('nextSession')
  await click('Start')()
  await expect(dialog()).toBeHidden()

  await job(5, click('Others'), click('New foes'), line('6 trooper', search))
  await expect(page.getByRole('heading', { name: 'Trooper ×6' })).toBeVisible()

  await job(2, click('Loot all 6'))
  await expect(card('Loot').locator('[data-tile]')).toHaveCount(4)
  await expect(tile('Loot', 'Frag Grenade')).toContainText('×12')
  await expect(card('Loot')).toContainText('60 cr')

  const { items } = JSON.parse(command('export', path)).stashes.find(({ name }) => name === 'Loot')
  const worth = items.reduce((sum, { price, quantity }) => sum + price * quantity, 0)
  const purse = `${(500 + (worth / 2 + 60) / 3).toLocaleString('en', { minimumFractionDigits: 2, trailingZeroDisplay: 'stripIfInteger' })} cr`

  await job(
    5,
    click('Sell the lot…'),
    click(/^50%/),
    () => page.getByLabel('Who is paid').selectOption('Split among the party'),
    click('Settle'),
  )
  await expect(card('Teo')).toContainText(purse)

  await job(
    4,
    click('Timeline'),
    () => page.getByRole('searchbox', { name: 'Search the log' }).click(),
    line('bought stimpack', labelled('Search the log')),
    () =>
      card('Log')
        .getByRole('row', { name: /^Session 1 .*ought/ })
        .getByRole('button', { name: 'Reverse' })
        .click(),
  )
  await expect(said()).toContainText('Reversed')
  await stowage.go('Party')
  await expect(card('Ilsa')).toContainText(purse)
  await expect(card('Ilsa')).not.toContainText('Stimpack')
})

test('what is prepared is off the board until it is brought into play', async ({ stowage }) => {
  const page = await stowage.startWith({
    characters: [{ name: 'Ilsa' }],
    preps: [{ id: 'next', title: 'The market' }],
    stashes: [{ name: 'Fence', prep: 'next', shop: {}, items: [{ name: 'Lockpick', price: 30 }] }],
  })
  await expect(stowage.card('Ilsa')).toBeVisible()
  await stowage.press('Shops')
  await expect(page.getByRole('main')).not.toContainText('Fence')
  await stowage.go('Prep')
  await stowage.card('Fence').getByRole('button', { name: 'Bring into play' }).click()
  await stowage.go('Party')
  await expect(stowage.tile('Fence', 'Lockpick')).toHaveText(/Lockpick\s*30/)
})

test('gear goes to the foes just made, whatever tile had the focus before', async ({ stowage }) => {
  const page = await stowage.startWith({ characters: [{ name: 'Ilsa', items: [{ name: 'Rope' }] }] })
  await stowage.tile('Ilsa', 'Rope').click()
  for (const [entry, words] of Object.entries({ newFoes: '6 trooper', find: 'light pistol' })) {
    await stowage.menu(entry)
    await expect(stowage.dialog().getByRole('combobox').first()).toBeFocused()
    await page.keyboard.type(`${words}\n`)
    await expect(stowage.dialog()).toBeHidden()
  }
  await expect(stowage.tile('trooper', 'Light pistol')).toBeVisible()
})

test('foes from the menu wait in Prep while it is open, and are on the board otherwise', async ({ stowage }) => {
  const page = await stowage.startWith({ characters: [{ name: 'Ilsa' }] })
  for (const [screen, name, waiting] of [
    ['Prep', 'lurker', 1],
    ['Party', 'trooper', 0],
  ]) {
    await stowage.go(screen)
    await expect(page.getByRole('button', { name: 'Add foes' })).toHaveCount(waiting)
    await stowage.menu('newFoes')
    await expect(stowage.dialog().getByRole('combobox').first()).toBeFocused()
    await page.keyboard.type(`2 ${name}\n`)
    await expect(stowage.card(name)).toBeVisible()
    await expect(stowage.card(name).getByRole('button', { name: 'Bring into play' })).toHaveCount(waiting)
  }
})

test('Prep asks which vehicle a checkpoint inspects, and a job’s goods are loaded from its card', async ({
  stowage,
}) => {
  const page = await stowage.startWith({
    characters: [{ name: 'Ilsa' }],
    vehicles: ['Digger', 'Heron'].map((name) => ({ name, capacity: 100 })),
  })
  await stowage.go('Prep')
  await stowage.press('Add a checkpoint')
  await page.getByRole('menuitem', { name: /customs inspection/ }).click()
  await stowage.dialog().getByLabel('Heron').check()
  await stowage.press('Add the checkpoint')
  await stowage.press('Add a job')
  await stowage.press('Add goods…')
  await stowage.dialog().getByRole('combobox').fill('Seed')
  await page.getByRole('option', { name: 'Something new' }).click()
  await stowage.dialog().getByLabel('Fee').fill('100')
  await page.keyboard.press('Enter')
  await stowage.press('Bring it all into play')
  await stowage.go('Party')
  await stowage.press('Vehicles')
  await stowage.press('Load')
  await page.getByRole('menuitem', { name: 'Heron' }).click()
  await expect(stowage.tile('Heron', 'Seed')).toContainText('×10')
  await stowage.go('Checkpoints')
  await expect(stowage.card('Odds')).toContainText('Heron')
})

test('a burst spends several shots, and what has no price asks for one', async ({ stowage }) => {
  const page = await stowage.startWith({
    characters: [{ name: 'Ilsa', items: [{ name: 'Gun', charges: { max: 40, left: 40 } }] }],
    stashes: [{ name: 'Fence', shop: {} }],
  })
  await stowage.tile('Ilsa', 'Gun').press('Shift+U')
  await stowage.dialog().getByLabel('How many').fill('20')
  await page.keyboard.press('Enter')
  await expect(stowage.card('Ilsa')).toContainText('20/40')
  await stowage.drag(stowage.tile('Ilsa', 'Gun'), stowage.card('Fence'))
  await expect(page.getByLabel('Price of one Gun')).toBeFocused()
})
