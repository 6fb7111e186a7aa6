import { expect, test } from './stowage'

const pistol = (name) => ({ name, tags: ['weapon'], encumbrance: 1, bulk: 3, weapon: { class: 'J' } })
const armed = (id, name) => ({
  id,
  name,
  purse: 100,
  items: [{ name: 'Coat', state: 'worn', container: { concealment: 9 }, contents: [pistol(`Pistol of ${name}`)] }],
})

test('a run that is changed as it goes follows the table, and is undone whole', async ({ stowage }) => {
  const stages = [
    { kind: 'detector', name: 'Wand', sensor: 'weapon', quality: 'poor' },
    { kind: 'patDown', when: 'flagged' },
  ]
  const page = await stowage.startWith({
    characters: [armed('ana', 'Ana'), armed('bo', 'Bo'), armed('cy', 'Cy'), { name: 'Dee', party: false }],
    checkpoints: [{ name: 'Door', bans: ['weapon'], travellers: ['ana', 'bo', 'cy'], stages }],
  })
  const press = (name, within = page) => within.getByRole('button', { name }).last().click()
  const choose = (name) => page.getByRole('menuitem', { name }).click()
  const row = (name) => page.getByRole('group', { name: `${name} in the queue` })
  const record = page.getByRole('complementary', { name: 'What has happened' })
  const odds = stowage.card('Odds')
  async function typeD100(name, value) {
    await row(name).getByLabel('The d100').fill(value)
    await page.keyboard.press('Enter')
  }

  await stowage.go('Checkpoints')
  await expect(odds).toContainText('65% flagged')
  const prepared = await odds.innerText()
  await press('Run it')

  await test.step('the wand is hacked, for everyone', async () => {
    await press('Change…')
    await page.getByLabel('What happened').fill('hacked')
    await page.getByLabel('Or a flat chance').fill('35')
    await stowage.expectAccessible()
    await press('Change it')
    await expect(row('Bo')).toContainText('on 35 or under')
  })

  await test.step('a hand-over in the queue', async () => {
    await stowage.drag(
      stowage.tile('Cy', 'Pistol of Cy'),
      stowage.card('Ana').getByRole('group', { name: 'Coat', exact: true }),
    )
    await expect(row('Cy')).toContainText('Nothing to sense')
  })

  await test.step('Ana goes first, is flagged, and talks her way out', async () => {
    await page.getByLabel('One at a time').check()
    await expect(row('Bo')).toContainText('waits at Wand')
    await typeD100('Ana', '35')
    await expect(row('Ana')).toContainText('The alarm sounds.')
    await press('Talk for Ana')
    await page.getByLabel('Flat chance that it works').fill('50')
    await press('Try it')
    await typeD100('Ana', '50')
    await expect(row('Ana')).toContainText('The guard is satisfied.')
    await press('Next in the queue')
    await expect(row('Ana')).toContainText('no stage left')
  })

  await test.step('Bo is frisked by a distracted guard, and pays', async () => {
    await typeD100('Bo', '1')
    await press('Next: Pat-down')
    await press('More for Bo')
    await choose('Change something for them')
    await page.getByLabel('What happened').fill('a distraction')
    for (const field of ['Boost dice', 'Setback dice', 'Upgrades'])
      await page.getByLabel(field, { exact: true }).first().fill('1')
    await press('Change it')
    await expect(row('Bo').getByRole('img').first()).toHaveAccessibleName(
      '1 proficiency, 1 ability, 1 boost, 2 difficulty and 1 setback',
    )
    await stowage.expectAccessible()
    await press('More for Bo')
    await choose('Wave them through')
    await page.getByLabel('Note').fill('an old friend')
    await page.getByLabel('Bribe in').fill('40')
    await page.getByLabel('Paid from').selectOption('Bo')
    await press('Wave through')
    await expect(stowage.card('Bo')).toContainText('60 cr')
  })

  await test.step('Dee joins, a stage is added, and Cy turns back', async () => {
    await press('Actions for this run')
    await choose('Someone joins')
    await press('Join')
    await press('Actions for this run')
    await choose('Add a stage')
    await page.getByLabel('Kind').selectOption('Search')
    await page.getByLabel('For', { exact: true }).selectOption('Dee')
    await press('Add')
    await press('More for Cy')
    await choose('They turn back')
    await press('Turn back')
    await press('Next: Search')
    await press('Finish')
    await expect(record).toContainText(
      /Wand: set to 35% \(hacked\).*Pat-down for Bo.*bribe of 40.*an old friend.*Dee joined.*Search added for Dee.*Cy turned back/s,
    )
  })

  await test.step('undo it all', async () => {
    const undo = page.getByRole('contentinfo').getByRole('button', { name: 'Undo' })
    await expect(async () => {
      await stowage.menu('undo')
      await expect(undo).toBeDisabled({ timeout: 50 })
    }).toPass({ intervals: [10] })
    await expect(odds).toHaveText(prepared, { useInnerText: true })
    await expect(stowage.card('Bo')).toContainText('100 cr')
    await expect(stowage.tile('Cy', 'Pistol of Cy')).toBeVisible()
    await expect(stowage.card('Runs')).toHaveCount(0)
  })
})
