import { app } from 'electron'
import { readFileSync, writeFileSync } from 'node:fs'
import type { Packet } from '../sheets/packet'
import { pdfOf } from './printing'
import { lockDownSession } from './security'

/** `stowage print` has laid a packet at `path`. Its PDF goes beside it, and no window is shown. */
export function runPrintJob(path: string): void {
  app.dock?.hide()
  // Without a listener, the app would quit as the unseen window closes.
  app.on('window-all-closed', () => {})
  app
    .whenReady()
    .then(async () => {
      lockDownSession()
      writeFileSync(`${path}.pdf`, await pdfOf(JSON.parse(readFileSync(path, 'utf8')) as Packet))
      app.exit(0)
    })
    .catch((error: unknown) => {
      console.error(error)
      app.exit(1)
    })
}
