<script setup lang="ts">
import type { HolderSheet, Location, Packet } from '@main/contract'
import { formatNumber } from '@shared/words'
import { computed } from 'vue'
import PaperGrid from './PaperGrid.vue'
import TickBoxes from './TickBoxes.vue'

const { packet } = defineProps<{ sheet: HolderSheet; packet: Packet }>()

const columns = computed(() => (packet.game.hiding === 'bulk' ? 5 : 4))
const standingOf = ({ place }: Location) =>
  place ? [place.fill, place.verdict?.text, ...place.features].filter(Boolean).join(' · ') : ''
</script>

<template>
  <table>
    <!-- The heading is repeated on every page that the list runs on to, and says whose it is. -->
    <thead>
      <tr>
        <th class="whose">{{ sheet.name }}: gear</th>
        <td class="ticks" />
        <th class="number">Qty</th>
        <th v-if="packet.game.hiding === 'bulk'" class="number">Bulk each</th>
        <th class="number">{{ packet.game.measure === 'encumbrance' ? 'Enc' : 'kg' }}</th>
      </tr>
    </thead>
    <tbody>
      <template v-for="(location, index) in sheet.locations" :key="index">
        <tr class="band">
          <th :colspan="columns">
            {{ location.heading }} <span class="minor standing">{{ standingOf(location) }}</span>
          </th>
        </tr>
        <tr v-if="location.place?.measure === 'bulk' && location.place.limit" class="cells">
          <td :colspan="columns"><PaperGrid :place="location.place" :row-height="8" :most-rows="1" /></td>
        </tr>
        <tr v-for="(row, at) in location.rows" :key="at">
          <td>
            {{ row.name }}
            <span class="minor">{{ [...row.marks, row.reason].filter(Boolean).join(', ') }}</span>
            <p v-if="row.notes" class="minor prose">{{ row.notes }}</p>
          </td>
          <td class="number"><TickBoxes v-if="row.consumable" :count="row.quantity" /></td>
          <td class="number">×{{ formatNumber(row.quantity) }}</td>
          <td v-if="packet.game.hiding === 'bulk'" class="number">
            {{ formatNumber(row.bulk) }}{{ row.bulkEstimated ? '?' : '' }}
          </td>
          <td v-if="packet.game.measure === 'encumbrance'" class="number">
            {{ row.encumbrance === null ? '?' : formatNumber(row.encumbrance) }}
          </td>
          <td v-else class="number">{{ row.weight === undefined ? '?' : formatNumber(row.weight) }}</td>
        </tr>
        <tr v-for="({ label, reason, value }, at) in location.extras" :key="at" class="extra">
          <td :colspan="columns - 1">
            {{ label }} <span v-if="packet.game.measure === 'encumbrance'" class="minor">{{ reason }}</span>
          </td>
          <td class="number">{{ packet.game.measure === 'encumbrance' ? formatNumber(value) : '' }}</td>
        </tr>
        <tr v-if="location.rows.length + location.extras.length === 0" class="extra">
          <td :colspan="columns" class="minor">Nothing</td>
        </tr>
      </template>
    </tbody>
  </table>
</template>

<style scoped>
.sheet thead .whose {
  white-space: normal;
}

.sheet thead .ticks {
  border-bottom: 0.3mm solid #000;
}

.sheet .standing {
  margin-left: 2mm;
  color: #000;
}

.cells {
  break-after: avoid;
}

.sheet .cells td {
  padding: 0.8mm 0 0;
  border-bottom: 0;
}

.extra {
  break-before: avoid;
}
</style>
