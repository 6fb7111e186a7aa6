import { app } from 'electron'
import { z } from 'zod'
import { task } from '../../operations/define'
import { packetToPrint } from '../../operations/sheets'
import { packetRequestSchema } from '../../sheets/request'
import type { DeskContext } from '../desk'
import { saveAs } from '../dialogs'
import { pdfOf, sendToPrinter } from '../printing'

const LETTER_COUNTRIES = ['US', 'CA', 'MX', 'PH']

/** The paper last used or, at first, the one usual where this computer is. */
export const usualPaper = task(
  z.null(),
  ({ desk }: DeskContext) =>
    desk.preferences.values.paper ?? (LETTER_COUNTRIES.includes(app.getLocaleCountryCode()) ? 'Letter' : 'A4'),
)

export const savePacket = task(packetRequestSchema, async (context: DeskContext, request) => {
  const packet = await packetToPrint(context, request)
  context.desk.preferences.set({ paper: packet.paper })
  const name = `${packet.gm ? 'GM ' : ''}${packet.campaign} ${packet.session}`
  return saveAs(context.desk, name, { name: 'PDF', extensions: ['pdf'] }, await pdfOf(packet))
})

export const printPacket = task(packetRequestSchema, async (context: DeskContext, request) => {
  const packet = await packetToPrint(context, request)
  context.desk.preferences.set({ paper: packet.paper })
  return sendToPrinter(packet)
})
