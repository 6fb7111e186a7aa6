import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'vitest'
import { poolOdds } from '@main/rules/dice'
import { scratchFolder } from '../support/campaigns'
import { launchApp } from '../support/electron'
import { smugglers } from '../support/smugglers'
import { floorCalls } from './floor'
import { callTimes, ms, show, timed } from './measure'

test('the odds of a 19-dice pool', async () => {
  const pool = { proficiency: 5, ability: 1, boost: 4, challenge: 3, difficulty: 2, setback: 4 }
  const first = await timed(1, () => poolOdds(pool))
  show(
    'Odds of a 19-dice pool, uncached',
    await timed(500, () => poolOdds(pool)),
    1.5,
    ' ms',
    `the first call ever ${ms(first)}`,
  )
})

test('the odds for six characters and a ship through five stages', async () => {
  const folder = scratchFolder()
  const campaign = smugglers(0)
  const [gate] = campaign.checkpoints
  gate.stages.splice(2, 0, { kind: 'scanner', sensor: 'weapon' })
  const path = join(folder, 'campaign.json')
  writeFileSync(path, JSON.stringify(campaign))
  const floor = await floorCalls(scratchFolder())
  const { app, page } = await launchApp(folder, [path])
  await page.getByRole('navigation').waitFor()
  const [odds] = await callTimes(page, [{ name: 'checkpointOdds', input: { id: gate.id } }], 600)
  await app.close()
  show(
    'Odds table of 7 travellers, 120 items and 5 stages',
    odds / floor.query,
    5,
    '× a bare IPC call',
    `${ms(odds)} against ${ms(floor.query)}`,
  )
})
