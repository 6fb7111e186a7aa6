import { expect, test } from './stowage'

const pistol = (name) => ({ name, tags: ['weapon'], encumbrance: 1, bulk: 3, weapon: { class: 'J' } })
const armed = (id, name) => ({
  id,
  name,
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
  const [odds, now] = ['Odds', 'Now'].map(stowage.card)
  async function typeD100(value) {
    await now.getByPlaceholder('d100').fill(value)
    await page.keyboard.press('Enter')
  }
  async function somethingElse(entry) {
    await press('Something else…')
    await choose(entry)
  }

  await stowage.go('Checkpoints')
  await expect(odds).toContainText('65% stopped')
  const prepared = await odds.innerText()
  await press('Run it')

  await test.step('the wand is hacked, for everyone', async () => {
    await press(/^Wand/)
    await page.getByLabel('What happened').fill('hacked')
    await page.getByLabel('Or a flat chance').fill('35')
    await stowage.expectAccessible()
    await press('Change it')
    await expect(now).toContainText('On 35 or under')
    await expect(stowage.lane('Bo')).toContainText('35% stopped')
  })

  await test.step('a hand-over in the queue', async () => {
    await stowage.lane('Cy').getByRole('rowheader').click()
    await stowage.drag(stowage.gearOn('Cy', 'Pistol of Cy'), stowage.lane('Bo'))
    await expect(stowage.lane('Cy')).toContainText('Sure to pass')
    await stowage.menu('undo')
    await stowage.lane('Ana').getByRole('rowheader').click()
  })

  await test.step('Ana is stopped, and talks her way out', async () => {
    await typeD100('35')
    await press('Talks their way out')
    await stowage.expectAccessible()
    await press('Works')
    await expect(stowage.lane('Ana')).toContainText('Clean', { ignoreCase: true })
  })

  await test.step('Bo is frisked by a distracted guard, and waved through', async () => {
    await expect(now).toContainText('Bo comes to the wand')
    await typeD100('1')
    await expect(now).toContainText('The guard pats Bo down')
    await somethingElse('A distraction')
    await page.getByLabel('What happened').fill('a distraction')
    for (const field of ['Boost dice', 'Setback dice', 'Upgrades'])
      await page.getByLabel(field, { exact: true }).first().fill('1')
    await press('Change it')
    await expect(now.getByRole('img').first()).toHaveAccessibleName(
      '1 proficiency, 1 ability, 1 boost, 2 difficulty and 1 setback',
    )
    await somethingElse('Wave Bo through')
  })

  await test.step('Dee joins, a stage is added, and Cy turns back', async () => {
    await expect(now).toContainText('Cy comes to the wand')
    await somethingElse('Someone joins')
    await press('Join')
    await stowage.lane('Dee').getByRole('rowheader').click()
    await somethingElse('Add a stage for Dee')
    await page.getByLabel('Kind').selectOption('Search')
    await press('Add', stowage.dialog())
    await stowage.lane('Cy').getByRole('rowheader').click()
    await press('Turns back')
    await expect(page.getByRole('group', { name: 'Along the way' })).toContainText(
      /Wand: set to 35% \(hacked\).*Ana talks.*works.*Pat-down for Bo.*Bo was waved.*Dee joined.*Search added for Dee.*Cy turned back/s,
    )
    await expect(now).toContainText('It is over')
  })

  await test.step('undo it all', async () => {
    const undo = page.getByRole('contentinfo').getByRole('button', { name: 'Undo' })
    await expect(async () => {
      await stowage.menu('undo')
      await expect(undo).toBeDisabled({ timeout: 50 })
    }).toPass({ intervals: [10] })
    await expect(odds).toHaveText(prepared, { useInnerText: true })
    await expect(page.getByRole('button', { name: '1 run' })).toHaveCount(0)
  })
})
