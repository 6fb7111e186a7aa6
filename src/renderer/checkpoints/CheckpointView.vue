<script setup lang="ts">
import { counted, listed } from '@shared/words'
import { computed } from 'vue'
import IconAdd from '~icons/lucide/plus'
import { act } from '../actions'
import VirtualRows from '../components/VirtualRows.vue'
import WhyButton from '../components/WhyButton.vue'
import { editItem } from '../editors/feature'
import { useCampaign } from '../stores/campaign'
import { openDialog } from '../stores/dialogs'
import { useMenu } from '../stores/menu'
import { useView } from '../stores/view'
import { useQuery } from '../use-query'
import CellExplanation from './CellExplanation.vue'
import { addStage, editCheckpoint, goTo, moveStage, stageMenu } from './checkpoint-actions'
import CourseTable from './CourseTable.vue'
import { arrange } from './feature'
import AnyoneCaught from './scene/AnyoneCaught.vue'
import OddsCard from './scene/OddsCard.vue'
import './scene/scene.css'
import SceneLanes from './scene/SceneLanes.vue'
import TravellerGear from './scene/TravellerGear.vue'
import { useChosenLane } from './scene/use-chosen-lane'
import SubjectPicker from './SubjectPicker.vue'

const { id } = defineProps<{ id: string; unfinishedRunId?: string }>()

const campaign = useCampaign()
const view = useView()
const menu = useMenu()
const { data: odds, error } = useQuery('checkpointOdds', () => ({ id }))
const { lane, choose } = useChosenLane(odds)

const isReady = computed(() => !!odds.value?.lanes.length && odds.value.gates.length > 0)
const canArrange = computed(
  () => campaign.game?.hiding === 'bulk' && campaign.entry(lane.value?.id ?? '')?.kind === 'character',
)

/** A stage that the rules do not use has no gate, so a gate's place is not always its stage's. */
const stageAt = (gate: number) => odds.value?.gates[gate]?.index ?? 0
const edit = () => odds.value && editCheckpoint(odds.value.checkpoint)
const move = (from: number, to: number) => odds.value && moveStage(odds.value.checkpoint, stageAt(from), stageAt(to))

const actions = computed(() => [
  { label: 'Bans and travellers…', run: edit },
  ...(isReady.value
    ? [
        {
          label: 'Tune the difficulty…',
          run: () => openDialog(import('../planner/TuneDialog.vue'), { checkpointId: id }),
        },
        { label: 'Start a new run', run: () => act('startRun', { id }, goTo) },
      ]
    : []),
  { label: 'Print…', run: () => view.go('sheets', id) },
  { label: 'Duplicate', run: () => act('duplicateCheckpoint', { id }, goTo) },
  { label: 'Delete', apart: true, run: () => act('deleteCheckpoint', { id }) },
])
</script>

<template>
  <div class="scene">
    <header class="row">
      <SubjectPicker :id kind="checkpoint" :actions />
      <p v-if="error" class="danger" role="alert">{{ error }}</p>
      <span class="grow" />
      <WhyButton v-if="odds?.missingFigures.length" class="warning small" label="Guessed or missing figures">
        {{ counted(odds.missingFigures.length, 'figure is', 'figures are') }} guessed
        <template #why>
          <VirtualRows v-slot="{ row: { itemId, name, problem }, index }" :rows="odds.missingFigures" :height="40">
            <p :key="index" class="missing breaks">
              <button class="link" @click="editItem(itemId)">{{ name }}</button> {{ problem }}.
            </p>
          </VirtualRows>
        </template>
      </WhyButton>
      <slot />
      <AnyoneCaught
        v-if="odds"
        label="Anyone caught"
        :any-caught="odds.anyCaught"
        :all-clean="odds.allClean"
        :lanes="odds.lanes"
      />
    </header>
    <template v-if="odds">
      <SceneLanes
        label="Odds"
        :gates="odds.gates"
        :lanes="odds.lanes"
        :selected-id="lane?.id"
        gate-hint="Click to edit, or drag to reorder"
        :move
        @select="choose"
        @gate="(event, gate) => menu.open(event, stageMenu(odds!.checkpoint, stageAt(gate)))"
      >
        <template #corner>
          <button class="bans" title="Change the bans and travellers" @click="edit">
            Bans {{ listed(odds.bans) || 'nothing' }}. <span class="link">Change…</span>
          </button>
        </template>
        <template #end>
          <button class="button plain small" @click="addStage(odds.checkpoint)"><IconAdd />Add a stage</button>
        </template>
        <template #mark="{ lane: its, index }">
          <CellExplanation :id :lane="its" :stage="stageAt(index)" :mark="its.marks[index]" :gate="odds.gates[index]" />
        </template>
        <template #outcome="{ lane: its }"><CourseTable :id :traveller-id="its.id" /></template>
      </SceneLanes>
      <OddsCard :subject-id="id" :lead="odds.lead" :is-ready :unfinished-run-id :notes="odds.checkpoint.notes">
        <p v-if="odds.lanes.length === 0" class="lead">
          Nobody travels yet. <button class="link" @click="edit">Choose who does</button>.
        </p>
        <p v-else class="lead">Add a stage for each thing that the guards do, such as a look or a pat-down.</p>
      </OddsCard>
      <TravellerGear v-if="lane" :lane>
        <template #heading>
          <button
            v-if="canArrange"
            class="link small"
            :aria-label="`Arrange the gear of ${lane.name}`"
            @click="arrange(lane.id, id)"
          >
            Arrange…
          </button>
        </template>
      </TravellerGear>
    </template>
  </div>
</template>

<style scoped>
.bans {
  min-height: 24px;
}

.missing {
  padding: 2px 6px;
}
</style>
