import { expect, test } from './stowage'

const stats = (figures) => Object.entries(figures).map(([label, value]) => ({ label, value }))
const CAMPAIGN = {
  purse: 200,
  characters: [
    {
      name: 'Ada',
      purse: 300,
      items: [
        {
          ...{ name: 'Pistol', encumbrance: 1, price: 400, tags: ['weapon'], charges: { left: 0, max: 6 } },
          stats: stats({ Damage: '7' }),
        },
        { name: 'Loose rounds', quantity: 8, tags: ['ammunition'] },
        { name: 'Power cell', tags: ['ammunition'] },
        { name: 'Module', attachesTo: 'item', suits: 'weapon', stats: stats({ Damage: '+1' }) },
        { name: 'Vest', encumbrance: 2, stats: stats({ Soak: '2' }) },
        { name: 'Idol', encumbrance: null },
      ],
    },
    { name: 'Bo', purse: 100, items: [{ name: 'Toolkit', encumbrance: 4 }] },
    { name: 'Cy', purse: 50, items: [{ name: 'Harp', encumbrance: 3 }] },
    {
      ...{ name: 'Guard', party: false, count: 2, purse: 20 },
      items: [
        { name: 'Carbine', encumbrance: 4 },
        { name: 'False eye', state: 'implanted', tags: ['cyberware'] },
      ],
    },
  ],
  vehicles: [
    { name: 'Dart', capacity: 15, party: false },
    { name: 'Mule', capacity: 60, items: [{ name: 'Ore', encumbrance: 1, quantity: 10 }] },
  ],
}

