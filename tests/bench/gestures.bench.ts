import { test } from 'vitest'
import { scratchFolder } from '../support/campaigns'
import { ask, launchApp } from '../support/electron'
import { generatedCampaign } from './generate'
import { FRAME, isChosen, median, ms, percentile, show } from './measure'

const ROUNDS = 11
const SAID = 'footer [role=status]'
const TILE = '[data-holder=player0] .tile:not(.heading) > [data-tile]'
const tab = (name) => `[aria-label="Which others"] button:has-text("${name}")`
const entry = (name) => `[role=menuitem]:has-text("${name}")`
const screen = (name) => `nav button:has-text("${name}")`

/**
 * One round, which leaves all as it was. A gesture is a key or a click, and is answered when what `shows` selects has
 * changed. Those without a name only lead to the next.
 */
const GESTURES = [
  { name: 'select a tile', click: TILE, shows: '[data-tile][aria-pressed=true]' },
  { name: 'use one', key: 'u', shows: SAID },
  { name: 'undo', key: 'Control+z', shows: SAID },
  { name: 'redo', key: 'Control+Shift+z', shows: SAID },
  { key: 'Control+z', shows: SAID },
  { name: 'hand over by key', key: '2', shows: SAID },
  { key: 'Control+z', shows: SAID },
  { name: 'open a tile’s menu', click: TILE, button: 'right', shows: '[role=menuitem]' },
  { key: 'Escape', shows: '[role=menuitem]' },
  { click: TILE },
  { name: 'open the inspector', key: 'i', shows: '[aria-label=Details] input' },
  { name: 'close the inspector', key: 'Escape', shows: '[aria-label=Details]' },
  { name: 'explain a figure', click: '[data-holder=player0] .figure', shows: '.why strong' },
  { key: 'Escape', shows: '.why strong' },
  { name: 'open Ctrl+K', key: 'Control+k', shows: 'dialog input' },
  { name: 'type in Ctrl+K', key: 'r', shows: '[role=option]' },
  { name: 'add from Ctrl+K', key: 'Enter', shows: SAID },
  { key: 'Control+z', shows: SAID },
  { key: 'Control+f' },
  { name: 'filter the board', key: 'k', shows: '.filtering .match' },
  { name: 'clear the filter', key: 'Backspace', shows: '.filtering .match' },
  { name: 'open a card’s menu', click: '[data-holder=player1] [aria-haspopup=menu]', shows: '[role=menuitem]' },
  { name: 'send a member away', click: entry('Is away'), shows: SAID },
  { key: 'Control+z', shows: SAID },
  { click: '[data-holder=player1] [aria-haspopup=menu]', shows: '[role=menuitem]' },
  { name: 'paste a message', click: entry('Paste their message'), shows: 'dialog mark' },
  { name: 'apply a message', click: 'dialog button:has-text("Apply")', shows: SAID },
  { key: 'Control+z', shows: SAID },
  { name: 'turn the dock to Others', click: tab('Others'), shows: '[data-holder=other0] [data-tile]' },
  { name: 'turn the dock to Vehicles', click: tab('Vehicles'), shows: '[data-holder=vehicle0] [data-tile]' },
  { name: 'go to Prep', click: screen('Prep'), shows: 'main textarea' },
  { name: 'go to Checkpoints', click: screen('Checkpoints'), shows: 'main table' },
  { name: 'go to Catalogue', click: screen('Catalogue'), shows: 'main [role=gridcell]' },
  { name: 'go to Timeline', click: screen('Timeline'), shows: '[role=slider]', frames: [3, 6] },
  { name: 'go to Party', click: screen('Party'), shows: '[data-holder=player0] [data-tile]' },
]

/** `window.painted` becomes the time from the next key or click to the end of the first frame that answers it. */
function awaitAnswer({ shows, event }) {
  const shown = () =>
    [...document.querySelectorAll(`${shows}:not([data-hidden] *)`)].map(({ textContent }) => `<${textContent}`).join()
  const before = shown()
  let start
  const onInput = ({ key }) => (['Control', 'Shift'].includes(key) ? undefined : (start ??= performance.now()))
  addEventListener(event, onInput, { capture: true })
  window.painted = new Promise((resolve, reject) => {
    const observer = new MutationObserver(() => {
      if (start === undefined || shown() === before) return
      observer.disconnect()
      removeEventListener(event, onInput, { capture: true })
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)))
    })
    observer.observe(document.body, { childList: true, characterData: true, attributes: true, subtree: true })
    setTimeout(() => reject(new Error(`Nothing changed in ${shows}`)), 3000)
  })
}

async function perform(page, { key, click, button, shows }) {
  if (click)
    await page
      .locator(`${click}:not([data-hidden] *)`)
      .first()
      .hover({ position: { x: 10, y: 8 } })
  // A GM's gestures do not tread on each other's heels.
  await page.waitForTimeout(120)
  if (shows) await page.evaluate(awaitAnswer, { shows, event: key ? 'keydown' : 'pointerdown' })
  if (key) await page.keyboard.press(key)
  else await Promise.all([page.mouse.down({ button }), page.mouse.up({ button })])
  return shows && page.evaluate(() => window.painted)
}

test.for([
  ['usual size', 1],
  ['ten times', 10],
])('everyday gestures to the paint, %s, the worst first', async ([size, times], { skip }) => {
  skip(!isChosen('STOWAGE_SHAPES', size))
  const folder = scratchFolder()
  const { app, page } = await launchApp(folder, [generatedCampaign(times, folder)])
  await page.getByRole('navigation').waitFor()
  await ask(page, 'createCheckpoint', { template: 'Prison visit' })
  await page.reload()
  await app.evaluate(({ clipboard }) => clipboard.writeText('earned 50, found 2 stims'))
  await page.locator('[data-holder=vehicle0] [data-tile]').first().waitFor()
  const samples = new Map(GESTURES.map((gesture) => [gesture, []]))
  for (let round = 0; round < ROUNDS; round++)
    for (const gesture of GESTURES) samples.get(gesture).push(await perform(page, gesture))
  await app.close()
  const rows = [...samples].map(([{ name, frames = [2, 3] }, taken]) => ({
    name,
    taken,
    target: frames[Number(times > 1)],
    high: percentile(taken, 0.9),
  }))
  for (const { name, taken, target, high } of rows
    .filter(({ name }) => name)
    .sort((one, other) => other.high - one.high))
    show(`${name}, ${size}`, high / FRAME, target, ' frames', `median ${ms(median(taken))}, first ${ms(taken[0])}`)
})
