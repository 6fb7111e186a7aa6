<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { computed, defineAsyncComponent, watch, watchEffect, type Component } from 'vue'
import DragTip from '../board/DragTip.vue'
import HolderCard from '../board/HolderCard.vue'
import PartyScreen from '../board/PartyScreen.vue'
import KeptPane from '../components/KeptPane.vue'
import { guardAgainstDoubleClicks } from '../double-clicks'
import FileDrop from '../imports/FileDrop.vue'
import { listenForPictures } from '../inspector/pictures'
import { useBasket } from '../stores/basket'
import { useCampaign } from '../stores/campaign'
import { useDialogs } from '../stores/dialogs'
import { useInspector } from '../stores/inspector'
import { useMenu } from '../stores/menu'
import { IS_SECOND_SCREEN, useView, type Screen } from '../stores/view'
import { windowSize } from '../window-size'
import BusyBar from './BusyBar.vue'
import { listenForCommands } from './commands'
import DialogFrame from './DialogFrame.vue'
import { collectGarbageWhenIdle } from './garbage'
import ModeBanner from './ModeBanner.vue'
import RefusalToast from './RefusalToast.vue'
import SideBar from './SideBar.vue'
import StatusBar from './StatusBar.vue'
import TopBar from './TopBar.vue'
import TroubleBanner from './TroubleBanner.vue'
import WelcomeScreen from './WelcomeScreen.vue'

const BasketPanel = defineAsyncComponent(() => import('../trade/BasketPanel.vue'))
const TableScene = defineAsyncComponent(() => import('../checkpoints/table/TableScene.vue'))
const importInspector = () => import('../inspector/InspectorPanel.vue')
const InspectorPanel = defineAsyncComponent(importInspector)
const importMenu = () => import('./PopupMenu.vue')
const PopupMenu = defineAsyncComponent(importMenu)

const screens: Record<Screen, Component> = {
  party: PartyScreen,
  prep: defineAsyncComponent(() => import('../prep/PrepScreen.vue')),
  checkpoints: defineAsyncComponent(() => import('../checkpoints/CheckpointsScreen.vue')),
  timeline: defineAsyncComponent(() => import('../timeline/TimelineScreen.vue')),
  catalogue: defineAsyncComponent(() => import('../catalogue/CatalogueScreen.vue')),
  sheets: defineAsyncComponent(() => import('../sheets/SheetsScreen.vue')),
}

/** These screens stay on the page once they have been visited. The others are drawn afresh. */
const KEPT: Screen[] = ['party', 'checkpoints', 'timeline', 'catalogue']

// What the first gestures need is fetched soon after the board is up, so that it slows neither them nor the start.
setTimeout(() => Promise.all([importMenu(), importInspector(), import('../palette/PaletteDialog.vue')]), 500)

const campaign = useCampaign()
const view = useView()
const dialogs = useDialogs()
const menu = useMenu()

const inspector = useInspector()
const basket = useBasket()

/** The players' window shows the same board, zoomed as large as will fit. */
const zoom = computed(() =>
  IS_SECOND_SCREEN
    ? Math.max(1, windowSize.width.value / Math.max(1200, 190 * (campaign.party.length + 1)))
    : undefined,
)

collectGarbageWhenIdle()
guardAgainstDoubleClicks()
listenForCommands()
listenForPictures()

// Escape closes an open pop-over and nothing else, such as the basket or the inspector that the pop-over lies in.
useEventListener(
  'keydown',
  (event) => event.key === 'Escape' && document.querySelector('[popover=""]:popover-open') && event.stopPropagation(),
  { capture: true },
)
// A caret outlives the field that it was in, and Chromium then searches the whole page for its place in every frame.
useEventListener('focusin', ({ target }) => (target as Element).matches('input, textarea') || getSelection()?.empty())
watchEffect(() => (document.title = campaign.settings ? `${campaign.settings.name} – Stowage` : 'Stowage'))
// Dialogs and menus close when the campaign or the viewpoint changes, as they show the former one.
watch(
  () => campaign.identity,
  () => {
    for (const dialog of dialogs.stack) dialog.close()
    menu.current = undefined
  },
  { flush: 'sync' },
)
watch(
  () => campaign.path,
  () => {
    view.moment = undefined
    view.go('party')
  },
)
</script>

<template>
  <TableScene v-if="IS_SECOND_SCREEN && campaign.showing?.kind === 'run'" :key="campaign.showing.id" />
  <div v-else-if="campaign.settings" class="app" :style="{ zoom }">
    <SideBar v-if="!IS_SECOND_SCREEN" />
    <div class="work">
      <TopBar />
      <TroubleBanner />
      <ModeBanner v-if="!IS_SECOND_SCREEN" />
      <div class="beside">
        <main :key="campaign.identity">
          <HolderCard v-if="IS_SECOND_SCREEN && campaign.showing" :id="campaign.showing.id" class="on-show" />
          <template v-else-if="!campaign.blank">
            <KeptPane
              v-for="screen in new Set([...KEPT, view.screen])"
              :key="screen"
              :is-shown="screen === view.screen"
            >
              <component :is="screens[screen]" />
            </KeptPane>
          </template>
        </main>
        <InspectorPanel v-if="inspector.subject" :subject="inspector.subject" />
      </div>
      <BasketPanel v-if="basket.terms && !view.readOnly && !campaign.blank" v-model="basket.terms" />
      <StatusBar />
    </div>
    <DragTip />
  </div>
  <WelcomeScreen v-else-if="!IS_SECOND_SCREEN" />
  <DialogFrame v-for="dialog in dialogs.stack" :key="dialog.key" :dialog />
  <FileDrop v-if="!IS_SECOND_SCREEN" />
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

.on-show {
  height: calc(100% - 8px);
  margin: 0 8px;
  padding: 12px;
  zoom: 1.5;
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
}

main > .pane {
  padding: 0 12px;
  overflow: auto;
}
</style>
