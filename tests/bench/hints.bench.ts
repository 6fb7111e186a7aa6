import { test } from 'vitest'
import { scratchFolder } from '../support/campaigns'
import { ask, launchApp } from '../support/electron'
import { isChosen, median, ms, show } from './measure'
import { SHAPES } from './shapes'

const PARTY = ['player0', 'player1', 'player2', 'player3', 'player4', 'player5']

/** Goes to a screen. For Checkpoints it gives the time from the odds being on the page to the frame that shows the advice. */
function visit(screen) {
  const button = [...document.querySelectorAll('nav button')].find(({ textContent }) => textContent.includes(screen))
  return new Promise((resolve) => {
    let oddsAt
    const observer = new MutationObserver(() => {
      if (document.querySelector('[aria-label=Odds] table')) oddsAt ??= performance.now()
      if (screen === 'Checkpoints' && !document.querySelector('[aria-label=Hints] :is(li, p)')) return
      observer.disconnect()
      const hints = document.querySelectorAll('[aria-label=Hints] ol li').length
      requestAnimationFrame(() => setTimeout(() => resolve({ time: performance.now() - oddsAt, hints })))
    })
    observer.observe(document.body, { childList: true, subtree: true })
    button.click()
  })
}

const cases = ['a long campaign', 'one huge hold', 'many hiding places'].flatMap((shape) => [
  [shape, 'usual size', 1],
  [shape, 'ten times', 10],
])

test.for(cases)('hints for six characters and a ship: %s, %s', async ([shape, size, times], { skip }) => {
  skip(process.env.STOWAGE_SHAPES ? !isChosen('STOWAGE_SHAPES', shape) : shape !== 'a long campaign')
  const folder = scratchFolder()
  const { app, page } = await launchApp(folder, [SHAPES[shape].make(times, folder)])
  await page.getByRole('navigation').waitFor()
  const { value: id } = await ask(page, 'createCheckpoint', { template: 'Border roadblock' })
  await ask(page, 'editCheckpoint', { id, travellers: [...PARTY, 'vehicle0'] })
  await page.reload()
  await page.locator('[data-holder=player0]').first().waitFor()
  const visits = []
  for (let round = 0; round < 9; round++) {
    visits.push(await page.evaluate(visit, 'Checkpoints'))
    await page.waitForTimeout(300)
    await page.evaluate(visit, 'Prep')
    await page.waitForTimeout(300)
  }
  await app.close()
  const taken = visits.map(({ time }) => time)
  const detail = `median ${ms(median(taken))}, first ${ms(taken[0])}; ${visits[0].hints} hints`
  show(`Hints after the odds, slowest of nine: ${shape}, ${size}`, Math.max(...taken), 200, ' ms', detail)
})
