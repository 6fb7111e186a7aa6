<script setup lang="ts">
import { computed } from 'vue'
import HolderCard from '../board/HolderCard.vue'
import { useCampaign } from '../stores/campaign'
import { useQuery } from '../use-query'
import CheckpointBar from './CheckpointBar.vue'
import ContrabandList from './ContrabandList.vue'
import OddsTable from './OddsTable.vue'
import PartyOdds from './PartyOdds.vue'
import { editCheckpoint } from './checkpoint-actions'

const { id } = defineProps<{
  id: string
  checkpoints: readonly { id: string; name: string }[]
  unfinishedRunId?: string
}>()

const UNFOLDED_CARDS = 12
const campaign = useCampaign()
const { data: odds, error } = useQuery('checkpointOdds', () => ({ id }))

const ready = computed(() => !!odds.value?.rows.length && odds.value.stages.some(({ off }) => !off))
/** People, stowaways among them, and beside them the vehicles, so that both ends of a drag are in view. */
const groups = computed(() => {
  const things = odds.value?.rows.flatMap((row) => [row, ...row.contraband]) ?? []
  const holders = things.flatMap((thing) => campaign.entry(thing.id) ?? [])
  return ['character', 'vehicle']
    .map((kind) => holders.filter((holder) => holder.kind === kind))
    .filter(({ length }) => length > 0)
})
</script>

<template>
  <div class="stack prep">
    <CheckpointBar :id :checkpoint="odds?.checkpoint" :checkpoints :ready :unfinished-run-id />
    <p v-if="error" class="danger" role="alert">{{ error }}</p>
    <template v-if="odds">
      <div class="top">
        <section class="card stack odds" aria-label="Odds">
          <PartyOdds :odds :checkpoint="odds.checkpoint" />
          <OddsTable :odds :checkpoint="odds.checkpoint" />
          <p v-if="odds.rows.length === 0" class="quiet">
            Nobody travels yet. <button class="link" @click="editCheckpoint(odds.checkpoint)">Choose who does</button>.
          </p>
        </section>
        <div class="card stack beside" tabindex="0" role="group" aria-label="Contraband and runs">
          <ContrabandList :rows="odds.rows" />
          <slot />
        </div>
      </div>
      <div class="gear">
        <div
          v-for="holders in groups"
          :key="holders[0]?.kind"
          class="cards"
          :class="{ rail: groups.length > 1 && holders[0]?.kind === 'vehicle' }"
        >
          <HolderCard
            v-for="(holder, index) in holders"
            :id="holder.id"
            :key="holder.id"
            :fold="index < UNFOLDED_CARDS ? undefined : 'closed'"
          />
        </div>
      </div>
    </template>
  </div>
</template>

<style scoped>
.prep {
  gap: 8px;
  height: 100%;
}

.top {
  display: grid;
  flex: none;
  grid-template-columns: minmax(0, 1fr) 270px;
  grid-template-rows: minmax(150px, auto);
  gap: 8px;
}

.odds {
  gap: 4px;
  max-height: 46vh;
  padding: 6px 8px;
}

.beside {
  contain: size;
  overflow: auto;
}

.gear {
  display: flex;
  flex: 1;
  gap: 8px;
  min-height: 0;
}

.cards {
  position: relative;
  display: grid;
  flex: 1;
  grid-auto-rows: max-content;
  grid-template-columns: repeat(auto-fill, minmax(255px, 1fr));
  gap: 8px;
  min-height: 0;
  padding-bottom: 8px;
  overflow: hidden auto;
}

.rail {
  flex: 0 0 270px;
}
</style>
