import { wholePlanFor } from '@main/planner/whole-plan'
import { expect, test } from 'vitest'
import { sceneFrom } from '../support/scenes'

test('what a plan offers to leave behind brings the chance that it promises, though someone had no hope', () => {
  const bag = { name: 'Bag', bulk: 6, container: {} }
  const gun = { name: 'Gun', bulk: 5, tags: ['weapon'], weapon: { class: 'L' } }
  const characters = [
    { id: 'ana', name: 'Ana', items: [bag, gun] },
    { id: 'bo', name: 'Bo', items: [bag, { ...gun, quantity: 3 }] },
  ]
  const stages = [{ kind: 'look' }, { kind: 'detector', sensor: 'weapon' }, { kind: 'patDown', when: 'flagged' }]
  const checkpoints = [{ name: 'Door', bans: ['weapon'], travellers: ['ana', 'bo'], stages }]
  const scene = sceneFrom({ rules: { encumbrance: false }, characters, checkpoints })
  const planWith = (mayLeave) => wholePlanFor(scene, scene.checkpoints, { leavesObstacles: true, mayLeave })
  const { hopeless, risks } = planWith([])
  expect([hopeless, risks.hopeless, risks.anyCaught]).toEqual([['Bo'], 0, 0])
  expect(planWith(risks.things.map(({ itemId }) => itemId)).anyCaught.after).toBe(0)
})
