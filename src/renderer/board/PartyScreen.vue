<script setup lang="ts">
import type { RosterEntry } from '@main/contract'
import type { CommandName } from '@shared/commands'
import { computed } from 'vue'
import IconMore from '~icons/lucide/chevron-down'
import IconReturn from '~icons/lucide/corner-down-left'
import IconAdd from '~icons/lucide/plus'
import IconBalance from '~icons/lucide/scale'
import CatchUpButton from '../imports/CatchUpButton.vue'
import { runCommand } from '../shell/commands'
import { useBoard } from '../stores/board'
import { useCampaign } from '../stores/campaign'
import { useInspector } from '../stores/inspector'
import { useMenu } from '../stores/menu'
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
const menu = useMenu()
const view = useView()

const idsOf = (holders: readonly { id: string }[]) => holders.map(({ id }) => id)
const hasDock = computed(() => !view.readOnly || campaign.roster.some(({ party, prep }) => !party && !prep))
/** On a small screen the inspector takes the dock's room, unless it shows something that is in the dock. */
const hidesDock = computed(() => inspector.hasRoom && campaign.entry(selection.holderId ?? '')?.party)
const { data: away } = useQuery(
  'awayFromOwners',
  () => (view.readOnly || campaign.paintedRevision === 0 ? undefined : null),
  () => campaign.paintedRevision,
)
const isFolded = ({ id, away: isAway }: RosterEntry) => !(selection.unfolded.get(id) ?? !isAway)
/** Beside both the dock and the inspector the columns scroll, as they would be too narrow for whole words. */
const narrowest = computed(() => (inspector.hasRoom && !hidesDock.value ? 190 : 140))
const widths = computed(() =>
  campaign.party.map((one) => (isFolded(one) ? '38px' : `minmax(${narrowest.value}px, 380px)`)).join(' '),
)

const more = computed(() => {
  const entry = (name: CommandName, label: string, apart = false) => ({ label, apart, run: () => runCommand(name) })
  return [
    entry('loadouts', 'Loadouts…'),
    ...(campaign.game?.measure === 'encumbrance' ? [entry('lift', 'Lift something…')] : []),
    entry('upkeep', 'Upkeep…'),
    entry('nextSession', 'Start the next game session…', true),
    entry('draft', 'Try things in a draft'),
    entry('importGear', 'Import…', true),
    entry('settings', 'Settings…'),
    entry('keys', 'Keys'),
  ]
})
</script>

<template>
  <div class="screen board" :class="{ filtering: board.matches }">
    <div class="stack gap-4 grow">
      <div v-if="!view.players" class="row wrap tools small">
        <BoardFilter :main="idsOf(campaign.party)" :beside="idsOf(campaign[board.tab])" main-name="on the party" />
        <button
          v-if="away?.count"
          class="button plain"
          :title="away.lines.join('\n')"
          @click="runCommand('returnToOwners')"
        >
          <IconReturn />Return {{ away.count }} to owners
        </button>
        <span class="grow" />
        <div v-if="!view.readOnly" v-show="!board.matches" class="commands">
          <button v-if="campaign.partyTotal?.encumbered" class="button plain" @click="runCommand('balance')">
            <IconBalance />Balance the load
          </button>
          <CatchUpButton v-if="campaign.party.length > 0" />
          <button class="button plain" @click="runCommand('newCharacter')"><IconAdd />New character</button>
          <button class="button plain" aria-haspopup="menu" @click="menu.open($event, more)">More<IconMore /></button>
        </div>
      </div>
      <div v-if="campaign.party.length > 0" class="holder-columns" :style="{ gridTemplateColumns: widths }">
        <template v-for="member in campaign.party" :key="member.id">
          <FoldedColumn v-if="isFolded(member)" :id="member.id" />
          <HolderCard v-else :id="member.id" fit />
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

.commands {
  display: contents;
}

.tools {
  flex: none;
  gap: 0 6px;
}

@media (width < 1500px) {
  /* The dock keeps its layout meanwhile, which `display: none` would lose. */
  .board > .displaced {
    position: absolute;
    z-index: -1;
    height: calc(100% - 4px);
    content-visibility: hidden;
  }
}
</style>
