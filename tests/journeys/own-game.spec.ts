import { readFileSync } from 'node:fs'
import { command } from '../support/imported'
import { pagesOf } from '../support/pdf'
import { expect, test } from './stowage'

const WORDS = {
  encumbrance:
    /Encumb|\bEnc\b|threshold|setback|boost|Brawn|Cunning|Agility|Athletics|Daunting|Negotiation|Streetwise|manoeuvre|species|spaceport|silhouette/gi,
  bulk: /\bBulk\b|Concealment|\bHits?\b/g,
  sensors: /detector|shielded \d|shielding|airtight \d|sensor|\bClass [PJLN]\b/gi,
}

const REAL = JSON.parse(readFileSync('tests/cases/real-party.json', 'utf8'))
const DIALOGS = [
  'find',
  'newCharacter',
  'newVehicle',
  'newShop',
  'newFoes',
  'newLoot',
  'newJob',
  'upkeep',
  'money',
  'keys',
]

for (const game of Object.keys(WORDS)) {
  test(`with only ${game}, no screen, dialog or sheet has a word of the other rule sets, and nothing clips at 1024 × 640`, async ({
    stowage,
  }) => {
    const rules = Object.fromEntries(Object.keys(WORDS).map((name) => [name, name === game]))
    const stages = [{ kind: 'look' }, { kind: 'talk' }, { kind: 'search' }]
    const page = await stowage.startWith({ ...REAL, rules, checkpoints: [{ ...REAL.checkpoints[0], stages }] })
    await stowage.resize(1024, 640)
    const faults = new Set()
    function read(where, text) {
      for (const [name, words] of Object.entries(WORDS))
        for (const { 0: word, index } of name === game ? [] : text.matchAll(words))
          faults.add(`${where}: ${word} in “${text.slice(Math.max(0, index - 25), index + 30)}”`)
    }
    async function look(where, sign) {
      await sign.filter({ visible: true }).first().waitFor()
      const { text, clipped } = await page.evaluate(() => {
        const all = [...document.querySelectorAll('body *')].filter((element) => element.checkVisibility())
        const hints = all.flatMap((element) =>
          ['title', 'placeholder', 'aria-label'].map((name) => element.getAttribute(name)),
        )
        const isClipped = (element) =>
          element.clientWidth > 1 &&
          element.scrollWidth > element.clientWidth + 1 &&
          getComputedStyle(element).overflowX !== 'visible' &&
          // The columns scroll sideways while the details take their room.
          !element.matches('input, select, body:has(.inspector) .holder-columns')
        return {
          text: [document.body.innerText, ...hints].join(' | ').replace(/\s+/g, ' '),
          clipped: all.filter(isClipped).map((element) => `${element.className} ${element.innerText?.slice(0, 40)}`),
        }
      })
      read(where, text)
      for (const element of clipped) faults.add(`${where}: clips ${element}`)
    }

    await look('Party', stowage.tile('The Long Odds', 'Water drum'))
    for (const name of ['Kessler', 'long coat']) {
      await stowage.tile('Ilsa Varn', name).dblclick({ position: { x: 10, y: 8 } })
      await look(name, stowage.details().getByText('For the GM'))
    }
    await stowage.choose('Ilsa Varn', 'Details')
    await look('Ilsa', stowage.details().getByText('Traits'))
    await stowage.press('Close the details')
    for (const name of DIALOGS) {
      await stowage.menu(name)
      await look(name, stowage.dialog())
      await page.keyboard.press('Escape')
      await expect(page.getByRole('dialog')).toHaveCount(0)
    }
    await stowage.menu('newShop')
    await stowage.press('Roll the stock')
    await stowage.press('Can I find…?')
    await stowage.dialog().getByRole('combobox').fill('pistol')
    await look('a shop', page.getByRole('option'))
    await page.keyboard.press('Escape')
    const signs = {
      Prep: 'Add a shop',
      Checkpoints: 'Do it',
      Timeline: 'See that board',
      Catalogue: 'Antidote',
      Sheets: 'Page 1 of',
    }
    for (const [screen, sign] of Object.entries(signs)) {
      await stowage.go(screen)
      await look(screen, page.getByRole('main').getByText(sign))
    }
    await stowage.go('Checkpoints')
    await stowage
      .card('Odds')
      .getByRole('button', { name: /^Search/ })
      .click()
    await page.getByRole('menuitem', { name: 'Edit' }).click()
    await look('a stage', stowage.dialog().getByLabel('Who faces it'))
    await page.keyboard.press('Escape')
    await stowage.press('Run it')
    await stowage.press('Skip ahead')
    await look('a run', stowage.card('Now').getByText('Offers a bribe'))
    await stowage.press('Offers a bribe')
    await look('a bribe', stowage.card('Now').getByText('Pay and roll'))
    command('print', stowage.path(`${REAL.name}.stowage`), '--kind', 'all', '--gm', '-o', stowage.path('all.pdf'))
    read('paper', (await pagesOf(stowage.path('all.pdf'))).join(' '))
    expect([...faults]).toEqual([])
  })
}

test('no tile’s menu has more than eight entries, and no tile is taller than a heavier one beside it', async ({
  stowage,
}) => {
  const [ilsa, ...others] = REAL.characters
  const busy = {
    name: 'Busy gun',
    quantity: 2,
    gmOnly: true,
    pinned: true,
    owner: 'teo',
    condition: 'minor',
    charges: { left: 2, max: 6 },
  }
  const page = await stowage.startWith({ ...REAL, characters: [{ ...ilsa, items: [...ilsa.items, busy] }, ...others] })
  const heightOf = async (name) => (await stowage.tile('Ilsa Varn', name).boundingBox()).height
  const heights = await Promise.all(['carbine', 'Electrobinoculars', 'marked cards'].map(heightOf))
  expect(heights).toEqual([38, 25, 20])
  await stowage.tile('Ilsa Varn', 'Busy gun').click({ button: 'right' })
  await expect(page.getByRole('menuitem')).toHaveCount(8)
  await page.getByRole('menuitem', { name: 'Details' }).click()
  await stowage.details().getByRole('button', { name: 'Duplicate' }).click()
  await expect(stowage.said()).toContainText('Busy gun')
})
