import { copyFileSync } from 'node:fs'
import { expect, test } from './stowage'

const weapon = (name, bulk, size) => ({ name, tags: ['weapon'], encumbrance: 1, bulk, weapon: { class: size } })
const worn = (name, concealment, item) => ({ name, state: 'worn', container: { concealment }, contents: [item] })
const LOBBY = {
  characters: [
    { id: 'doc', name: 'Doc' },
    { id: 'razor', name: 'Razor', items: [weapon('Kessler', 4, 'J')] },
    { id: 'silk', name: 'Silk', purse: 200, items: [worn('Long coat', 3, weapon('Holdout pistol', 2, 'P'))] },
    { id: 'ro', name: 'Mama Ro', items: [worn('Ankle sheath', 2, weapon('Knife', 1, 'P'))] },
  ],
  checkpoints: [
    {
      name: 'Lobby',
      bans: ['weapon'],
      travellers: ['doc', 'razor', 'silk', 'ro'],
      stages: [
        { kind: 'look' },
        { kind: 'detector', name: 'Wand', sensor: 'weapon', quality: 'poor' },
        { kind: 'patDown', when: 'flagged' },
      ],
    },
  ],
}

test('four travellers pass a lobby in 15 gestures, with a bribe and a hand-in, as the players watch', async ({
  stowage,
}) => {
  const page = await stowage.startWith(LOBBY)
  const opening = stowage.app.waitForEvent('window')
  await stowage.menu('tableWindow')
  const table = await opening
  const [now, lanes] = ['Now', 'The run'].map(stowage.card)
  const lane = (name) => lanes.getByRole('row', { name })
  const button = (name) => page.getByRole('button', { name, exact: true })
  let gestures = 0
  async function click(target) {
    await expect(target).toBeInViewport({ ratio: 0.99 })
    await target.click()
    gestures++
  }
  async function type(text) {
    await page.keyboard.type(text)
    gestures++
  }
  async function enterD100(value) {
    await click(now.getByPlaceholder('d100'))
    await type(value)
    await click(button('Enter'))
  }
  async function playersSee(headline) {
    await expect(table.getByRole('heading', { level: 2 })).toHaveText(headline)
    await expect(table.locator('body')).not.toContainText(/%|Knife|sheath|Long coat/)
  }

  await click(page.getByRole('navigation').getByRole('button', { name: 'Checkpoints' }))
  await click(button('Run it'))
  await expect(lanes).toBeVisible()
  await expect(lane('Razor')).not.toContainText('Caught')
  await playersSee('The guard sees Kessler')
  await expect(now).toContainText('Razor is caught with Kessler')
  await click(button('Hands it in'))

  await expect(now).toContainText(/The guard looks Silk over.*On 3 Hits or more.*11\.1%/s)
  await click(button('1'))
  await expect(now).toContainText(/Silk comes to the wand.*60 or under/s)
  await enterD100('60')
  await playersSee('The wand beeps')
  await expect(now).toContainText('The guard pats Silk down')
  await expect(table.locator('body')).not.toContainText('Holdout')
  await stowage.expectAccessible()
  await click(button('Success'))
  await playersSee('The guard finds Holdout pistol')

  await click(button('Offers a bribe'))
  await expect(now.getByLabel('How much')).toBeFocused()
  await type('150')
  await click(button('Works'))
  await playersSee('The guard takes the bribe')

  await expect(now).toContainText('Mama Ro comes to the wand')
  await enterD100('61')
  await playersSee('That is everyone')
  await expect(now).toContainText('Silk caught, but waved through')
  await expect(lane('Razor')).toContainText(/handed in Kessler.*clean/is)
  await expect(page.getByRole('group', { name: 'At the desk' })).toContainText('Kessler')
  await click(button('On the way out, collect from the desk'))
  expect(gestures).toBeLessThanOrEqual(15)

  await stowage.go('Party')
  await expect(stowage.tile('Razor', 'Kessler')).toBeVisible()
  await expect(stowage.card('Silk')).toContainText(/\s50\scr.*Holdout pistol/s)
  await expect(table.getByRole('main', { name: 'The checkpoint' })).toBeHidden()
  await stowage.go('Checkpoints')
  await expect(now).toContainText('Silk caught, but waved through')
})

