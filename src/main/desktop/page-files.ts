import { app, protocol } from 'electron'
import { join } from 'node:path'

/** Serves the page's files. `protocol.handle` is the newer call, but it loads Node's whole fetch, which slows the start. */
export function servePageFiles(scheme: string): void {
  // A standard scheme's path has had its dot segments resolved, and it is not decoded: it cannot leave the folder.
  protocol.registerFileProtocol(scheme, ({ url }, answer) =>
    answer(join(app.getAppPath(), 'out/renderer', new URL(url).pathname)),
  )
}
