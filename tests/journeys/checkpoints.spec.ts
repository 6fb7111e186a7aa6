import { expect, test } from './stowage'

const pistol = { name: 'Pistol', tags: ['weapon'], encumbrance: 1, bulk: 3, weapon: { class: 'J' } }
const coat = { name: 'Coat', state: 'worn', container: { concealment: 2 } }
const leadCase = { name: 'Lead pouch', state: 'worn', container: { concealment: 5, shielding: 30 } }

test('hide a pistol, arrange, build a checkpoint, run it with typed dice, confiscate and undo', async ({ stowage }) => {
  const page = await stowage.startWith({
    characters: [
      { name: 'Ana', items: [coat, pistol] },
      { name: 'Bo', items: [leadCase] },
    ],
  })
  const press = (name, within = page) => within.getByRole('button', { name }).click()
  const place = (holder, name) => stowage.card(holder).getByRole('group', { name, exact: true })
  const odds = page.getByRole('region', { name: 'Odds' })

  await test.step('hide and arrange', async () => {
    await stowage.drag(stowage.tile('Ana', 'Pistol'), place('Ana', 'Coat'))
    await expect(place('Ana', 'Coat')).toContainText('Shows')
    await press('Actions for Ana')
    await page.getByRole('menuitem', { name: 'Arrange hidden gear' }).click()
    await page.getByLabel('Hits on Stealth').fill('2')
    await expect(stowage.dialog()).toContainText('2 left to spend')
    await press('Best split')
    await expect(stowage.dialog()).toContainText('noticed at 3 Hits')
    await stowage.expectAccessible()
    await stowage.dialog().getByRole('button', { name: 'Arrange' }).click()
    await expect(place('Ana', 'Coat')).toContainText('Hidden')
  })

  await test.step('build the checkpoint', async () => {
    await stowage.go('Checkpoints')
    await press('From nothing')
    for (const [kind, when] of [
      ['Pat-down', 'Only those flagged earlier'],
      ['Detector', 'Everyone'],
    ]) {
      await press('Add a stage')
      await page.getByLabel('Kind').selectOption({ label: kind })
      await page.getByLabel('Who faces it').selectOption({ label: when })
      await press('Add', stowage.dialog())
      await expect(odds).toContainText(kind, { ignoreCase: true })
    }
    await expect(odds).toContainText('Anyone caught 0%')
    const heading = (name) => odds.getByRole('columnheader', { name })
    await stowage.drag(heading('2. Weapon detector'), heading('1. Pat-down'))
    await expect(heading('1. Weapon detector')).toBeVisible()
    await press('85% flagged')
    await expect(stowage.dialog()).toContainText('70 + 15 = 85')
    await stowage.expectAccessible()
    await page.keyboard.press('Escape')
  })

  await test.step('the odds follow a drag', async () => {
    await expect(stowage.card('Contraband')).toContainText('Pistol Coat (Ana)')
    await stowage.drag(stowage.tile('Ana', 'Pistol'), place('Bo', 'Lead pouch'))
    await expect(stowage.card('Contraband')).toContainText('Pistol Lead pouch (Bo)')
    await expect(odds.getByRole('row', { name: /Bo/ })).toContainText('55% flagged')
    await expect(stowage.card('Ana')).toContainText('Arrangement lapsed')
  })

  await test.step('run it', async () => {
    await press('Run it')
    const [ana, bo] = ['Ana', 'Bo'].map((name) => page.getByRole('group', { name: `${name} in the queue` }))
    await bo.getByLabel('The d100').fill('55')
    await page.keyboard.press('Enter')
    await expect(bo).toContainText('The alarm sounds.')
    await expect(ana).toContainText('Nothing to sense')
    await press('Weapon detector: d100', bo)
    await expect(stowage.dialog()).toContainText(/Base chance\s*70.*Pistol/s)
    await page.keyboard.press('Escape')
    await press('Next: Pat-down')
    await expect(ana).toContainText('Does not face this stage')
    await bo.getByLabel('Success').fill('2')
    await bo.getByLabel('Failure').fill('1')
    await bo.getByLabel('Threat').fill('2')
    await stowage.expectAccessible()
    await press('Enter', bo)
    await expect(bo).toContainText('1 net success, 2 threat')
    await expect(bo).toContainText('Finds contraband: Pistol.')
    await press('Finish')
  })

  await test.step('confiscate and undo', async () => {
    await press('Confiscate Pistol')
    await expect(page.getByRole('button', { name: 'Return Pistol' })).toBeVisible()
    await expect(stowage.tile('Bo', 'Pistol')).toHaveCount(0)
    await stowage.menu('undo')
    await expect(place('Bo', 'Lead pouch')).toContainText('Pistol')
  })
})