test('Skip ahead skips the second screen too', async ({ stowage }) => {
  const page = await stowage.startWith(LOBBY)
  const opening = stowage.app.waitForEvent('window')
  await stowage.menu('tableWindow')
  const table = await opening
  await table.getByRole('region', { name: 'Doc' }).waitFor()
  // No beat ends by itself, so only the skip can bring either window to the last one.
  for (const window of [page, table])
    await window.evaluate(() => {
      const wait = setTimeout
      Object.assign(globalThis, { setTimeout: (act, ms) => (ms >= 1000 ? 0 : wait(act, ms)) })
    })
  await stowage.go('Checkpoints')
  await stowage.press('Run it')
  const headline = table.getByRole('heading', { level: 2 })
  await expect(table.getByRole('main', { name: 'The checkpoint' })).toBeVisible()
  await expect(headline).not.toContainText('Kessler')
  await stowage.press('Skip ahead')
  await expect(headline).toHaveText('The guard sees Kessler')
})

test('a route with a pick-up is built, and played in one run', async ({ stowage }) => {
  const page = await stowage.startWith({
    characters: [{ id: 'ana', name: 'Ana', items: [{ name: 'Coat', state: 'worn', container: { concealment: 5 } }] }],
    stashes: [{ name: 'Lab', party: false, items: [{ name: 'Prototype', tags: ['restricted'], bulk: 2 }] }],
    checkpoints: [{ name: 'Lobby', bans: ['restricted'], travellers: ['ana'], stages: [{ kind: 'patDown' }] }],
  })
  const [odds, now] = ['Odds', 'Now'].map(stowage.card)
  await stowage.go('Checkpoints')
  await stowage.press('New')
  await page.getByRole('menuitem', { name: 'Route' }).click()
  await page.getByLabel('Name').fill('The job')
  for (let leg = 0; leg < 2; leg++) await page.getByLabel('Add a checkpoint').selectOption('Lobby')
  await stowage.press('Pick up a thing…')
  await page.getByRole('option', { name: /Prototype.*Lab/ }).click()
  await page.getByLabel('Where Prototype goes').selectOption('Coat (Ana)')
  await stowage.expectAccessible()
  await stowage.press('Save')
  await expect(odds.getByRole('row', { name: 'Ana' }).getByRole('cell')).toHaveText([/Safe/, /% caught/, /% caught/])
  await stowage.expectAccessible()

  await stowage.press('Run it')
  await expect(now).toContainText('They pick up Prototype from Lab')
  await stowage.press('Do it, and go on')
  await expect(now).toContainText(/The guard pats Ana down.*finds Prototype/s)
  await expect(page.getByRole('list', { name: 'The route' }).getByRole('listitem').last()).toHaveAttribute(
    'aria-current',
  )
  await stowage.press('Failure')
  await stowage.press('Back to the odds')
  await stowage.press('1 run')
  await expect(stowage.dialog()).toContainText('Lobby: everyone clean. Lobby: everyone clean')
  await page.keyboard.press('Escape')
  await stowage.go('Party')
  await expect(stowage.card('Ana').getByRole('group', { name: 'Coat' })).toContainText('Prototype')
})

for (const file of ['format-1-mid-run.stowage', 'format-2-mid-run.stowage']) {
  test(`the run that ${file} left half played is resumed and finished`, async ({ stowage }) => {
    copyFileSync(`tests/released/${file}`, stowage.path(file))
    await stowage.start(stowage.path(file))
    await stowage.go('Checkpoints')
    await stowage.press('Resume the run')
    await stowage.press('Roll for everyone')
    await stowage.press('Skip ahead')
    await expect(stowage.card('Now')).toContainText('It is over')
    await stowage.press('Back to the odds')
    await expect(stowage.card('Before they go')).toContainText('Run it')
  })
}
