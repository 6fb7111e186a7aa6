<script setup lang="ts">
import { formatNumber } from '@shared/words'
import { computed } from 'vue'
import IconMoney from '~icons/lucide/coins'
import IconLift from '~icons/lucide/dumbbell'
import IconAdd from '~icons/lucide/plus'
import IconBalance from '~icons/lucide/scale'
import IconLoadouts from '~icons/lucide/shirt'
import { newHolder } from '../editors/feature'
import { runCommand } from '../shell/commands'
import { useCampaign } from '../stores/campaign'
import { useView } from '../stores/view'
import BoardLayout from './BoardLayout.vue'
import HolderCard from './HolderCard.vue'
import HolderRail from './HolderRail.vue'

const campaign = useCampaign()
const view = useView()
const purse = computed(
  () => `Party purse: ${formatNumber(campaign.settings?.purse ?? 0)} ${campaign.settings?.currency}`,
)
</script>

<template>
  <BoardLayout :card-width="262" rail-label="Vehicles, stashes and other characters">
    <template v-if="view.readOnly" #tools>
      <span class="quiet">{{ purse }}</span>
    </template>
    <template v-else #tools>
      <button class="button plain" @click="runCommand('newCharacter')"><IconAdd />New character</button>
      <template v-if="campaign.party.length > 0">
        <button class="button plain" @click="runCommand('loadouts')"><IconLoadouts />Loadouts</button>
        <template v-if="campaign.game?.measure === 'encumbrance'">
          <button class="button plain" @click="runCommand('balance')"><IconBalance />Balance the load</button>
          <button class="button plain" @click="runCommand('lift')"><IconLift />Lift</button>
        </template>
        <span class="grow" />
        <button class="button plain" @click="runCommand('money')"><IconMoney />{{ purse }}</button>
      </template>
    </template>
    <HolderCard v-for="{ id } in campaign.party" :id :key="id" />
    <template v-if="campaign.party.length === 0 && !view.readOnly" #empty>
      <div class="empty">
        <h2>Nobody is in the party yet</h2>
        <p>Add a character, or drop an OggDude, Foundry or spreadsheet file on this window.</p>
        <div class="row">
          <button class="button primary" @click="runCommand('newCharacter')">Add the first character</button>
          <button class="button" @click="runCommand('importGear')">Import…</button>
        </div>
      </div>
    </template>
    <template #rail>
      <HolderRail
        title="Vehicles"
        :holders="campaign.vehicles"
        :unfold="1"
        add-label="New vehicle"
        @add="runCommand('newVehicle')"
      />
      <HolderRail
        title="Stashes"
        :holders="campaign.stashes"
        :unfold="2"
        add-label="New stash"
        @add="runCommand('newStash')"
      />
      <HolderRail
        title="Other characters"
        :holders="campaign.others"
        add-label="New other character"
        @add="newHolder('other')"
      />
    </template>
  </BoardLayout>
</template>
