<script setup lang="ts">
import { counted } from '@shared/words'
import { computed } from 'vue'
import IconExport from '~icons/lucide/download'
import IconImport from '~icons/lucide/import'
import IconAdd from '~icons/lucide/plus'
import HolderList from '../board/HolderList.vue'
import { exportSpreadsheet, startImport } from '../imports/feature'
import { useWhileShown } from '../kept-panes'
import AppBanner from '../shell/AppBanner.vue'
import { useCampaign } from '../stores/campaign'
import { useInspector } from '../stores/inspector'
import { useMenu } from '../stores/menu'
import { useView } from '../stores/view'
import { useCopiesOffer } from './copies-offer'
import { newEntry } from './entry-actions'
import GearList from './GearList.vue'
import VehicleTemplates from './VehicleTemplates.vue'

const SOURCES = { catalogue: 'Catalogue', owned: 'Owned gear', templates: 'Vehicle templates' }
const EXPORTS = [
  ['catalogue', 'Catalogue'],
  ['inventory', 'Party inventory, with GM-only gear,'],
] as const

const campaign = useCampaign()
const view = useView()
const menu = useMenu()
const inspector = useInspector()
const copies = useCopiesOffer()
const source = computed(
  () => (['owned', 'templates'] as const).find((name) => name === view.subjectOn('catalogue')) ?? 'catalogue',
)
/** The holders to drop gear on. The inspector takes their room. */
const rail = useWhileShown(() =>
  inspector.hasRoom
    ? undefined
    : [...campaign.party, ...campaign.vehicles, ...campaign.stashes, ...campaign.shops, ...campaign.others],
)
const exports = EXPORTS.flatMap(([what, words]) =>
  (['xlsx', 'csv'] as const).map((format) => ({
    label: `${words} as ${format === 'csv' ? 'CSV' : format}…`,
    run: () => exportSpreadsheet({ what, format }),
  })),
)
</script>

<template>
  <div class="catalogue">
    <div class="stack gap-6 grow source">
      <div class="row gap-6">
        <button
          v-for="(label, name) in SOURCES"
          :key="name"
          class="button tab"
          :aria-pressed="source === name"
          @click="view.go('catalogue', name)"
        >
          {{ label }}
        </button>
        <span class="grow" />
        <button class="button" @click="newEntry()"><IconAdd />New entry</button>
        <button class="button" @click="startImport()"><IconImport />Import…</button>
        <button class="button" aria-haspopup="menu" @click="menu.open($event, exports)"><IconExport />Export</button>
      </div>
      <VehicleTemplates v-if="source === 'templates'" />
      <GearList v-else :key="source" :source />
      <AppBanner v-if="copies.offer" tone="accent" class="offer" role="status">
        <span class="grow"
          >{{ counted(copies.offer.copies.length, 'owned copy still has', 'owned copies still have') }} the old
          figures.</span
        >
        <button class="button primary" @click="copies.accept">Update owned copies</button>
        <button class="button" @click="copies.dismiss">Leave them</button>
      </AppBanner>
    </div>
    <aside v-if="rail" class="stack gap-6 rail" aria-label="Drop gear on">
      <p v-if="source === 'catalogue'" class="hint">
        Drag a row onto a card. In the list, <kbd>G</kbd> gives, <kbd>C</kbd> confirms and <kbd>S</kbd> sets figures.
      </p>
      <HolderList title="Holders" :holders="rail" />
    </aside>
  </div>
</template>

<style scoped>
.catalogue {
  display: flex;
  gap: 10px;
  height: 100%;
  padding: 2px 0 6px;
}

.rail {
  flex: 0 0 214px;
  margin-right: -6px;
}

.tab:not([aria-pressed='true']) {
  border-color: transparent;
  background: none;
  color: var(--quiet);
}

.tab[aria-pressed='true'] {
  background: var(--card);
  font-weight: 500;
}

.source .offer {
  margin: 0;
}
</style>
