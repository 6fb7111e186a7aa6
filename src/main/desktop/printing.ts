import { Refusal } from '@shared/refusal'
import { BrowserWindow, type WebContents } from 'electron'
import type { Packet } from '../sheets/packet'
import { ORIGIN, SAFE_WEB_PREFERENCES } from './security'

/** Lays packets out, one after another, in a hidden window that has no IPC and gets no other data. */
async function withPages<Result>(
  packets: readonly Packet[],
  use: (pages: WebContents, packet: Packet) => Promise<Result>,
): Promise<Result[]> {
  const window = new BrowserWindow({ show: false, webPreferences: SAFE_WEB_PREFERENCES })
  try {
    await window.loadURL(`${ORIGIN}/index.html?print`)
    const results: Result[] = []
    for (const packet of packets) {
      await window.webContents.executeJavaScript(`layOutPacket(JSON.parse(${JSON.stringify(JSON.stringify(packet))}))`)
      results.push(await use(window.webContents, packet))
    }
    return results
  } finally {
    window.destroy()
  }
}

export const pdfsOf = (packets: readonly Packet[]): Promise<Buffer[]> =>
  withPages(packets, (pages, { paper }) => pages.printToPDF({ pageSize: paper, printBackground: true }))

/** Shows the system's print dialog. Resolves to false if the GM cancels it. */
export const sendToPrinter = (packet: Packet): Promise<boolean> =>
  withPages([packet], async (pages) => {
    if ((await pages.getPrintersAsync()).length === 0)
      throw new Refusal('No printer is set up on this computer. Save a PDF instead.')
    return new Promise<boolean>((resolve, reject) =>
      pages.print({ pageSize: packet.paper, printBackground: true }, (printed, reason) =>
        printed || /cancel/i.test(reason)
          ? resolve(printed)
          : reject(new Refusal(`The sheets were not printed: ${reason}`)),
      ),
    )
  }).then((printed) => printed.every(Boolean))