test('a game without Encumbrance is offered Hit dice, and no field of the rules that are off', async ({ stowage }) => {
  const page = await stowage.startWith({
    rules: { encumbrance: false, sensors: false },
    characters: [{ id: 'ana', name: 'Ana', items: [{ ...leadCase, contents: [pistol] }] }],
    checkpoints: [{ name: 'Dock', bans: ['weapon'], travellers: ['ana'], stages: [{ kind: 'patDown' }] }],
  })
  await stowage.go('Checkpoints')
  await page.getByRole('button', { name: '1. Pat-down' }).click()
  await page.getByRole('menuitem', { name: 'Edit' }).click()
  await page.getByLabel('Perception dice').fill('3')
  await expect(stowage.dialog()).not.toContainText(/Cunning|Boost|Detector/)
  await page.keyboard.press('Enter')
  await page.getByRole('button', { name: '70.4% caught' }).click()
  await expect(stowage.dialog()).toContainText(/3 Hit dice.*on 1 Hit or more.*hands feel/s)
  await page.keyboard.press('Escape')

  await page.getByRole('button', { name: 'Actions for this checkpoint' }).click()
  await page.getByRole('menuitem', { name: 'Print' }).click()
  await expect(stowage.card('Preview')).toContainText(/3 Hit dice:\s*on 1 Hit or more, the guard finds Pistol/)
})

test('a quick check, a template’s vehicle, a banned item and a route', async ({ stowage }) => {
  const page = await stowage.startWith({
    characters: [{ name: 'Ana', items: [{ ...coat, contents: [{ name: 'Star chart', bulk: 2 }] }, pistol] }],
    vehicles: ['Van', 'Bike'].map((name) => ({ name, capacity: 9 })),
  })
  const press = (name) => page.getByRole('button', { name }).last().click()
  const choose = (name) => page.getByRole('menuitem', { name }).click()
  const odds = stowage.card('Odds')

  await test.step('three gestures, and nothing is left behind', async () => {
    await press('Actions for Ana')
    await choose('Quick check')
    await press(/^Pat-down/)
    await expect(stowage.dialog()).toContainText('Finds contraband: Pistol')
    await stowage.expectAccessible()
    await page.keyboard.press('Escape')
    await expect(page.getByRole('button', { name: 'Undo' })).toBeDisabled()
  })

  await stowage.go('Checkpoints')
  await press('Border roadblock')
  await page.getByLabel('Van').uncheck()
  await page.getByLabel('Bike').check()
  await press('Add the checkpoint')
  await expect(odds.getByRole('rowheader')).toHaveText(['Ana', 'Bike'])

  await press('Bans and travellers')
  await page.getByLabel('Ana has a permit for weapon').check()
  await page.getByLabel('Ban one item').selectOption('Star chart')
  await stowage.expectAccessible()
  await press('Save')
  await expect(stowage.card('Contraband')).toContainText('Star chart')
  await expect(stowage.tile('Ana', 'Star chart')).toHaveAccessibleDescription(/contraband/)
  const once = parseFloat(await odds.getByRole('status').getByRole('button').first().innerText())

  await page.getByRole('button', { name: 'New', exact: true }).click()
  await choose('Route')
  await page.getByLabel('Name').fill('There and back')
  for (let leg = 0; leg < 2; leg++) await page.getByLabel('Add a checkpoint').selectOption('Border roadblock')
  await press('Save')
  await expect(odds).toContainText('2. Border roadblock')
  const twice = parseFloat(await odds.getByRole('status').getByRole('button').first().innerText())
  expect(twice).toBeCloseTo(100 - (100 - once) ** 2 / 100, 0)
  await stowage.expectAccessible()
  await press('Pack for me')
  await expect(stowage.dialog()).toContainText(/Best possible|No repacking gains/)
})
