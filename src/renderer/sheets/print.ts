import type { Packet } from '@main/contract'
import { createApp } from 'vue'
import PacketPages from './paper/PacketPages.vue'
import './paper/print.css'

export async function layOutPacket(packet: Packet): Promise<void> {
  document.title = `${packet.campaign}, game session ${packet.session}`
  createApp(PacketPages, { packet }).mount('#app')
  // Fonts start to load only once there is laid-out text that needs them.
  document.body.getBoundingClientRect()
  await document.fonts.ready
}
