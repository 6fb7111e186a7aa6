<script setup lang="ts">
import type { HolderSheet, Packet } from '@main/contract'
import { GEAR_KINDS } from '@shared/board'
import { formatNumber } from '@shared/words'
import { computed } from 'vue'
import PaperIcon from './PaperIcon.vue'
import TickBoxes from './TickBoxes.vue'

const { packet } = defineProps<{ sheet: HolderSheet; packet: Packet }>()

const columns = computed(() => (packet.game.hiding === 'bulk' ? 6 : 5))
</script>

<template>
  <table>
    <!-- The heading is repeated on every page that the list runs on to, and says whose it is. -->
    <thead>
      <tr>
        <th class="whose" colspan="3">{{ sheet.name }}: gear</th>
        <th class="number">Qty</th>
        <th v-if="packet.game.hiding === 'bulk'" class="number">Bulk each</th>
        <th class="number">{{ packet.game.measure === 'encumbrance' ? 'Enc' : 'kg' }}</th>
      </tr>
    </thead>
    <tbody>
      <template v-for="({ heading, standing, rows, extras }, index) in sheet.locations" :key="index">
        <tr class="band">
          <th :colspan="columns">
            {{ heading }} <span class="minor standing">{{ standing }}</span>
          </th>
        </tr>
        <tr v-for="(row, at) in rows" :key="at">
          <td class="minor kind" :class="{ running: rows[at + 1]?.kind === row.kind }">
            {{ row.kind === rows[at - 1]?.kind ? '' : GEAR_KINDS[row.kind] }}
          </td>
          <td class="drawing"><PaperIcon :of="row" :packet /></td>
          <td>
            <span class="ticks">
              <TickBoxes
                v-if="row.charges"
                :count="row.charges.max"
                :left="row.charges.left"
                :unit="row.charges.unit || 'charges'"
              />
              <TickBoxes v-else-if="row.consumable" :count="row.quantity" />
            </span>
            {{ row.name }} <em class="minor">{{ row.marks.join(', ') }}</em>
            <p v-if="row.details.length > 0" class="minor">{{ row.details.join(' · ') }}</p>
            <p v-if="row.notes" class="minor prose">GM: {{ row.notes }}</p>
          </td>
          <td class="number">×{{ formatNumber(row.quantity) }}</td>
          <td v-if="row.bulk" class="number">{{ row.bulk }}</td>
          <td class="number">{{ row.load }}</td>
        </tr>
        <tr v-for="({ label, reason, value }, at) in extras" :key="at" class="extra">
          <td colspan="2" />
          <td :colspan="columns - 3">
            {{ label }} <span class="minor">{{ reason }}</span>
          </td>
          <td class="number">{{ packet.game.measure === 'encumbrance' ? formatNumber(value) : '' }}</td>
        </tr>
        <tr v-if="rows.length + extras.length === 0" class="extra">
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

.sheet tbody td {
  padding-block: 0.6mm;
  vertical-align: middle;
}

.ticks {
  float: right;
  margin-left: 3mm;
}

.sheet .kind {
  width: 20mm;
  white-space: nowrap;
}

.sheet .running {
  border-bottom: 0;
}

.sheet .drawing {
  width: 5mm;
  padding-inline: 0;
  line-height: 0;
}

.sheet .standing {
  margin-left: 2mm;
  color: #000;
}

.extra {
  break-before: avoid;
}
</style>
