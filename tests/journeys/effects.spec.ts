import { expect, test } from './stowage'

test('a trait, a sling, a hand-over, powered armour and a bike in the hold', async ({ stowage }) => {
  const { card, tile, dialog } = stowage
  const page = await stowage.startWith({
    characters: [
      {
        name: 'Bruna',
        brawn: 3,
        items: [{ name: 'Autogun', encumbrance: 6, cumbersome: 5, tags: ['weapon'] }],
      },
      { name: 'Teo', brawn: 2 },
    ],
    vehicles: [
      { name: 'Ship', capacity: 60 },
      { name: 'Bike', capacity: 2, encumbrance: 25 },
    ],
  })
  async function type(label, words) {
    await expect(dialog().getByRole('combobox', { name: label })).toBeFocused()
    await page.keyboard.type(`${words}\n`)
    await expect(dialog()).toBeHidden()
  }
  const load = (who, figure) => expect(card(who).getByRole('button', { name: figure, exact: true })).toBeVisible()

  await expect(tile('Bruna', 'Autogun')).toContainText('Cumbersome: +2 difficulty')
  await stowage.choose('Bruna', 'Give a trait')
  await type('Which', 'heavy gunner')
  await load('Bruna', '5 / 8')
  await expect(tile('Bruna', 'Autogun')).toContainText('Cumbersome: +1 difficulty')

  await stowage.choose('Teo', 'Add gear')
  await type('Gear', 'sling')
  await stowage.drag(tile('Teo', 'Sling'), tile('Bruna', 'Autogun'))
  await expect(tile('Bruna', 'Autogun')).toContainText('Sling')
  await expect(tile('Bruna', 'Autogun')).not.toContainText('Cumbersome')

  // The sling goes with the gun, and the trait stays behind.
  await stowage.drag(tile('Bruna', 'Autogun'), card('Teo'))
  await load('Bruna', '0 / 8')
  await load('Teo', '6 / 7')
  await expect(tile('Teo', 'Autogun')).toContainText('Cumbersome: +2 difficulty')

  await stowage.choose('Bruna', 'Add gear')
  await type('Gear', 'powered armour')
  await tile('Bruna', 'Powered armour').press('w')
  await load('Bruna', '0 / 9')
  await card('Bruna').getByTitle('Switch off Powered armour').click()
  await load('Bruna', '6 / 8')

  await stowage.press('Widen')
  await stowage.drag(card('Bike').getByRole('heading'), card('Ship'))
  await load('Ship', '25 / 60')
  await expect(card('Bike')).toContainText('Carried by Ship')
})
