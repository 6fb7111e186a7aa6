import { app, protocol } from 'electron'
import { join } from 'node:path'

/**
 * Serves the page's files, and resolves once the page has asked for its style sheet, which is the last that it names.
 * `protocol.handle` is the newer call, but it loads Node's whole fetch, which adds a tenth to the start.
 */
export const servePageFiles = (scheme: string): Promise<void> =>
  new Promise((resolve) =>
    protocol.registerFileProtocol(scheme, ({ url }, answer) => {
      // A standard scheme's path has had its dot segments resolved, and it is not decoded: it cannot leave the folder.
      answer(join(app.getAppPath(), 'out/renderer', new URL(url).pathname))
      if (url.endsWith('.css')) setImmediate(resolve)
    }),
  )
