<script setup lang="ts">
import { folded } from '@shared/words'
import { computed, ref } from 'vue'
import IconAdd from '~icons/lucide/plus'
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

/** The dock as a screen, with the party beside it. */
const UNFOLDED = 4
const board = useBoard()
const campaign = useCampaign()
const view = useView()
const sought = ref('')
const all = computed(() => board.docked(board.tab))
const holders = computed(() =>
  all.value.filter(({ name }) => all.value.length <= UNFOLDED || folded(name).includes(folded(sought.value))),
)
const rows = computed(() => [...Map.groupBy(holders.value, (_, at) => at >> 1).values()])
</script>

<template>
  <div class="screen">
    <div class="stack cards">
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
            v-for="[label, command] in DOCK[board.tab].adding"
            :key="label"
            class="button plain"
            @click="runCommand(command)"
          >
            <IconAdd />{{ label }}
          </button>
        </template>
      </div>
      <div class="scroll">
        <VirtualRows v-slot="{ row, index }" :rows :height="80">
          <div :key="row[0]?.id" class="pair" :class="{ lone: holders.length === 1 }">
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
    <aside aria-label="The party"><HolderList title="Party" :holders="campaign.party" /></aside>
  </div>
</template>

<style scoped>
.screen {
  display: flex;
  gap: 5px;
  height: 100%;
  margin: 0 -6px;
  padding-bottom: 4px;
}

.cards {
  flex: 1;
  gap: 4px;
}

.tools {
  gap: 0 6px;
  padding-left: 1px;
}

.scroll {
  position: relative;
  flex: 1;
  overflow: hidden auto;
}

.pair {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  align-items: start;
  gap: 4px;
  padding-bottom: 4px;
}

.jobs {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(260px, 1fr));
  gap: 4px;
}

.lone {
  grid-template-columns: minmax(0, 1fr);
}

aside {
  display: flex;
  flex: none;
  flex-direction: column;
  width: 214px;
}
</style>
