import '@fontsource-variable/inter/wght.css'
import type { Packet } from '@main/contract'
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import { listenToMain } from './api'
import App from './shell/App.vue'
import { useCampaign } from './stores/campaign'
import './style/base.css'
import './style/controls.css'
import './style/layout.css'
import './style/tables.css'

async function showApp(): Promise<void> {
  const app = createApp(App).use(createPinia())
  listenToMain()
  // The font is awaited, as a first layout in a fallback font would double the work. The "x" loads only the Latin file.
  await Promise.all([useCampaign().refresh(), document.fonts.load('1em Inter Variable', 'x')])
  app.mount('#app')
}

/** The main process calls this in its unseen window, and prints the page once it resolves. */
const layOutPacket = async (packet: Packet) => (await import('./sheets/print')).layOutPacket(packet)

if (location.search === '?print') Object.assign(window, { layOutPacket })
else void showApp()
