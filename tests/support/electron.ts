import { _electron } from '@playwright/test'
import { join } from 'node:path'

/**
 * The debugger may interrupt a busy main process, and an answer made there can be garbage collected before it is sent.
 * So each evaluation first waits for a turn of its own.
 */
function evaluateBetweenTasks(app) {
  const evaluate = app.evaluate.bind(app)
  app.evaluate = (action, argument) =>
    evaluate(
      new Function(
        'electron',
        'argument',
        `return new Promise(setImmediate).then(() => (${action})(electron, argument))`,
      ),
      argument,
    )
}

/** Starts the built app with `folder` as its home. STOWAGE_PACKAGED names a packaged program to run in its place. */
export async function launchApp(folder, args = [], appPath = '.') {
  const executablePath = process.env.STOWAGE_PACKAGED
  const app = await _electron.launch({
    executablePath,
    args: [...(executablePath ? [] : [appPath]), `--user-data-dir=${join(folder, 'profile')}`, ...args],
  })
  evaluateBetweenTasks(app)
  const page = await app.firstWindow()
  await app.evaluate(({ app }, documents) => app.setPath('documents', documents), folder)
  page.setDefaultTimeout(20_000)
  return { app, page }
}

/** Calls an operation over the real channel, as the page would, and returns its reply. The page does not hear of it. */
export const ask = (page, name, input = null) =>
  page.evaluate(
    async (request) => JSON.parse(await window.stowage.call(request)),
    JSON.stringify({ ticket: 0, name, input }),
  )
