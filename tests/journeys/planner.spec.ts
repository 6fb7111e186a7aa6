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
  await expect(dialog).toContainText('Repacking does not help')

  await dialog.getByLabel('Things may be left behind').check()
  await expect(dialog).toContainText(/Leave Rifle\s*100% → 20%\s*caught/)
  await dialog.getByRole('button', { name: 'Leave Rifle' }).click()
  const moves = dialog.getByRole('region', { name: 'Moves' })
  await expect(moves.getByRole('listitem')).toHaveText([
    'Leave behind Rifle from Ana.',
    'Move Pistol from Ana to Boot (Bo).',
  ])
  await expect(moves).toContainText('Best possible')
  await expect(dialog.getByRole('region', { name: 'Hits on Stealth' })).toContainText(/Boot\s*\+1\s*0% caught/)
  await stowage.expectAccessible()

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
  await expect(stowage.card('Moves')).toContainText('2 moves')
  await expect(stowage.card('Moves').getByRole('listitem')).toHaveCount(2)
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
  await expect(stowage.dialog()).toContainText('Best possible')
  await stowage.dialog().getByRole('button', { name: 'Apply the plan' }).click()
  await expect(stowage.card('Crew 0')).toContainText('Unhindered')
})
