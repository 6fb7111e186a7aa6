import { statSync } from 'node:fs'
import { test } from 'vitest'
import { scratchFolder } from '../support/campaigns'
import { ask, launchApp } from '../support/electron'
import { floorCalls, launchFloor } from './floor'
import { generatedCampaign } from './generate'
import { callTimes, median, ms, show } from './measure'

const LAUNCHES = 11

/** From clicking the button of that name until an element has been painted. */
const timeToPaint = (page, act, selector) =>
  page.evaluate(
    async ({ act, selector }) => {
      const start = performance.now()
      ;[...document.querySelectorAll('button')].find(({ textContent }) => textContent.trim() === act).click()
      while (!document.querySelector(selector)) await new Promise(requestAnimationFrame)
      await new Promise((resolve) => setTimeout(resolve))
      return performance.now() - start
    },
    { act, selector },
  )

async function timeLaunch(launch, selector) {
  const start = performance.now()
  const { app, page } = await launch()
  await page.waitForFunction((selector) => document.querySelector(selector), selector)
  return { app, page, start: performance.now() - start }
}

test('starting, the chart and a past board', async () => {
  const folder = scratchFolder()
  const paths = { usual: generatedCampaign(1, folder), large: generatedCampaign(10, folder) }
  const samples = { floor: [], usual: [], large: [] }
  // The first round builds and warms the caches, and is not counted.
  for (let round = 0; round <= LAUNCHES; round++) {
    const floor = await timeLaunch(() => launchFloor(folder), 'p')
    await floor.app.close()
    samples.floor.push(floor)
    for (const [size, path] of Object.entries(paths)) {
      const { app, page, start } = await timeLaunch(() => launchApp(folder, [path]), '[data-tile]')
      await page.getByRole('searchbox', { name: 'Filter Vehicle 0' }).waitFor()
      await page.waitForTimeout(300)
      const chart = await timeToPaint(page, 'Timeline', '[role=slider]')
      await page.getByRole('button', { name: 'See that board' }).waitFor()
      await page.getByRole('main').evaluate((main) => main.classList.add('present'))
      const past = await timeToPaint(
        page,
        'See that board',
        'main:not(.present):has([data-tile]):has([aria-label^="Filter Vehicle 0"])',
      )
      samples[size].push({ start, chart, past })
      await app.close()
    }
  }
  const of = (size, what) => median(samples[size].slice(1).map((sample) => sample[what]))
  const compare = (label, [size, base], what, target) =>
    show(label, of(size, what) / of(base, what), target, '×', `${ms(of(size, what))} against ${ms(of(base, what))}`)
  compare('start to a usable board, usual size, against an empty window', ['usual', 'floor'], 'start', 1.25)
  compare('start to a usable board, ten times, against an empty window', ['large', 'floor'], 'start', 1.35)
  compare('the chart, ten times against usual', ['large', 'usual'], 'chart', 10)
  compare('a past board, ten times against usual', ['large', 'usual'], 'past', 10)
})

test('a move, an undo and the size of the file', async () => {
  const folder = scratchFolder()
  const floor = await floorCalls(folder)
  const figures = []
  for (const times of [1, 10]) {
    const path = generatedCampaign(times, folder)
    const bytes = statSync(path).size
    const { app, page } = await launchApp(folder, [path])
    await page.getByRole('searchbox', { name: 'Filter Vehicle 0' }).waitFor()
    const { id } = (await ask(page, 'place', { id: 'player0' })).value.tiles.findLast(
      ({ container, kind }) => kind === 'item' && !container,
    )
    const moves = ['player1', 'player0'].map((to) => ({ name: 'moveThings', input: { ids: [id], to } }))
    const [move, undo] = await callTimes(page, [moves, [{ name: 'undo' }, { name: 'redo' }]], 300)
    await app.close()
    figures.push({ move, undo, bytesPerChange: bytes / (10_000 * times) })
  }
  const [usual, large] = figures
  show(
    'a move against a bare call with a commit',
    usual.move / floor.commit,
    5,
    '×',
    `${ms(usual.move)} against ${ms(floor.commit)}`,
  )
  for (const what of ['move', 'undo'])
    show(
      `${what}, ten times against usual`,
      large[what] / usual[what],
      1.5,
      '×',
      `${ms(large[what])} against ${ms(usual[what])}`,
    )
  const sizes = figures.map(({ bytesPerChange }) => Math.round(bytesPerChange))
  show(
    'file size for each change, ten times against usual',
    sizes[1] / sizes[0],
    1.5,
    '×',
    `${sizes[1]} bytes against ${sizes[0]}`,
  )
})
