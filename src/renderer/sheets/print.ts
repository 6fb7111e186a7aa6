import type { Packet } from '@main/contract'
import { createApp, type App } from 'vue'
import PacketPages from './paper/PacketPages.vue'
import './paper/print.css'

let pages: App | undefined

/** The room between the margins of print.css, in millimetres. */
const ROOM = { A4: { width: 186, height: 271 }, Letter: { width: 191.9, height: 253.4 } }
const PIXELS_PER_MILLIMETRE = 96 / 25.4
/** Print that is shrunk further than this is hard to read. */
const SMALLEST = 0.82

/** A sheet that would run a little way onto a second page is shrunk to fit one. */
function shrinkToFit({ paper, sheets }: Packet): void {
  const { width, height } = ROOM[paper]
  const own = [...document.querySelectorAll<HTMLElement>('.sheet')].filter((_, at) => {
    const sheet = sheets[at]
    return sheet?.kind === 'holder' && !sheet.follows
  })
  for (const { style } of own) Object.assign(style, { width: `${width}mm`, minHeight: '0' })
  const scales = own.map((sheet) => (0.99 * height * PIXELS_PER_MILLIMETRE) / sheet.offsetHeight)
  own.forEach(({ style }, at) => {
    const scale = scales[at] ?? 1
    Object.assign(style, { width: '', minHeight: '' })
    if (scale < 1 && scale >= SMALLEST) Object.assign(style, { zoom: scale, minHeight: `${(0.99 * height) / scale}mm` })
  })
}

export async function layOutPacket(packet: Packet): Promise<void> {
  document.title = `${packet.campaign}, game session ${packet.session}`
  pages?.unmount()
  pages = createApp(PacketPages, { packet })
  pages.mount('#app')
  // Fonts start to load only once there is laid-out text that needs them.
  document.body.getBoundingClientRect()
  await Promise.allSettled([document.fonts.ready, ...[...document.images].map((image) => image.decode())])
  shrinkToFit(packet)
}
