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
    await expect(stowage.dialog().getByRole('status')).toHaveText('2 points')
    await expect(stowage.dialog()).toContainText('They go where they help most')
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
      ['Pat-down', 'Only those stopped earlier'],
      ['Detector', 'Everyone'],
    ]) {
      await press('Add a stage')
      await page.getByLabel('Kind').selectOption({ label: kind })
      await page.getByLabel('Who faces it').selectOption({ label: when })
      await press('Add', stowage.dialog())
      await expect(odds).toContainText(kind, { ignoreCase: true })
    }
    await expect(stowage.anyoneCaught()).toHaveText('0%')
    const heading = (name) => odds.getByRole('columnheader', { name })
    await stowage.drag(heading('Weapon detector'), heading('Pat-down'))
    await expect(odds.getByRole('columnheader')).toHaveText([/Weapon detector/, /Pat-down/])
    await press('85% stopped', odds.getByRole('cell').filter({ hasText: /^85% stopped$/ }))
    await expect(stowage.dialog()).toContainText('70 + 15 = 85')
    await stowage.expectAccessible()
    await page.keyboard.press('Escape')
  })

  await test.step('the odds follow a drag', async () => {
    await stowage.lane('Ana').getByRole('rowheader').click()
    await stowage.drag(stowage.gearOn('Ana', 'Pistol'), stowage.lane('Bo'))
    await expect(page.getByRole('complementary', { name: 'On Ana' })).toContainText('Arrangement lapsed')
    await expect(stowage.lane('Bo')).toContainText(/Pistol.*85% stopped/s)
    await stowage.lane('Bo').getByRole('rowheader').click()
    await stowage.drag(stowage.gearOn('Bo', 'Pistol'), page.getByRole('group', { name: 'Lead pouch', exact: true }))
    await expect(stowage.lane('Bo')).toContainText('55% stopped')
  })

  await test.step('run it', async () => {
    await press('Run it')
    await page.getByPlaceholder('d100').fill('55')
    await page.keyboard.press('Enter')
    await expect(stowage.lane('Ana')).toContainText(/Silent.*Does not face it/s)
    await press('Beeps', stowage.lane('Bo'))
    await expect(stowage.dialog()).toContainText(/Base chance\s*70.*Pistol/s)
    await page.keyboard.press('Escape')
    await press('Success')
    await expect(stowage.card('Now')).toContainText('Bo is caught with Pistol')
    await stowage.expectAccessible()
  })

  await test.step('confiscate and undo', async () => {
    await press('Confiscate it')
    await expect(page.getByRole('button', { name: 'Return Pistol' })).toBeVisible()
    await expect(stowage.gearOn('Bo', 'Pistol')).toHaveCount(0)
    await stowage.menu('undo')
    await expect(page.getByRole('group', { name: 'Lead pouch', exact: true })).toContainText('Pistol')
  })
})

test('a game without Encumbrance is offered Hit dice, and no field of the rules that are off', async ({ stowage }) => {
  const page = await stowage.startWith({
    rules: { encumbrance: false, sensors: false },
    characters: [{ id: 'ana', name: 'Ana', items: [{ ...leadCase, contents: [pistol] }] }],
    checkpoints: [{ name: 'Dock', bans: ['weapon'], travellers: ['ana'], stages: [{ kind: 'patDown' }] }],
  })
  await stowage.go('Checkpoints')
  await page.getByRole('button', { name: /^Pat-down/ }).click()
  await page.getByRole('menuitem', { name: 'Edit' }).click()
  await page.getByLabel('Perception dice').fill('3')
  await expect(stowage.dialog()).not.toContainText(/Cunning|Boost|Detector/)
  await page.keyboard.press('Enter')
  await page.getByRole('button', { name: '70.4% found' }).click()
  await expect(stowage.dialog()).toContainText(/3 dice.*on 1 Hit or more.*hands feel/s)
  await page.keyboard.press('Escape')

  await page.getByRole('button', { name: 'Actions for this checkpoint' }).click()
  await page.getByRole('menuitem', { name: 'Print' }).click()
  await expect(stowage.card('Preview')).toContainText(/3 dice:\s*on 1 Hit or more, the guard finds Pistol/)
})

test('a quick check, a template’s vehicle, a permit, a banned item and a route', async ({ stowage }) => {
  const licence = { name: 'Licence', permit: { tags: ['weapon'] } }
  const page = await stowage.startWith({
    characters: [
      { name: 'Ana', items: [{ ...coat, contents: [{ name: 'Star chart', bulk: 2 }] }, pistol, licence] },
      { name: 'Bo', party: false, items: [pistol] },
    ],
    vehicles: ['Van', 'Bike'].map((name) => ({ name, capacity: 9 })),
  })
  const press = (name) => page.getByRole('button', { name }).last().click()
  const choose = (name) => page.getByRole('menuitem', { name }).click()
  const odds = stowage.card('Odds')

  await test.step('three gestures, and nothing is left behind', async () => {
    await page.getByRole('button', { name: /^Others/ }).click()
    await press('Actions for Bo')
    await choose('Quick check')
    await press(/^Pat-down/)
    await expect(stowage.dialog()).toContainText('The guard finds Pistol')
    await stowage.expectAccessible()
    await page.keyboard.press('Escape')
    await expect(page.getByRole('button', { name: 'Undo' })).toBeDisabled()
  })

  await stowage.go('Checkpoints')
  await press('Border roadblock')
  await page.getByRole('checkbox', { name: 'Van' }).uncheck()
  await page.getByRole('checkbox', { name: 'Bike' }).check()
  await press('Add the checkpoint')
  await expect(odds.getByRole('rowheader')).toHaveText([/Ana/, /Bike/])

  await expect(stowage.lane('Ana')).toContainText('nothing banned, and a permit')
  await press(/^Bans/)
  await page.getByLabel('Ban one item').selectOption('Star chart')
  await stowage.expectAccessible()
  await press('Save')
  await expect(stowage.lane('Ana')).toContainText('Star chart')
  await expect(stowage.gearOn('Ana', 'Star chart')).toHaveAccessibleDescription(/contraband/)
  const once = parseFloat(await stowage.anyoneCaught().innerText())

  await page.getByRole('button', { name: 'New', exact: true }).click()
  await choose('Route')
  await page.getByLabel('Name').fill('There and back')
  for (let leg = 0; leg < 2; leg++) await page.getByLabel('Add a checkpoint').selectOption('Border roadblock')
  await press('Save')
  await expect(odds.getByRole('columnheader')).toHaveText([/Border roadblock/, /Border roadblock/])
  const twice = parseFloat(await stowage.anyoneCaught().innerText())
  expect(twice).toBeCloseTo(100 - (100 - once) ** 2 / 100, 0)
  await stowage.expectAccessible()
  await press('Pack for me')
  await expect(stowage.dialog()).toContainText(/Best possible|No repacking gains/)
})
