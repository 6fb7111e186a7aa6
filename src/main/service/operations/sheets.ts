import { idRef, whole } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
import { join } from 'node:path'
import { z } from 'zod'
import { fileNameOf } from '../../files/names'
import { writeHandouts } from '../../files/handouts'
import { task } from '../../operations/define'
import { makeHandouts, packetToPrint, previewPacket } from '../../operations/sheets'
import { packetRequestSchema, pageSchema } from '../../sheets/request'
import type { WindowContext } from '../service'
import { writeWhole } from '../../files/write-whole'
import type { Packet } from '../../sheets/packet'

const MOST_PREVIEWED = 16

const pdfOf = async ({ service }: WindowContext, packet: Packet) => Buffer.concat(await service.shell.pdfsOf([packet]))

export const usualPaper = task(z.null(), ({ service }: WindowContext) => service.shell.usualPaper())

export const savePacket = task(packetRequestSchema, async (context: WindowContext, request) => {
  const packet = await packetToPrint(context, request)
  await context.service.shell.notePaper(packet.paper)
  const name = `${packet.gm ? 'GM ' : ''}${packet.campaign} ${packet.session}`
  const pdf = await pdfOf(context, packet)
  const path = await context.service.shell.askSavePath(name, [{ name: 'PDF', extensions: ['pdf'] }])
  if (path) writeWhole(path, pdf)
  return path
})

export const printPacket = task(packetRequestSchema, async (context: WindowContext, request) => {
  const packet = await packetToPrint(context, request)
  await context.service.shell.notePaper(packet.paper)
  // An error loses its class between threads.
  return context.service.shell.sendToPrinter(packet).catch(({ message }: Error) => Promise.reject(new Refusal(message)))
})

/** The very pages that would be printed, as far as the first few sheets go. */
export const previewPages = task(packetRequestSchema, async (context: WindowContext, request) => {
  const { packet, warnings } = await previewPacket(context, request)
  const sheets = packet.sheets.slice(0, MOST_PREVIEWED)
  const pdf = sheets.length > 0 ? (await pdfOf(context, { ...packet, sheets })).toString('base64') : undefined
  return { pdf, warnings, more: packet.sheets.length - sheets.length }
})

export const saveHandouts = task(pageSchema, async (context: WindowContext, request) => {
  const handouts = await makeHandouts(context, request)
  const { campaign, session } = handouts[0]?.packet ?? {}
  const parent = await context.service.shell.askFolder('Where shall the folder of handouts go?')
  if (!parent) return undefined
  const folder = join(parent, fileNameOf(`${campaign} handouts ${session}`))
  writeHandouts(folder, handouts, await context.service.shell.pdfsOf(handouts.map(({ packet }) => packet)))
  return folder
})

/** Copies one part of a member's chat text, and says how many parts there are. */
export const copyForChat = task(
  pageSchema.extend({ only: idRef, part: whole(0, 100_000) }),
  async (context: WindowContext, { part, ...request }) => {
    const [{ chat = [] } = {}] = await makeHandouts(context, request)
    await context.service.shell.writeClipboard(chat[part] ?? '')
    return chat.length
  },
)
