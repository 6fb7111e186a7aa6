import { Refusal } from '@shared/refusal'
import { BrowserWindow, type WebContents } from 'electron'
import type { Packet } from '../sheets/packet'
import { ORIGIN, SAFE_WEB_PREFERENCES } from './security'

/** Lays a packet out in an unseen window, which has no bridge and is given nothing but the packet. */
async function withPages<Result>(packet: Packet, use: (pages: WebContents) => Promise<Result>): Promise<Result> {
  const window = new BrowserWindow({ show: false, webPreferences: SAFE_WEB_PREFERENCES })
  try {
    await window.loadURL(`${ORIGIN}/index.html?print`)
    await window.webContents.executeJavaScript(`layOutPacket(JSON.parse(${JSON.stringify(JSON.stringify(packet))}))`)
    return await use(window.webContents)
  } finally {
    window.destroy()
  }
}

export const pdfOf = (packet: Packet): Promise<Buffer> =>
  withPages(packet, (pages) => pages.printToPDF({ pageSize: packet.paper, printBackground: true }))

/** Shows the system's print dialog. Resolves to false if the GM cancels it. */
export const sendToPrinter = (packet: Packet): Promise<boolean> =>
  withPages(packet, async (pages) => {
    if ((await pages.getPrintersAsync()).length === 0)
      throw new Refusal('No printer is set up on this computer. Save a PDF instead.')
    return new Promise((resolve, reject) =>
      pages.print({ pageSize: packet.paper, printBackground: true }, (printed, reason) =>
        printed || /cancel/i.test(reason)
          ? resolve(printed)
          : reject(new Refusal(`The sheets were not printed: ${reason}`)),
      ),
    )
  })
