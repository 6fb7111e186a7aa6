import { test } from 'vitest'
import { scratchFolder } from '../support/campaigns'
import { launchApp } from '../support/electron'
import { launchFloor } from './floor'
import { generatedCampaign } from './generate'
import { FRAME, median, ms, percentile, show } from './measure'

const DROPS = 21

async function openLargeCampaign(folder) {
  const path = generatedCampaign(10, folder)
  const { app, page } = await launchApp(folder, [path])
  await page.locator('[data-holder=vehicle0] [data-tile]').first().waitFor()
  return { app, page }
}

/** Notes each long task, and the time from each drop until the party's total, cards and all, has been painted. */
function watchPage() {
  const seen = (window.seen = { tasks: [], drops: [] })
  new PerformanceObserver((list) => seen.tasks.push(...list.getEntries().map(({ duration }) => duration))).observe({
    type: 'longtask',
  })
  const onDrop = () => {
    const start = performance.now()
    const observer = new MutationObserver(() => {
      observer.disconnect()
      requestAnimationFrame(() => setTimeout(() => seen.drops.push(performance.now() - start)))
    })
    // The status line changes in the same render as the figures.
    observer.observe(document.querySelector('[role=status]'), { childList: true, characterData: true, subtree: true })
  }
  addEventListener('drop', onDrop, { capture: true })
}

async function dragTimes(page, holders) {
  for (let turn = 0; turn < DROPS; turn++) {
    const [from, to] = turn % 2 ? holders.toReversed() : holders
    const tile = await page.locator(`[data-holder=${from}] .tile:not(.heading) > [data-tile]`).first().boundingBox()
    const target = await page.locator(`[data-holder=${to}] h2`).boundingBox()
    await page.mouse.move(tile.x + 10, tile.y + 8)
    await page.mouse.down()
    await page.mouse.move(target.x + 20, target.y + 8, { steps: 8 })
    await page.waitForTimeout(250)
    await page.mouse.up()
    await page.waitForFunction((count) => window.seen.drops.length > count, turn)
    await page.waitForTimeout(250)
  }
  return page.evaluate(() => window.seen.drops.splice(0))
}

test('dragging, dropping and scrolling at ten times the size', async () => {
  const { app, page } = await openLargeCampaign(scratchFolder())
  await page.waitForTimeout(1000)
  await page.evaluate(watchPage)
  const showTasks = async (what) => {
    const tasks = await page.evaluate(() => window.seen.tasks.splice(0))
    show(
      `tasks over 50 ms while ${what}`,
      tasks.length,
      0,
      '',
      tasks.length > 0 ? `the longest ${ms(Math.max(...tasks))}` : '',
    )
  }
  for (const [what, holders] of Object.entries({
    'between characters': ['player0', 'player1'],
    'to and from a hold of 2,000': ['player2', 'vehicle0'],
  })) {
    const drops = await dragTimes(page, holders)
    show(
      `drop to repaint ${what}, 95th percentile`,
      percentile(drops, 0.95) / FRAME,
      2,
      ' frames',
      `median ${ms(median(drops))}`,
    )
    await showTasks(`dragging ${what}`)
  }
  await page.locator('[data-holder=vehicle0] [data-tile]').nth(2).hover()
  for (let turn = 0; turn < 200; turn++) await page.mouse.wheel(0, 240)
  await page.waitForTimeout(300)
  await showTasks('scrolling a hold of 2,000')
  await app.close()
})

/**
 * The working sets of all the app's processes, in MB: as they stand after a pause, and once the page's garbage has been
 * collected. The first swings by 100 MB with the collector's timing, so only the second can show a leak.
 */
async function memoryOf({ app, page }, collects = false) {
  const afterPause = async () => {
    await page.waitForTimeout(2000)
    const metrics = await app.evaluate(({ app }) => app.getAppMetrics())
    return metrics.reduce((sum, { memory }) => sum + memory.workingSetSize, 0) / 1024
  }
  const standing = await afterPause()
  if (!collects) return { standing }
  await page.requestGC()
  return { standing, collected: await afterPause() }
}

/** Moves a tile to and fro with the number keys, waiting each time until it is drawn on the other card. */
const moveToAndFro = (page, moves) =>
  page.evaluate(async (moves) => {
    const { tile: id } = document.querySelector('[data-holder=player0] .tile:not(.heading) > [data-tile]').dataset
    for (let turn = 1; turn <= moves; turn++) {
      const key = String(1 + (turn % 2))
      document
        .querySelector(`[data-tile="${id}"]`)
        .dispatchEvent(new KeyboardEvent('keydown', { key, code: `Digit${key}` }))
      while (!document.querySelector(`[data-holder=player${turn % 2}] [data-tile="${id}"]`))
        await new Promise(requestAnimationFrame)
    }
  }, moves)

test('memory at ten times the size', async () => {
  const folder = scratchFolder()
  const empty = await launchFloor(folder)
  const floor = await memoryOf(empty)
  await empty.app.close()
  const running = await openLargeCampaign(folder)
  const readings = [await memoryOf(running)]
  for (let thousand = 0; thousand < 5; thousand++) {
    await moveToAndFro(running.page, 1000)
    readings.push(await memoryOf(running, thousand === 0 || thousand === 4))
  }
  await running.app.close()
  const [atStart, warm] = readings
  const list = `by thousands of moves: ${readings.map(({ standing }) => Math.round(standing)).join(', ')} MB`
  const highest = Math.max(...readings.map(({ standing }) => standing))
  show(
    'memory against an empty window',
    atStart.standing / floor.standing,
    1.5,
    '×',
    `${Math.round(floor.standing)} MB empty`,
  )
  show('memory at its highest over 5,000 moves, against an empty window', highest / floor.standing, 1.5, '×', list)
  show(
    'collected memory after 5,000 moves against after 1,000',
    readings.at(-1).collected / warm.collected,
    1.05,
    '×',
    `${Math.round(readings.at(-1).collected)} MB against ${Math.round(warm.collected)}`,
  )
})
