import { smugglers } from '../support/smugglers'
import { expect, test } from './stowage'

const rifle = { name: 'Rifle', tags: ['weapon'], encumbrance: 4, bulk: 9 }
const pistol = { name: 'Pistol', tags: ['weapon'], encumbrance: 1, bulk: 3 }

test('plan, weigh leaving the rifle, read the moves, apply and undo', async ({ stowage }) => {
  const boot = { name: 'Boot', state: 'worn', container: { concealment: 3, capacity: 1, difficulty: 2 } }
  const stages = [{ kind: 'look', dice: 1 }, { kind: 'patDown' }, { kind: 'search', when: 'flagged', chance: 60 }]
  const page = await stowage.startWith({
    characters: [
      { id: 'ana', name: 'Ana', items: [rifle, pistol] },
      { id: 'bo', name: 'Bo', items: [boot] },
    ],
    checkpoints: [{ name: 'Dock', bans: ['weapon'], travellers: ['ana', 'bo'], stages }],
  })
  const odds = page.getByRole('region', { name: 'Odds' })
  await stowage.go('Checkpoints')
  await page.getByRole('button', { name: 'Pack for me' }).click()
  const dialog = stowage.dialog()
  const [own, trading] = ['Everyone keeps their own gear', 'With trading'].map(stowage.card)
  await expect(trading).toContainText('certain to be caught with Rifle')

  await dialog.getByLabel('Things may be left behind').check()
  await expect(dialog).toContainText(/Leave Rifle\s*1 → 0 certain to be caught, and 20% for the rest/)
  await dialog.getByRole('button', { name: 'Leave Rifle' }).click()
  const moves = trading.getByRole('group', { name: 'Moves' })
  await expect(moves.getByRole('listitem')).toHaveText([
    /^\s*Leave behind Rifle from Ana\./,
    /^\s*Move Pistol from Ana to Boot \(Bo\)\. Only a search can find it there\./,
  ])
  await expect(moves).toContainText('Best possible')
  await expect(dialog.getByRole('region', { name: 'Hits on Stealth' })).toContainText(/Boot\s*\+1\s*0% caught/)
  await expect(own).toContainText('Certain to be caught: Ana')
  await stowage.expectAccessible()

  await trading.getByRole('button', { name: 'Veto: Move Pistol' }).click()
  await expect(trading).toContainText(
    'Ana is certain to be caught with Pistol: it could be hidden, but may not move there',
  )
  await trading.getByRole('button', { name: 'Let it move' }).click()
  await expect(moves).toContainText('Boot (Bo)')

  await dialog.getByRole('button', { name: 'Apply the plan' }).click()
  await expect(odds).toContainText('Anyone caught 20%')
  await stowage.menu('undo')
  await expect(odds).toContainText('Anyone caught 100%')
  await expect(stowage.tile('Ana', 'Rifle')).toBeVisible()
})

test('a plan lists as many moves as it counts', async ({ stowage }) => {
  const boot = { name: 'Boot', state: 'worn', container: { concealment: 6, difficulty: 2 } }
  const page = await stowage.startWith({
    characters: [{ id: 'ana', name: 'Ana', items: [boot, pistol, { ...pistol, name: 'Knife' }] }],
    checkpoints: [{ name: 'Dock', bans: ['weapon'], travellers: ['ana'], stages: [{ kind: 'patDown' }] }],
  })
  await stowage.go('Checkpoints')
  await page.getByRole('button', { name: 'Pack for me' }).click()
  await expect(stowage.card('With trading')).toContainText('2 moves')
  await expect(stowage.card('With trading').getByRole('listitem')).toHaveCount(2)
})

test('a long search can be cancelled, and the load can be balanced', async ({ stowage }) => {
  const campaign = smugglers(2)
  campaign.characters[0].loadAdjust = 4
  const page = await stowage.startWith(campaign)
  await stowage.go('Checkpoints')
  await page.getByRole('button', { name: 'Tune' }).click()
  await stowage.dialog().getByRole('button', { name: 'Cancel the search' }).click()
  await expect(stowage.dialog()).toContainText('Cancelled.')
  await expect(stowage.dialog().getByRole('button', { name: 'Set the stages' })).toBeDisabled()
  await page.keyboard.press('Escape')

  await expect(stowage.card('Crew 0')).toContainText('setback')
  await stowage.menu('balance')
  await stowage.dialog().getByLabel('The hold of Ship').check()
  await expect(stowage.dialog()).toContainText('It lightens Crew 0')
  await expect(stowage.dialog()).not.toContainText('Searching')
  await stowage.dialog().getByRole('button', { name: 'Apply the plan' }).click()
  await expect(stowage.card('Crew 0')).toContainText('Unhindered')
})
