<script setup lang="ts">
import { listed } from '@shared/words'
import { computed } from 'vue'
import PackingHints from '../planner/PackingHints.vue'
import { useView } from '../stores/view'
import { useQuery } from '../use-query'
import { editCheckpoint } from './checkpoint-actions'
import CheckpointBar from './CheckpointBar.vue'
import ContrabandList from './ContrabandList.vue'
import GearColumns from './GearColumns.vue'
import OddsTable from './OddsTable.vue'
import PartyOdds from './PartyOdds.vue'

const { id } = defineProps<{ id: string; unfinishedRunId?: string }>()

const view = useView()
const { data: odds, error } = useQuery('checkpointOdds', () => ({ id }))

const ready = computed(() => !!odds.value?.rows.length && odds.value.stages.some(({ off }) => !off))
const contrabandIds = computed(() => odds.value?.rows.flatMap((row) => row.contraband.map((find) => find.id)) ?? [])
</script>

<template>
  <div class="stack gap-6 checkpoint">
    <CheckpointBar :id :checkpoint="odds?.checkpoint" :ready :unfinished-run-id />
    <p v-if="error" class="danger" role="alert">{{ error }}</p>
    <div v-if="odds" class="with-hints">
      <section class="card stack gap-2 odds-card" aria-label="Odds">
        <PartyOdds :any-caught="odds.anyCaught" :all-clean="odds.allClean" :rows="odds.rows" />
        <OddsTable :odds :checkpoint="odds.checkpoint" />
        <p v-if="odds.rows.length === 0" class="quiet">
          Nobody travels yet. <button class="link" @click="editCheckpoint(odds.checkpoint)">Choose who does</button>.
        </p>
      </section>
      <div class="card stack gap-6 scroll breaks beside" tabindex="0" role="group" aria-label="Beside the odds">
        <p v-if="unfinishedRunId" class="small">
          A run is under way, with its own copy of these stages.
          <button class="link" @click="view.go('checkpoints', unfinishedRunId)">Change them there</button>.
        </p>
        <PackingHints :subject-id="id" />
        <p class="quiet small" :title="odds.checkpoint.notes">Bans {{ listed(odds.bans) || 'nothing' }}.</p>
        <ContrabandList :rows="odds.rows" />
        <slot />
      </div>
      <GearColumns :holder-ids="[...odds.rows.map((row) => row.id), ...contrabandIds]" :contraband-ids />
    </div>
  </div>
</template>

<style scoped>
.checkpoint {
  height: 100%;
}
</style>
