<script setup lang="ts">
import { computed } from 'vue'
import IconMore from '~icons/lucide/ellipsis-vertical'
import IconRun from '~icons/lucide/dices'
import IconAdd from '~icons/lucide/plus'
import IconTune from '~icons/lucide/sliders-horizontal'
import IconPack from '~icons/lucide/wand-sparkles'
import { act } from '../act'
import HolderCard from '../board/HolderCard.vue'
import { useCampaign } from '../stores/campaign'
import { openDialog } from '../stores/dialogs'
import { useMenu } from '../stores/menu'
import { useView } from '../stores/view'
import { useQuery } from '../use-query'
import ContrabandList from './ContrabandList.vue'
import OddsTable from './OddsTable.vue'
import PartyOdds from './PartyOdds.vue'
import { addStage } from './stage-actions'

const { id } = defineProps<{
  id: string
  checkpoints: readonly { id: string; name: string }[]
  unfinishedRunId?: string
}>()

const UNFOLDED_CARDS = 12
const campaign = useCampaign()
const view = useView()
const menu = useMenu()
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

const edit = () => odds.value && openDialog(import('./CheckpointDialog.vue'), { checkpoint: odds.value.checkpoint })

async function open(made: Promise<string | undefined>) {
  const subject = await made
  if (subject) view.go('checkpoints', subject)
}

const actions = [
  { label: 'Edit…', run: edit },
  { label: 'Add a stage…', run: () => odds.value && addStage(odds.value.checkpoint) },
  { label: 'Start a new run', run: () => open(act('startRun', { id })) },
  { label: 'Duplicate', run: () => open(act('duplicateCheckpoint', { id })) },
  { label: 'Delete', apart: true, run: () => act('deleteCheckpoint', { id }) },
]
</script>

<template>
  <div class="stack prep">
    <div class="row">
      <select
        aria-label="Checkpoint"
        class="which"
        :value="id"
        @change="view.go('checkpoints', ($event.target as HTMLSelectElement).value)"
      >
        <option v-for="checkpoint in checkpoints" :key="checkpoint.id" :value="checkpoint.id">
          {{ checkpoint.name }}
        </option>
      </select>
      <button
        class="button plain"
        aria-haspopup="menu"
        aria-label="Actions for this checkpoint"
        @click="menu.open($event, actions)"
      >
        <IconMore />
      </button>
      <button class="button plain" aria-label="New checkpoint" @click="openDialog(import('./TemplateDialog.vue'), {})">
        <IconAdd />New
      </button>
      <span class="grow" />
      <button class="button" @click="edit">Bans and travellers…</button>
      <button
        class="button"
        :disabled="!ready"
        @click="openDialog(import('../planner/TuneDialog.vue'), { checkpointId: id })"
      >
        <IconTune />Tune…
      </button>
      <button
        class="button"
        :disabled="!ready"
        @click="openDialog(import('../planner/PackDialog.vue'), { checkpointId: id })"
      >
        <IconPack />Pack for me…
      </button>
      <button v-if="unfinishedRunId" class="button primary" @click="view.go('checkpoints', unfinishedRunId)">
        <IconRun />Resume the run
      </button>
      <button v-else class="button primary" :disabled="!ready" @click="open(act('startRun', { id }))">
        <IconRun />Run it
      </button>
    </div>
    <p v-if="error" class="danger" role="alert">{{ error }}</p>
    <template v-if="odds">
      <div class="top">
        <section class="card stack odds" aria-label="Odds">
          <PartyOdds :odds :checkpoint="odds.checkpoint" />
          <OddsTable :odds :checkpoint="odds.checkpoint" />
          <p v-if="odds.rows.length === 0" class="quiet">
            Nobody travels yet. <button class="link" @click="edit">Choose who does</button>.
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

.which {
  max-width: 320px;
  font-size: 15px;
  font-weight: 620;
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
