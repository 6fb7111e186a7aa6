<script setup lang="ts">
import type { OddsTable } from '@main/contract'
import type { Checkpoint } from '@shared/model'
import { listed, percent } from '@shared/words'
import IconAdd from '~icons/lucide/plus'
import IconArrange from '~icons/lucide/shirt'
import WhyButton from '../components/WhyButton.vue'
import { useCampaign } from '../stores/campaign'
import { useMenu } from '../stores/menu'
import CellExplanation from './CellExplanation.vue'
import { addStage, moveStage, stageMenu } from './checkpoint-actions'
import CourseTable from './CourseTable.vue'
import { arrange } from './feature'
import './odds-table.css'
import { vStageDrag } from './stage-drag'
import StageChances from './StageChances.vue'
import { FATE_TONES, toneOf } from './words'

const { checkpoint } = defineProps<{ odds: OddsTable; checkpoint: Checkpoint }>()

const IDLE = { flags: 0, catches: 0 }
const campaign = useCampaign()
const menu = useMenu()
const move = (from: number, to: number) => moveStage(checkpoint, from, to)
</script>

<template>
  <div class="scroll odds-table">
    <table class="dense sticky">
      <thead>
        <tr>
          <th scope="col" class="traveller">Traveller</th>
          <th v-for="(_, fate) in FATE_TONES" :key="fate" scope="col" class="number fate">{{ fate }}</th>
          <th
            v-for="(stage, index) in odds.stages"
            :key="index"
            v-stage-drag="{ index, move }"
            scope="col"
            class="step"
            :style="{ width: `${100 / odds.stages.length}%` }"
          >
            <button
              aria-haspopup="menu"
              title="Click to edit, or drag to reorder"
              @click="menu.open($event, stageMenu(checkpoint, index))"
            >
              <strong>{{ index + 1 }}. {{ stage.title }}</strong>
              <span>{{ stage.off ? 'switched off' : stage.figures }}</span>
              <em v-if="stage.onlyFlagged">if flagged</em>
            </button>
          </th>
          <td class="add">
            <button
              class="button plain small"
              aria-label="Add a stage"
              title="Add a stage"
              @click="addStage(checkpoint)"
            >
              <IconAdd /><template v-if="odds.stages.length < 4">Add a stage</template>
            </button>
          </td>
        </tr>
      </thead>
      <tbody>
        <tr v-for="row in odds.rows" :key="row.id">
          <th scope="row" class="traveller">
            <span class="row gap-2 who">
              <span class="traveller-name">{{ row.name }}</span>
              <button
                v-if="row.kind === 'character' && campaign.game?.hiding === 'bulk'"
                class="button plain"
                :aria-label="`Arrange the gear of ${row.name}`"
                title="Arrange hidden gear"
                @click="arrange(row.id, checkpoint.id)"
              >
                <IconArrange class="quiet" />
              </button>
              <span v-if="row.permits.length > 0" class="badge" :title="`Permit for ${listed(row.permits)}`"
                >permit</span
              >
            </span>
          </th>
          <td v-for="(tone, fate) in FATE_TONES" :key="fate" class="number fate" :class="toneOf(row[fate], tone)">
            <WhyButton v-if="fate === 'caught'" :label="`${row.name}, after each stage`">
              {{ percent(row.caught) }}
              <template #why><CourseTable :id="checkpoint.id" :traveller-id="row.id" /></template>
            </WhyButton>
            <template v-else>{{ row[fate] > 0 ? percent(row[fate]) : '·' }}</template>
          </td>
          <td v-for="(cell, stage) in row.stages" :key="stage">
            <WhyButton class="cell" :label="`${row.name} at ${odds.stages[stage]?.title}`">
              <StageChances :odds="cell.reached ? cell : IDLE" :moot="cell.moot" />
              <template #why>
                <CellExplanation
                  :id="checkpoint.id"
                  :traveller-id="row.id"
                  :stage
                  :reached="cell.reached"
                  :heading="odds.stages[stage]"
                />
              </template>
            </WhyButton>
          </td>
          <td />
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.who {
  width: max-content;
}

td > :deep(.cell) {
  display: block;
  width: 100%;
  min-height: 24px;
  text-decoration: none;
}

td:has(> .cell:hover) {
  background: var(--raised);
}

.odds-table .add {
  padding-inline: 0;
  text-align: right;
}

[data-landing='before'] {
  box-shadow: inset 3px 0 var(--accent);
}

[data-landing='after'] {
  box-shadow: inset -3px 0 var(--accent);
}
</style>
