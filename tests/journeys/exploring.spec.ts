import { globSync } from 'node:fs'
import { basename } from 'node:path'
import { Explorer } from './exploring/explorer'
import { applicationMenu } from './exploring/main-process'
import { expect, test } from './stowage'

const SEED = process.env.STOWAGE_SEED ?? '1'
const GESTURES = Number(process.env.STOWAGE_GESTURES ?? 550)

/** A few dialogs need a key, or a state that a short run may not come to. */
const LEAST_SHARE_OF_DIALOGS = 0.75

test('exploring by mouse alone, no gesture logs two changes and nothing goes wrong', async ({ stowage }) => {
  test.setTimeout(GESTURES * 1000)
  await stowage.startWithSample()
  const explorer = new Explorer(stowage, SEED)
  await explorer.explore(GESTURES).catch((error) => {
    throw new Error(`Seed ${SEED} stopped after: ${explorer.trail.slice(-5).join('; ')}`, { cause: error })
  })

  // A dialog's code is fetched when it first opens, in a file that is named after its source.
  const dialogs = globSync('src/renderer/**/*Dialog.vue').map((path) => basename(path, '.vue'))
  const missed = dialogs.filter((name) => ![...explorer.files].some((file) => file.includes(`/${name}-`)))
  console.log(
    `Seed ${SEED}: ${GESTURES} gestures made ${explorer.changes} changes, on ${[...explorer.screens].join(', ')},`,
    `and in ${dialogs.length - missed.length} of ${dialogs.length} dialogs. Not reached: ${missed.join(', ') || 'none'}.`,
  )

  expect(explorer.faults).toEqual([])
  // The one screen that the side bar does not lead to is the welcome screen, where the journey began.
  expect(explorer.screens.size).toBe(globSync('src/renderer/**/*Screen.vue').length - 1)
  expect([...explorer.commands].sort()).toEqual((await applicationMenu(stowage.app)).sort())
  expect(1 - missed.length / dialogs.length).toBeGreaterThanOrEqual(LEAST_SHARE_OF_DIALOGS)
  // About one gesture in nine makes a change. The path varies with the timing, so this is well below that.
  expect(explorer.changes).toBeGreaterThan(GESTURES / 20)
})