test('over four game sessions the timeline, the recap and the ledger agree with a hand count', async ({ stowage }) => {
  const { card, tile, dialog, details, press, said } = stowage
  const page = await stowage.startWith(CAMPAIGN)
  const button = (name) => page.getByRole('button', { name }).last()
  const tab = (name) => page.getByRole('group', { name: 'Which others' }).getByRole('button', { name }).click()
  const open = (holder, name) => tile(holder, name).dblclick({ position: { x: 10, y: 8 } })

  /** Counts the presses of the mouse that an event takes. */
  await page.evaluate(() => addEventListener('mousedown', ({ detail }) => detail < 2 && window.presses++, true))
  async function event(sentence, gestures) {
    await page.evaluate(() => (window.presses = 0))
    await gestures()
    await expect(said()).toContainText(sentence)
    expect(await page.evaluate(() => window.presses), sentence).toBeLessThanOrEqual(4)
  }
  const startSession = (sentence, days) =>
    event(sentence, async () => {
      await stowage.go('Timeline')
      await button(/^Start game session/).click()
      await dialog().getByLabel('Days since').fill(days)
      await press('Start')
      await stowage.go('Party')
    })

  await expect(card('Ada')).toContainText('At least: 1 unknown')
  await event('Filled in the figures of Idol', async () => {
    await press('Fill in…')
    await dialog().getByRole('spinbutton', { name: 'Idol' }).fill('2')
    await press('Fill in')
  })
  await event('Reloaded Pistol of Ada with Loose rounds ×6', async () => {
    await page.getByTitle('Reload Pistol').click()
    await dialog().getByRole('option', { name: 'Loose rounds' }).click()
  })
  await event('Module', () => stowage.drag(tile('Ada', 'Module'), tile('Ada', 'Pistol'), { x: 40, y: 10 }))
  await stowage.menu('upkeep')
  await dialog().getByLabel('Add', { exact: true }).selectOption({ label: 'Money' })
  await dialog().getByLabel('What for').fill('Board')
  await dialog().getByLabel('How much').fill('10')
  await dialog().getByLabel('Once').selectOption({ label: 'A week' })
  await dialog().getByLabel('From').selectOption({ label: 'Each member’s purse' })
  await press('Add it')
  await expect(dialog()).toContainText('10 cr a week from each member’s purse')
  await page.keyboard.press('Escape')

  await stowage.go('Prep')
  await expect(button(/^This game session/)).toHaveAttribute('aria-pressed', 'true')
  await event('Stim', async () => {
    await press('Add a job')
    await press('Add goods…')
    await dialog().getByRole('combobox').fill('stim')
    await dialog().getByRole('option').first().click()
    await press('Add')
  })
  await expect(page.locator('[data-tile]:visible')).toHaveText([/Stim\s*×10/])

  await startSession('Upkeep for 9 days: 30 credits on Board', '9')
  await event('Looted Guard ×2', async () => (await tab('Others'), press('Loot all 2')))
  await expect(card('Loot').locator('[data-tile]')).toHaveText([/Carbine\s*×2/])
  await event('Moved Carbine ×2', () => stowage.drag(tile('Loot', 'Carbine'), card('Ada')))
  await expect(card('Ada')).toContainText('13 / 7')
  await event('got 13 credits each, and the party 1', async () => {
    await press('Share out…')
    await press('Apply the plan')
  })
  await event('Moved Carbine ×2', async () => {
    await tab('Vehicles')
    await stowage.drag(tile('Ada', 'Carbine'), card('Mule'))
  })
  await event('Vest', async () => (await open('Ada', 'Vest'), press('Step Soak down')))
  await expect(details().getByRole('group', { name: 'As it now stands' })).toContainText('Soak 1')
  await event('Pistol', async () => {
    await open('Ada', 'Pistol')
    await expect(details().getByRole('group', { name: 'As it now stands' })).toContainText('Damage 8')
    await details().getByLabel('Condition').focus()
    await details().getByLabel('Condition').selectOption({ label: 'Minor damage' })
  })
  await expect(tile('Ada', 'Pistol')).toContainText('Minor damage: +1 setback')
  await event('Ada paid 100 credits', () => press('Repair, 100 cr'))
  await page.keyboard.press('Escape')
  await event('Cy is away', () => stowage.choose('Cy', 'Is away'))
  await expect(page.getByRole('banner').first()).toContainText('9 of 14')

  await startSession('Upkeep for 5 days: 20 credits on Board', '5')
  await event('Changed vehicle from Mule to Dart. There is no room for Carbine', async () => {
    await stowage.choose('Mule', 'Change vehicle')
    await expect(dialog().getByRole('option')).toContainText('There is no room for Carbine')
    await dialog().getByRole('option').click()
  })

  await startSession('Started game session 4', '0')
  await event('Cy is back', async () => (await page.getByTitle('Unfold Cy').click(), press('Is back')))
  await event('Bo left the party; the gear went to Ada, and Ada got 93 credits', async () => {
    await stowage.choose('Bo', 'Leaves the party')
    await dialog().getByRole('combobox').selectOption({ label: 'Ada' })
    await press('Leave')
  })

  // Ada has 1 + 2 + 2 + 4 and Cy 3. The purses are 300 − 10 + 13 − 100 − 10 + 93, 50 − 10 + 13, and 200 + 1.
  await expect(page.getByRole('banner').first()).toContainText('12 of 14')
  await stowage.go('Timeline')
  const lane = (name) => card('Chart').getByRole('group', { name, exact: true })
  await expect(lane('The party')).toContainText('12 / 14')
  await expect(lane('Cy')).toContainText('away')
  await expect(lane('Bo')).toBeHidden()
  await button('+8 Carbine').click()
  await expect(card('That moment')).toContainText(
    /Game session 2.*20 \/ 21.*Carbine\s*Ada\s*\+8.*Over: Ada \(13 \/ 7\)/,
  )
  await stowage.expectAccessible()
  await press('See that board')
  await expect(card('Ada')).toContainText('13 / 7')
  await press('Back to the present')

  await stowage.go('Timeline')
  await press('Holds')
  await expect(lane('Dart')).toContainText('14 / 15')
  await press('Wealth')
  for (const [name, sum] of Object.entries({ Wealth: 540, Ada: 286, Cy: 53, 'The party’s purse': 201 }))
    await expect(lane(name)).toContainText(`${sum} cr`)
  await stowage.menu('money')
  await expect(dialog()).toContainText('540')
  await expect(
    dialog()
      .getByRole('row', { name: /Bo left the party/ })
      .filter({ hasText: '286' }),
  ).toBeVisible()
  await page.keyboard.press('Escape')

  await stowage.go('Sheets')
  await page.getByLabel('Game session recap').check()
  for (const kind of [/^Party overview/, /^Character/, /^Vehicle/])
    await page.getByRole('checkbox', { name: kind }).uncheck()
  await page.getByLabel('Version', { exact: true }).selectOption({ index: 1 })
  const recap = card('Preview')
  await expect(recap).toContainText(/The party.*12 \/ 14\s*Ada.*9 \/ 7\s*Cy/)
  await expect(recap).toContainText(/Toolkit\s*Bo to Ada/)
  await expect(recap).not.toContainText('Harp')
})
