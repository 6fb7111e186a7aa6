<script setup lang="ts">
import type { Packet, RecapSheet } from '@main/contract'
import { isOver } from '@shared/load-series'
import { formatNumber, listed } from '@shared/words'
import { computed } from 'vue'
import { formatDay } from '../../dates'
import { comparisonGroups } from '../../timeline/comparison-groups'
import { lanePaths } from '../../timeline/lane-paths'
import RuledSpace from './RuledSpace.vue'
import SheetHeading from './SheetHeading.vue'

const { sheet, packet } = defineProps<{ sheet: RecapSheet; packet: Packet }>()

const FEWEST_SLOTS = 6
const unit = computed(() => (packet.game.measure === 'encumbrance' ? '' : ' kg'))
const slots = computed(() => Math.max(FEWEST_SLOTS, sheet.numbers.length))
const lanes = computed(() => sheet.lanes.map((lane) => ({ ...lane, paths: lanePaths(lane.points) })))
const groups = computed(() => comparisonGroups(sheet.comparison, 'to').filter(({ rows }) => rows.length > 0))
const facts = computed(() => [
  ...(sheet.session.date ? [formatDay(sheet.session.date)] : []),
  ...(sheet.checkpoints.length > 0 ? [`Checkpoints: ${listed(sheet.checkpoints)}`] : []),
])
</script>

<template>
  <SheetHeading :packet :title="`Recap: ${sheet.session.title || `game session ${sheet.session.number}`}`" :facts />
  <p v-if="sheet.session.notes" class="prose">{{ sheet.session.notes }}</p>
  <div class="chart" :style="{ '--slots': slots }">
    <div class="lane">
      <h3>Load by game session</h3>
      <div class="slots">
        <strong v-for="number in sheet.numbers" :key="number">{{ number }}</strong>
      </div>
    </div>
    <div v-for="({ name, points, paths }, index) in lanes" :key="index" class="lane">
      <span>{{ name }}</span>
      <div>
        <svg :viewBox="`0 0 ${slots} 100`" preserveAspectRatio="none" aria-hidden="true">
          <path :d="paths.within" fill="#bbb" />
          <path :d="paths.over" fill="#000" />
          <path :d="paths.limit" fill="none" stroke="#000" stroke-dasharray="3 2" vector-effect="non-scaling-stroke" />
        </svg>
        <div class="slots minor">
          <component :is="point && isOver(point) ? 'strong' : 'span'" v-for="(point, at) in points" :key="at">
            {{ point && formatNumber(point.load) + (point.limit ? `/${formatNumber(point.limit)}` : unit) }}
          </component>
        </div>
      </div>
    </div>
    <p v-if="packet.game.measure === 'encumbrance'" class="minor">
      The dashes are the threshold or capacity, and black is the load over it.
    </p>
    <p v-if="sheet.inSightOnly" class="minor">Hidden gear and implants are left out of these loads.</p>
  </div>
  <table v-if="groups.length > 0">
    <tbody v-for="{ heading, rows } in groups" :key="heading">
      <tr class="band">
        <th colspan="2">{{ heading }}</th>
      </tr>
      <tr v-for="([what, where], index) in rows" :key="index">
        <td>{{ what }}</td>
        <td>{{ where }}</td>
      </tr>
    </tbody>
  </table>
  <p v-else>The log shows no gear or money changing hands.</p>
  <RuledSpace />
</template>

<style scoped>
.lane {
  display: grid;
  grid-template-columns: 42mm minmax(0, 1fr);
  align-items: center;
  padding: 0.8mm 0;
  border-bottom: 0.2mm solid #aaa;
  break-inside: avoid;
}

svg {
  display: block;
  width: 100%;
  height: 8mm;
}

.slots {
  display: grid;
  grid-template-columns: repeat(var(--slots), 1fr);
  text-align: center;
}

table {
  table-layout: fixed;
}
</style>
