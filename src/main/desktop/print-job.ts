import { app } from 'electron'
import { readFileSync, writeFileSync } from 'node:fs'
import type { Packet } from '../sheets/packet'
import { pdfsOf } from './printing'
import { lockDownSession } from './security'

/** The command line has written packets to `path`. Their PDFs go beside that file, and no window is shown. */
export function runPrintJob(path: string): void {
  app.dock?.hide()
  // Without a listener, the app would quit as the unseen window closes.
  app.on('window-all-closed', () => {})
  app
    .whenReady()
    .then(async () => {
      lockDownSession()
      const pdfs = await pdfsOf(JSON.parse(readFileSync(path, 'utf8')) as Packet[])
      pdfs.forEach((pdf, at) => writeFileSync(`${path}.${at}.pdf`, pdf))
      app.exit(0)
    })
    .catch((error: unknown) => {
      console.error(error)
      app.exit(1)
    })
}
