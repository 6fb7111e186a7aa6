<script setup lang="ts">
import { formatNumber } from '@shared/words'
import GameIcon from '../components/GameIcon.vue'
import { useCampaign } from '../stores/campaign'
import { useSelection } from '../stores/selection'
import { vPlace } from './drag'
import { useGauge } from './use-gauge'
import { useHolder } from './use-holder'

/** Shows a member of the party as a narrow strip, which still takes a drop. */
const { id } = defineProps<{ id: string }>()

const campaign = useCampaign()
const selection = useSelection()
const { entry, view } = useHolder(() => id)
const { after, verdict, outline } = useGauge(() => view.value?.main)
</script>

<template>
  <button
    v-if="entry && view"
    v-place="id"
    class="card stack strip"
    :class="outline"
    :data-holder="id"
    :title="`Unfold ${entry.name}`"
    aria-expanded="false"
    @click="selection.unfolded.set(id, true)"
  >
    <GameIcon :style="{ color: campaign.colours.get(id) }" :icon="view.icon" :picture="view.picture" />
    <span v-if="view.main.limit !== undefined" class="load">
      <strong :class="verdict?.tone">{{ formatNumber((after ?? view.main).used) }}</strong>
      <span class="quiet"> / {{ view.main.limit }}</span>
    </span>
    <strong class="upright">{{ entry.name }}</strong>
    <span v-if="entry.away" class="upright quiet">away</span>
    <span v-else class="upright small" :class="verdict?.tone">{{ verdict?.brief }}</span>
  </button>
</template>

<style scoped>
.strip {
  --icon: 26px;
  align-items: center;
  gap: 8px;
  padding: 9px 0;
  outline-offset: -2px;
}

.load {
  display: grid;
  font-size: 11px;
  text-align: center;
}

.upright {
  writing-mode: vertical-rl;
}
</style>
