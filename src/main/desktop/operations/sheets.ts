import { idRef, whole } from '@shared/model/fields'
import { app, clipboard } from 'electron'
import { join } from 'node:path'
import { z } from 'zod'
import { fileNameOf } from '../../files/names'
import { writeHandouts } from '../../files/handouts'
import { task } from '../../operations/define'
import { makeHandouts, packetToPrint, previewPacket } from '../../operations/sheets'
import { packetRequestSchema, pageSchema } from '../../sheets/request'
import type { WindowContext } from '../desktop'
import { writeWhole } from '../../files/write-whole'
import { askFolder, askSavePath } from '../dialogs'
import { pdfOf, pdfsOf, sendToPrinter } from '../printing'

const MOST_PREVIEWED = 16
const LETTER_COUNTRIES = ['US', 'CA', 'MX', 'PH']

/** The paper last used or, at first, the one usual where this computer is. */
export const usualPaper = task(
  z.null(),
  ({ desktop }: WindowContext) =>
    desktop.preferences.values.paper ?? (LETTER_COUNTRIES.includes(app.getLocaleCountryCode()) ? 'Letter' : 'A4'),
)

export const savePacket = task(packetRequestSchema, async (context: WindowContext, request) => {
  const packet = await packetToPrint(context, request)
  context.desktop.preferences.set({ paper: packet.paper })
  const name = `${packet.gm ? 'GM ' : ''}${packet.campaign} ${packet.session}`
  const pdf = await pdfOf(packet)
  const path = await askSavePath(context.desktop, name, [{ name: 'PDF', extensions: ['pdf'] }])
  if (path) writeWhole(path, pdf)
  return path
})

export const printPacket = task(packetRequestSchema, async (context: WindowContext, request) => {
  const packet = await packetToPrint(context, request)
  context.desktop.preferences.set({ paper: packet.paper })
  return sendToPrinter(packet)
})

/** The very pages that would be printed, as far as the first few sheets go. */
export const previewPages = task(packetRequestSchema, async (context: WindowContext, request) => {
  const { packet, warnings } = await previewPacket(context, request)
  const sheets = packet.sheets.slice(0, MOST_PREVIEWED)
  const pdf = sheets.length > 0 ? (await pdfOf({ ...packet, sheets })).toString('base64') : undefined
  return { pdf, warnings, more: packet.sheets.length - sheets.length }
})

export const saveHandouts = task(pageSchema, async (context: WindowContext, request) => {
  const handouts = await makeHandouts(context, request)
  const { campaign, session } = handouts[0]?.packet ?? {}
  const parent = await askFolder(context.desktop, 'Where shall the folder of handouts go?')
  if (!parent) return undefined
  const folder = join(parent, fileNameOf(`${campaign} handouts ${session}`))
  writeHandouts(folder, handouts, await pdfsOf(handouts.map(({ packet }) => packet)))
  return folder
})

/** Copies one part of a member's chat text, and says how many parts there are. */
export const copyForChat = task(
  pageSchema.extend({ only: idRef, part: whole(0, 100_000) }),
  async (context: WindowContext, { part, ...request }) => {
    const [{ chat = [] } = {}] = await makeHandouts(context, request)
    await clipboard.writeText(chat[part] ?? '')
    return chat.length
  },
)
