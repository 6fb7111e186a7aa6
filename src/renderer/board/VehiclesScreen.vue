<script setup lang="ts">
import IconAdd from '~icons/lucide/plus'
import { runCommand } from '../shell/commands'
import { useCampaign } from '../stores/campaign'
import { useView } from '../stores/view'
import BoardLayout from './BoardLayout.vue'
import HolderCard from './HolderCard.vue'
import HolderRail from './HolderRail.vue'

const UNFOLDED = 4
const campaign = useCampaign()
const view = useView()
</script>

<template>
  <BoardLayout :card-width="campaign.vehicles.length > 1 ? 400 : 620" rail-label="The party and stashes">
    <template v-if="!view.readOnly" #tools>
      <button class="button plain" @click="runCommand('newVehicle')"><IconAdd />New vehicle</button>
    </template>
    <HolderCard
      v-for="({ id }, index) in campaign.vehicles"
      :id
      :key="id"
      :columns="campaign.vehicles.length > 1 ? 8 : 10"
      :fold="campaign.vehicles.length <= UNFOLDED ? undefined : index < UNFOLDED ? 'open' : 'closed'"
    />
    <template v-if="campaign.vehicles.length === 0" #empty>
      <div class="empty">
        <h2>No vehicles yet</h2>
        <p>A ship, a van or a cart has a hold, and may have smuggling panels.</p>
        <button v-if="!view.readOnly" class="button primary" @click="runCommand('newVehicle')">
          Add the first vehicle
        </button>
      </div>
    </template>
    <template #rail>
      <HolderRail title="Party" :holders="campaign.party" />
      <HolderRail
        title="Stashes"
        :holders="campaign.stashes"
        :unfold="2"
        add-label="New stash"
        @add="runCommand('newStash')"
      />
    </template>
  </BoardLayout>
</template>
