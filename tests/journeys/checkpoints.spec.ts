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
    await expect(place('Ana', 'Coat')).toContainText('shows')
    await press('Actions for Ana')
    await page.getByRole('menuitem', { name: 'Arrange hidden gear' }).click()
    await page.getByLabel('Hits on Stealth').fill('2')
    await expect(stowage.dialog()).toContainText('2 left to spend')
    await press('Best split')
    await expect(stowage.dialog()).toContainText('noticed at 3 Hits')
    await stowage.expectAccessible()
    await stowage.dialog().getByRole('button', { name: 'Arrange' }).click()
    await expect(place('Ana', 'Coat')).toContainText('noticed at 3 Hits')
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
    await press('2. Weapon detector')
    await page.getByRole('menuitem', { name: 'Move earlier' }).click()
    await press('85% flagged')
    await expect(stowage.dialog()).toContainText('70 + 15 = 85')
    await stowage.expectAccessible()
    await page.keyboard.press('Escape')
  })

  await test.step('the odds follow a drag', async () => {
    await expect(odds).toContainText('Weakest link Ana')
    await stowage.drag(place('Ana', 'Coat').locator('[data-tile]'), place('Bo', 'Lead pouch'))
    await expect(odds).toContainText('Weakest link Bo')
    await expect(odds.getByRole('row', { name: /Bo/ })).toContainText('55% flagged')
    await expect(stowage.card('Ana')).toContainText('Improvised Concealment lapsed')
  })

  await test.step('run it', async () => {
    await press('Run it')
    const bo = stowage.card('Bo')
    await bo.getByLabel('The d100').fill('55')
    await page.keyboard.press('Enter')
    await expect(bo).toContainText('The alarm sounds.')
    await expect(stowage.card('Ana')).toContainText('Nothing to sense')
    await press('Why?', bo)
    await expect(stowage.dialog()).toContainText(/Base chance\s*70.*Pistol/s)
    await page.keyboard.press('Escape')
    await press('Next: Pat-down')
    await expect(stowage.card('Ana')).toContainText('Waved past')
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
    await stowage.go('Party')
    await expect(stowage.tile('Evidence locker', 'Pistol')).toBeVisible()
    await stowage.menu('undo')
    await expect(place('Bo', 'Lead pouch')).toContainText('Pistol')
    await expect(stowage.card('Evidence locker')).toHaveCount(0)
  })
})

test('a game without Encumbrance sheds its narrative dice, and prints its checkpoint', async ({ stowage }) => {
  const page = await stowage.startWith({
    rules: { encumbrance: false },
    characters: [{ id: 'ana', name: 'Ana' }],
    checkpoints: [{ name: 'Dock', bans: ['weapon'], travellers: ['ana'], stages: [{ kind: 'patDown' }] }],
  })
  const drop = page.getByRole('contentinfo').getByRole('button', { name: 'Drop' })

  await test.step('new gear is selected, until the screen changes', async () => {
    await stowage.menu('find')
    await page.getByRole('combobox', { name: 'Gear' }).fill('rifle')
    await page.keyboard.press('Enter')
    await expect(stowage.tile('Ana', /^Rifle\s*Bulk \d+ · 3.6 kg/)).toBeFocused()
    await expect(drop).toBeVisible()
    await stowage.go('Checkpoints')
    await expect(drop).toBeHidden()
  })

  await page.getByRole('button', { name: 'Give every checkpoint flat chances' }).click()
  await expect(stowage.card('Odds')).toContainText('flat 30%')

  await page.getByRole('button', { name: 'Actions for this checkpoint' }).click()
  await page.getByRole('menuitem', { name: 'Print' }).click()
  await expect(stowage.card('Preview')).toContainText(/GM’s copy.*Dock.*Rifle/s)
  await page.getByLabel('For', { exact: true }).selectOption('Ana')
  await expect(stowage.card('Preview')).toContainText('Ana: gear')
  await expect(stowage.card('Preview')).not.toContainText('GM’s copy')
})
