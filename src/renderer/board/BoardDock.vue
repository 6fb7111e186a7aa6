<script setup lang="ts">
import { computed, watch } from 'vue'
import IconWiden from '~icons/lucide/chevrons-left'
import IconNarrow from '~icons/lucide/chevrons-right'
import IconAdd from '~icons/lucide/plus'
import KeptPane from '../components/KeptPane.vue'
import { runCommand } from '../shell/commands'
import { DOCK_TAB_NAMES, DOCK_TABS, useBoard } from '../stores/board'
import { useCampaign } from '../stores/campaign'
import { useSelection } from '../stores/selection'
import { useView } from '../stores/view'
import JobList from '../trade/JobList.vue'
import { DOCK } from './dock'
import DockTabs from './DockTabs.vue'
import HolderList from './HolderList.vue'
import { tileElement } from './tile-focus'

/** The dock shows vehicles, stashes, shops and other characters beside the party. */
const board = useBoard()
const campaign = useCampaign()
const view = useView()
const selection = useSelection()
const tabs = DOCK_TAB_NAMES.map((name) => ({
  name,
  holders: computed(() => board.docked(name)),
}))

/** At the start, the party is painted before the dock is drawn. */
const isPartyPainted = computed(() => campaign.paintedRevision > 0)

// Gear on a tab that the GM has left must not stay selected.
watch(
  () => board.tab,
  () => selection.select([...selection.tiles.values()].filter(({ id }) => tileElement(id))),
  { flush: 'post' },
)
</script>

<template>
  <button
    v-if="board.dock === 'folded'"
    class="folded quiet"
    aria-expanded="false"
    @click="board.dock = 'narrow'"
    @dragenter="board.dock = 'narrow'"
  >
    <IconWiden /><span>{{ Object.values(DOCK_TABS).join(' · ') }}</span>
  </button>
  <aside v-else class="stack gap-4" :class="board.dock" aria-label="Vehicles, stashes, shops and others">
    <DockTabs class="top" />
    <div class="grow panes">
      <KeptPane
        v-for="{ name, holders } in tabs"
        :key="name"
        class="stack"
        :is-shown="name === board.tab && isPartyPainted"
      >
        <HolderList
          :key="board.timesShown[name]"
          :holders="holders.value"
          :title="DOCK_TABS[name]"
          :unfold="board.dock === 'wide' ? 3 : 1"
        >
          <p v-if="holders.value.length === 0" class="quiet small about">{{ DOCK[name].about }}</p>
          <JobList v-if="name === 'vehicles' && campaign.hasJobs && !view.readOnly" />
        </HolderList>
      </KeptPane>
    </div>
    <div class="row tools small">
      <template v-if="!view.readOnly">
        <button
          v-for="[command, label, short] in DOCK[board.tab].adding"
          :key="label"
          class="button plain"
          :aria-label="label"
          @click="runCommand(command)"
        >
          <IconAdd />{{ short }}
        </button>
      </template>
      <span class="grow" />
      <button v-if="board.dock === 'narrow'" class="button plain sizer" title="Widen" @click="board.dock = 'wide'">
        <IconWiden />
      </button>
      <button
        class="button plain sizer"
        :title="board.dock === 'wide' ? 'Narrow' : 'Fold away'"
        @click="board.dock = board.dock === 'wide' ? 'narrow' : 'folded'"
      >
        <IconNarrow />
      </button>
    </div>
  </aside>
</template>

<style scoped>
aside {
  flex: none;
  width: max(min(214px, 19.5vw), 15vw);
}

.wide {
  width: max(430px, 46vw);
}

.top {
  height: 26px;
  padding-left: 1px;
}

.panes {
  position: relative;
}

.about {
  padding: 12px 6px;
}

.tools {
  flex: none;
  gap: 0;
  letter-spacing: -0.2px;
}

.tools .button {
  gap: 2px;
  padding: 0 3px;
}

.tools .sizer {
  min-width: 20px;
  color: var(--quiet);
}

.folded {
  display: flex;
  flex: none;
  flex-direction: column;
  align-items: center;
  gap: 8px;
  width: 28px;
  padding: 8px 0;
  border: 1px solid var(--line);
  border-radius: 10px;
}

.folded span {
  writing-mode: vertical-rl;
}
</style>
