<script setup lang="ts">
import { computed, ref } from 'vue'
import IconAdd from '~icons/lucide/plus'
import { named } from '../components/options'
import VirtualRows from '../components/VirtualRows.vue'
import { runCommand } from '../shell/commands'
import { DOCK_TABS, useBoard } from '../stores/board'
import { useCampaign } from '../stores/campaign'
import { useView } from '../stores/view'
import JobList from '../trade/JobList.vue'
import BoardFilter from './BoardFilter.vue'
import { DOCK } from './dock'
import DockTabs from './DockTabs.vue'
import HolderCard from './HolderCard.vue'
import HolderList from './HolderList.vue'

/** This screen shows the dock's holders at full size, with the party beside them. */
const UNFOLDED = 4
const board = useBoard()
const campaign = useCampaign()
const view = useView()
const sought = ref('')
const all = computed(() => board.docked(board.tab))
const holders = computed(() => (all.value.length > UNFOLDED ? named(all.value, sought.value) : all.value))
const rows = computed(() => [...Map.groupBy(holders.value, (_, at) => at >> 1).values()])
</script>

<template>
  <div class="screen board">
    <div class="stack gap-4 grow">
      <div class="row wrap tools small">
        <DockTabs />
        <BoardFilter
          v-if="!view.players"
          :main="holders.map(({ id }) => id)"
          :beside="campaign.party.map(({ id }) => id)"
          main-name="here"
        />
        <span class="grow" />
        <input
          v-if="all.length > UNFOLDED"
          v-model="sought"
          type="search"
          :aria-label="`Filter ${DOCK_TABS[board.tab]}`"
          :placeholder="`Find among ${all.length}`"
        />
        <template v-if="!view.readOnly">
          <button
            v-for="[command, label] in DOCK[board.tab].adding"
            :key="label"
            class="button plain"
            @click="runCommand(command)"
          >
            <IconAdd />{{ label }}
          </button>
        </template>
      </div>
      <div class="scroll grow">
        <VirtualRows v-slot="{ row, index }" :rows :height="80">
          <div :key="row[0]?.id" class="fields gap-4 pair" :style="{ '--columns': Math.min(2, holders.length) }">
            <HolderCard
              v-for="{ id } in row"
              :id
              :key="id"
              :fold="holders.length <= 2 ? undefined : 2 * index < UNFOLDED ? 'open' : 'closed'"
            />
          </div>
        </VirtualRows>
        <div v-if="board.tab === 'vehicles' && !view.readOnly" class="jobs"><JobList /></div>
        <p v-if="all.length === 0" class="empty">{{ DOCK[board.tab].about }}</p>
      </div>
    </div>
    <aside class="stack" aria-label="The party"><HolderList title="Party" :holders="campaign.party" /></aside>
  </div>
</template>

<style scoped>
.board {
  display: flex;
  gap: 5px;
}

.tools {
  gap: 0 6px;
  padding-left: 1px;
}

.pair {
  padding-bottom: 4px;
}

.jobs {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(260px, 1fr));
  gap: 4px;
}

aside {
  flex: none;
  width: 214px;
}
</style>
