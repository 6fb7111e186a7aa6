<script setup lang="ts">
import { useWindowSize } from '@vueuse/core'
import { computed, defineAsyncComponent, watch, watchEffect, type Component } from 'vue'
import DragTip from '../board/DragTip.vue'
import PartyScreen from '../board/PartyScreen.vue'
import VehiclesScreen from '../board/VehiclesScreen.vue'
import FileDrop from '../imports/FileDrop.vue'
import { useBasket } from '../stores/basket'
import { useCampaign } from '../stores/campaign'
import { useDialogs } from '../stores/dialogs'
import { useMenu } from '../stores/menu'
import { useInspector } from '../stores/inspector'
import { listenForPictures } from '../inspector/pictures'
import { IS_TABLE, useView, type Screen } from '../stores/view'
import BusyBar from './BusyBar.vue'
import { listenForCommands } from './commands'
import DialogFrame from './DialogFrame.vue'
import ModeBanner from './ModeBanner.vue'
import RefusalToast from './RefusalToast.vue'
import SideBar from './SideBar.vue'
import StatusBar from './StatusBar.vue'
import TopBar from './TopBar.vue'
import TroubleBanner from './TroubleBanner.vue'
import WelcomeScreen from './WelcomeScreen.vue'

const BasketDrawer = defineAsyncComponent(() => import('../trade/BasketDrawer.vue'))
const InspectorPanel = defineAsyncComponent(() => import('../inspector/InspectorPanel.vue'))

const screens: Record<Screen, Component> = {
  party: PartyScreen,
  vehicles: VehiclesScreen,
  prep: defineAsyncComponent(() => import('../prep/PrepScreen.vue')),
  checkpoints: defineAsyncComponent(() => import('../checkpoints/CheckpointsScreen.vue')),
  timeline: defineAsyncComponent(() => import('../timeline/TimelineScreen.vue')),
  catalogue: defineAsyncComponent(() => import('../catalogue/CatalogueScreen.vue')),
  sheets: defineAsyncComponent(() => import('../sheets/SheetsScreen.vue')),
}

// Fetched once the board is up, so that it neither slows the start nor misses the first keys.
const loadMenu = () => import('./PopupMenu.vue')
const PopupMenu = defineAsyncComponent(loadMenu)
setTimeout(loadMenu, 500)

const campaign = useCampaign()
const view = useView()
const dialogs = useDialogs()
const menu = useMenu()

const inspector = useInspector()
const basket = useBasket()
const { width } = useWindowSize()

/** The players' window is the same board, as large as will fit. */
const zoom = computed(() =>
  IS_TABLE ? Math.max(1, width.value / Math.max(1200, 190 * (campaign.party.length + 1))) : undefined,
)

listenForCommands()
listenForPictures()
watchEffect(() => (document.title = campaign.settings ? `${campaign.settings.name} – Stowage` : 'Stowage'))
// Whatever is open was opened on another campaign, or for other eyes.
watch(
  () => campaign.identity,
  () => {
    for (const dialog of dialogs.stack) dialog.close()
    menu.current = undefined
  },
  { flush: 'sync' },
)
let path = campaign.files?.path
watch(
  () => campaign.files?.path,
  (now) => {
    if (now === undefined || now === path) return
    path = now
    view.session = undefined
    view.go('party')
  },
)
</script>

<template>
  <div v-if="campaign.settings" class="app" :style="{ zoom }">
    <SideBar v-if="!IS_TABLE" />
    <div class="work">
      <TopBar />
      <TroubleBanner />
      <ModeBanner v-if="!IS_TABLE" />
      <div class="beside">
        <main><component :is="screens[view.screen]" v-if="!campaign.blank" :key="campaign.identity" /></main>
        <InspectorPanel v-if="inspector.subject" :subject="inspector.subject" />
      </div>
      <BasketDrawer v-if="basket.shopId" :shop-id="basket.shopId" />
      <StatusBar />
    </div>
    <DragTip />
  </div>
  <WelcomeScreen v-else-if="!IS_TABLE" />
  <DialogFrame v-for="dialog in dialogs.stack" :key="dialog.key" :dialog />
  <FileDrop v-if="!IS_TABLE" />
  <PopupMenu v-if="menu.current" v-bind="menu.current" />
  <RefusalToast />
  <BusyBar />
</template>

<style scoped>
.app {
  display: flex;
  height: 100%;
}

.app > nav {
  flex: 0 0 70px;
}

.beside {
  display: flex;
  flex: 1;
  min-height: 0;
}

.work {
  display: flex;
  flex: 1;
  min-width: 0;
  flex-direction: column;
}

main {
  position: relative;
  flex: 1;
  min-width: 0;
  padding: 0 12px;
  overflow: auto;
}
</style>
