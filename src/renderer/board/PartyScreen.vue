<script setup lang="ts">
import { computed } from 'vue'
import IconReturn from '~icons/lucide/corner-down-left'
import IconLift from '~icons/lucide/dumbbell'
import IconAdd from '~icons/lucide/plus'
import IconBalance from '~icons/lucide/scale'
import IconLoadouts from '~icons/lucide/shirt'
import { runCommand } from '../shell/commands'
import { useBoard } from '../stores/board'
import { useCampaign } from '../stores/campaign'
import { useInspector } from '../stores/inspector'
import { useSelection } from '../stores/selection'
import { useView } from '../stores/view'
import { useQuery } from '../use-query'
import BoardDock from './BoardDock.vue'
import BoardFilter from './BoardFilter.vue'
import FoldedColumn from './FoldedColumn.vue'
import HolderCard from './HolderCard.vue'

const campaign = useCampaign()
const board = useBoard()
const selection = useSelection()
const inspector = useInspector()
const view = useView()

const idsOf = (holders: readonly { id: string }[]) => holders.map(({ id }) => id)
const hasDock = computed(() => !view.readOnly || campaign.roster.some(({ party, prep }) => !party && !prep))
/** On a small screen the inspector takes the dock's room, unless it shows something that is in the dock. */
const hidesDock = computed(() => inspector.subject !== undefined && campaign.entry(selection.holderId ?? '')?.party)
const { data: away } = useQuery(
  'awayFromOwners',
  () => (view.readOnly || campaign.paintedRevision === 0 ? undefined : null),
  () => campaign.paintedRevision,
)
</script>

<template>
  <div class="screen board">
    <div class="stack gap-4 grow">
      <div v-if="!view.players" class="row wrap tools small">
        <BoardFilter :main="idsOf(campaign.party)" :beside="idsOf(campaign[board.tab])" main-name="on the party" />
        <button v-if="away" class="button plain" @click="runCommand('returnToOwners')">
          <IconReturn />Return {{ away }} to owners
        </button>
        <span class="grow" />
        <template v-if="!view.readOnly && !board.matches">
          <template v-if="campaign.party.length > 0">
            <button class="button plain" @click="runCommand('loadouts')"><IconLoadouts />Loadouts</button>
            <template v-if="campaign.game?.measure === 'encumbrance'">
              <button class="button plain" @click="runCommand('balance')"><IconBalance />Balance the load</button>
              <button class="button plain" @click="runCommand('lift')"><IconLift />Lift</button>
            </template>
          </template>
          <button class="button plain" @click="runCommand('newCharacter')"><IconAdd />New character</button>
        </template>
      </div>
      <div v-if="campaign.party.length > 0" class="holder-columns">
        <template v-for="{ id, away: isAway } in campaign.party" :key="id">
          <FoldedColumn v-if="!(selection.unfolded.get(id) ?? !isAway)" :id class="strip" />
          <HolderCard v-else :id fit />
        </template>
      </div>
      <div v-else-if="!view.readOnly" class="empty">
        <h2>Nobody is in the party yet</h2>
        <p>Add a character, or drop an OggDude, Foundry or spreadsheet file on this window.</p>
        <div class="row">
          <button class="button primary" @click="runCommand('newCharacter')">Add the first character</button>
          <button class="button" @click="runCommand('importGear')">Import…</button>
        </div>
      </div>
    </div>
    <BoardDock v-if="hasDock" :class="{ displaced: hidesDock }" />
  </div>
</template>

<style scoped>
.board {
  display: flex;
  gap: 5px;
}

.tools {
  flex: none;
  gap: 0 6px;
}

.holder-columns > .strip {
  flex: 0 0 38px;
}

@media (width < 1500px) {
  .board > .displaced {
    display: none;
  }
}
</style>
