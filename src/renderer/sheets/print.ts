import type { Packet } from '@main/contract'
import { createApp, type App } from 'vue'
import PacketPages from './paper/PacketPages.vue'
import './paper/print.css'

let pages: App | undefined

export async function layOutPacket(packet: Packet): Promise<void> {
  document.title = `${packet.campaign}, game session ${packet.session}`
  pages?.unmount()
  pages = createApp(PacketPages, { packet })
  pages.mount('#app')
  // Fonts start to load only once there is laid-out text that needs them.
  document.body.getBoundingClientRect()
  await Promise.allSettled([document.fonts.ready, ...[...document.images].map((image) => image.decode())])
}
