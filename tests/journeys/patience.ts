// A GM sees the answer to one gesture before making the next, but a test's steps would run ahead of the service's thread.
import { ask } from '../support/electron'

/** Calls are answered in order, but for those that wait on a dialog or a worker. A page that is reloading has none. */
export const answered = (page) => ask(page, 'nothing').catch(() => {})

/** Every assertion on a locator goes through `_expect`. */
const LOCATOR_STEPS = [
  ...['click', 'dblclick', 'hover', 'fill', 'press', 'check', 'uncheck', 'selectOption', 'dispatchEvent'],
  ...['boundingBox', 'innerText', 'innerHTML', 'evaluate', 'evaluateAll', 'waitFor', '_expect'],
]

const patient = new WeakSet()

function waitBefore(target, steps, pageOf) {
  if (patient.has(target)) return
  patient.add(target)
  for (const name of steps) {
    const step = target[name]
    target[name] = async function (...args) {
      await answered(pageOf(this))
      return step.apply(this, args)
    }
  }
}

/** Has each step on this page wait for the calls that are under way. Playwright's locator handlers hang on parallel steps. */
export function waitForAnswers(page): void {
  waitBefore(Object.getPrototypeOf(page.locator('html')), LOCATOR_STEPS, (locator) => locator.page())
  waitBefore(page.keyboard, ['press', 'type'], () => page)
}
