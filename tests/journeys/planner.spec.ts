import { readFileSync } from 'node:fs'
import { smugglers } from '../support/smugglers'
import { expect, test } from './stowage'

const rifle = { name: 'Rifle', tags: ['weapon'], encumbrance: 4, bulk: 9 }
const pistol = { name: 'Pistol', tags: ['weapon'], encumbrance: 1, bulk: 3 }
const boot = { name: 'Boot', state: 'worn', container: { concealment: 3, capacity: 1, difficulty: 2 } }
const stages = [{ kind: 'look', dice: 1 }, { kind: 'patDown' }, { kind: 'search', when: 'flagged', chance: 60 }]
const dock = {
  characters: [
    { id: 'ana', name: 'Ana', items: [rifle, pistol] },
    { id: 'bo', name: 'Bo', items: [boot] },
  ],
  vehicles: [{ name: 'Van', capacity: 20 }],
  checkpoints: [{ name: 'Dock', bans: ['weapon'], travellers: ['ana', 'bo'], stages }],
}

test('leave what cannot get through, take a hint, arrange, and undo', async ({ stowage }) => {
  const page = await stowage.startWith(dock)
  const hints = stowage.card('Hints')
  await stowage.go('Checkpoints')
  await expect(hints.getByRole('group', { name: 'Cannot get through' })).toContainText('Ana: Rifle')
  await stowage.expectAccessible()
  await stowage.press('Leave it in Van')
  await expect(hints).not.toContainText('Cannot get through')

  await expect(hints).toContainText(/Move Pistol to Boot \(Bo\)\.\s*Ana or Bo caught\s+100% → 20%/)
  await hints.getByRole('button', { name: 'Do it: Move Pistol' }).dblclick()
  await expect(stowage.anyoneCaught()).toHaveText('20%')
  await expect(stowage.lane('Bo')).toContainText('Pistol')

  await hints.getByRole('button', { name: 'Arrange: Have Bo' }).click()
  await expect(stowage.dialog()).toContainText('Boot')
  await page.keyboard.press('Escape')
  await stowage.menu('undo')
  await expect(stowage.lane('Ana')).toContainText('Pistol')
  await stowage.menu('undo')
  await expect(hints).toContainText('Ana: Rifle')
})

test('read the whole plan, switch trading, veto, apply and undo', async ({ stowage }) => {
  await stowage.startWith(dock)
  await stowage.go('Checkpoints')
  await stowage.press('Pack for me…')
  const dialog = stowage.dialog()
  const moves = stowage.card('Moves of Ana').getByRole('listitem')
  await expect(moves).toHaveText([/^\s*Leave Rifle in Van\./, /^\s*Move Pistol to Boot \(Bo\)\./])
  await expect(dialog).toContainText(/Anyone caught 100% → 20%.*Best possible: 2 moves/s)
  await stowage.expectAccessible()

  const trading = dialog.getByLabel('They may carry each other’s things')
  await trading.uncheck()
  await expect(dialog).toContainText(/Ana will still be caught.*No repacking gains/s)
  await trading.check()
  await dialog.getByRole('button', { name: 'Veto: Move Pistol' }).click()
  await dialog.getByRole('button', { name: 'Leave behind: Pistol', exact: true }).click()
  await expect(moves).toHaveText([/Leave Rifle in Van/, /Leave Pistol in Van/])

  await dialog.getByRole('button', { name: 'Apply the plan' }).click()
  await expect(stowage.anyoneCaught()).toHaveText('0%')
  await expect(stowage.card('Hints')).toContainText('Nothing needs moving')
  await stowage.menu('undo')
  await expect(stowage.lane('Ana')).toContainText('Rifle and 1 more')
})

test('on a real party, three hints and every traveller’s lane are in sight at once', async ({ stowage }) => {
  await stowage.startWith(JSON.parse(readFileSync('tests/cases/real-party.json', 'utf8')))
  await stowage.go('Checkpoints')
  const hints = stowage.card('Hints').getByRole('listitem')
  await expect(hints).toHaveCount(3)
  await expect(hints.last()).toBeInViewport({ ratio: 0.99 })
  await expect(stowage.lane('The Long Odds')).toBeInViewport({ ratio: 0.99 })
})

test('a long search can be cancelled, and the load can be balanced', async ({ stowage }) => {
  const campaign = smugglers(2)
  campaign.characters[0].loadAdjust = 4
  const page = await stowage.startWith(campaign)
  await stowage.go('Checkpoints')
  await stowage.choose('this checkpoint', 'Tune')
  await stowage.dialog().getByRole('button', { name: 'Cancel the search' }).click()
  await expect(stowage.dialog()).toContainText('Cancelled.')
  await expect(stowage.dialog().getByRole('button', { name: 'Set the stages' })).toBeDisabled()
  await page.keyboard.press('Escape')

  await stowage.go('Party')
  await expect(stowage.card('Crew 0')).toContainText('setback')
  await stowage.menu('balance')
  await stowage.dialog().getByLabel('The hold of Ship').check()
  await expect(stowage.dialog()).toContainText('It lightens Crew 0')
  await expect(stowage.dialog()).not.toContainText('Searching')
  await stowage.dialog().getByRole('button', { name: 'Apply the plan' }).click()
  await expect(stowage.card('Crew 0')).toContainText('Unhindered')
})
