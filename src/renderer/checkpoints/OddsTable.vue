<script setup lang="ts">
import type { OddsTable } from '@main/contract'
import type { Checkpoint } from '@shared/model'
import { listed, percent } from '@shared/words'
import IconAdd from '~icons/lucide/plus'
import IconArrange from '~icons/lucide/shirt'
import WhyButton from '../components/WhyButton.vue'
import { useCampaign } from '../stores/campaign'
import { useMenu } from '../stores/menu'
import { arrange } from './feature'
import CellExplanation from './CellExplanation.vue'
import CourseTable from './CourseTable.vue'
import { addStage, stageMenu } from './checkpoint-actions'
import { toneOf, FATE_TONES } from './words'

defineProps<{ odds: OddsTable; checkpoint: Checkpoint }>()

const campaign = useCampaign()
const menu = useMenu()
</script>

<template>
  <div class="scroll">
    <table>
      <thead>
        <tr>
          <th scope="col" class="name">Traveller</th>
          <th v-for="(_, verdict) in FATE_TONES" :key="verdict" scope="col" class="number verdict">{{ verdict }}</th>
          <th v-for="(stage, index) in odds.stages" :key="index" scope="col" class="stage">
            <button
              aria-haspopup="menu"
              :title="`${stage.title}: ${stage.figures}`"
              @click="menu.open($event, stageMenu(checkpoint, index))"
            >
              <strong>{{ index + 1 }}. {{ stage.title }}</strong>
              <span class="clip">
                <span v-if="stage.onlyFlagged" class="warning">if flagged · </span
                >{{ stage.off ? 'switched off' : stage.figures }}
              </span>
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
        <tr v-for="row in odds.rows" :key="row.id" :class="{ weakest: row.id === odds.weakestId }">
          <th scope="row" class="name">
            <span class="row who">
              <span class="clip" :title="row.name">{{ row.name }}</span>
              <button
                v-if="row.kind === 'character' && campaign.game?.hiding === 'bulk'"
                class="button plain arrange"
                :aria-label="`Arrange the gear of ${row.name}`"
                title="Arrange hidden gear"
                @click="arrange(row.id, checkpoint.id)"
              >
                <IconArrange />
              </button>
              <span v-if="row.permits.length > 0" class="badge" :title="`Permit for ${listed(row.permits)}`"
                >permit</span
              >
            </span>
          </th>

          <td
            v-for="(tone, verdict) in FATE_TONES"
            :key="verdict"
            class="number verdict"
            :class="toneOf(row[verdict], tone)"
          >
            <WhyButton v-if="verdict === 'caught'" :label="`${row.name}, after each stage`">
              {{ percent(row.caught) }}
              <template #why><CourseTable :id="checkpoint.id" :traveller-id="row.id" /></template>
            </WhyButton>
            <template v-else>{{ percent(row[verdict]) }}</template>
          </td>
          <td v-for="({ flags, catches, reached }, stage) in row.stages" :key="stage">
            <WhyButton :label="`${row.name} at ${odds.stages[stage]?.title}`">
              <span v-if="flags + catches === 0" class="quiet chance">0%</span>
              <span v-else-if="!reached" class="quiet chance"><small>never flagged</small></span>
              <template v-else>
                <span v-if="catches > 0" class="danger chance">{{ percent(catches) }} <small>caught</small></span>
                <span v-if="flags > 0" class="warning chance">{{ percent(flags) }} <small>flagged</small></span>
              </template>
              <template #why>
                <CellExplanation
                  :id="checkpoint.id"
                  :traveller-id="row.id"
                  :stage
                  :reached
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
.scroll {
  position: relative;
  min-height: 0;
  overflow: auto;
}

th,
td {
  padding: 3px 6px;
}

thead > tr > * {
  position: sticky;
  z-index: 1;
  top: 0;
  background: var(--card);
  vertical-align: bottom;
}

tbody tr:last-child > * {
  border-bottom: 0;
}

.stage {
  min-width: 88px;
  max-width: 0;
  padding: 2px;
  width: 20%;
}

.stage button {
  display: grid;
  width: 100%;
  padding: 1px 4px;
  border-radius: 6px;
}

.stage button:hover {
  background: var(--raised);
}

.stage strong {
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
  line-height: 1.2;
  color: var(--text);
}

.who {
  width: max-content;
  max-width: 150px;
  gap: 2px;
}

.button.arrange {
  margin: -3px 0;
  color: var(--accent);
}

.chance {
  display: block;
  min-width: 24px;
}

small {
  font-size: 11px;
}

.add {
  padding-inline: 0;
  text-align: right;
}

.verdict {
  font-weight: 500;
}

.verdict:nth-child(4) {
  padding-right: 10px;
  border-right: 1px solid var(--line);
}

.name {
  position: sticky;
  left: 0;
  background: var(--card);
}

thead > tr > .name {
  z-index: 2;
}

th.verdict {
  text-transform: capitalize;
}

.weakest th {
  box-shadow: inset 3px 0 var(--danger);
}
</style>
