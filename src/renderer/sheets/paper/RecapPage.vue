<script setup lang="ts">
import type { Packet, RecapSheet } from '@main/contract'
import { isOver } from '@shared/timeline'
import { listed } from '@shared/words'
import { computed } from 'vue'
import { formatDay } from '../../dates'
import { readingWords } from '../../timeline/chart-words'
import { comparisonGroups } from '../../timeline/comparison-groups'
import { lanePaths } from '../../timeline/lane-paths'
import RuledSpace from './RuledSpace.vue'
import SheetHeading from './SheetHeading.vue'

const { sheet, packet } = defineProps<{ sheet: RecapSheet; packet: Packet }>()

const unit = computed(() => (packet.game.measure === 'encumbrance' ? '' : 'kg'))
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
  <div>
    <div class="lane">
      <h3>Load</h3>
      <span class="minor">Change by change, through the game session</span>
      <h3 class="number">Heaviest</h3>
      <h3 class="number">At the end</h3>
    </div>
    <div v-for="({ name, points, paths, heaviest }, index) in lanes" :key="index" class="lane">
      <span>{{ name }}</span>
      <svg viewBox="0 0 1000 100" preserveAspectRatio="none" aria-hidden="true">
        <path :d="paths.within" fill="#bbb" />
        <path :d="paths.over" fill="#000" />
        <path :d="paths.limit" fill="none" stroke="#000" stroke-dasharray="3 2" vector-effect="non-scaling-stroke" />
      </svg>
      <component
        :is="isOver(reading) ? 'strong' : 'span'"
        v-for="(reading, at) in [heaviest, points.at(-1)?.reading]"
        :key="at"
        class="number"
      >
        {{ readingWords('load', reading, unit) }}
      </component>
    </div>
    <p v-if="lanes.some(({ paths }) => paths.limit)" class="minor">
      The dashes are the threshold, and black is the load over it.
    </p>
    <p v-if="sheet.inSightOnly" class="minor">
      These loads count only what is in sight, and not what is in bags, pockets or implants.
    </p>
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
  <RuledSpace heading="Notes" />
</template>

<style scoped>
.lane {
  display: grid;
  grid-template-columns: 42mm minmax(0, 1fr) 22mm 22mm;
  align-items: center;
  gap: 3mm;
  padding: 0.8mm 0;
  border-bottom: 0.2mm solid #aaa;
  break-inside: avoid;
}

svg {
  display: block;
  width: 100%;
  height: 8mm;
  overflow: visible;
}

table {
  table-layout: fixed;
}
</style>
