<script setup lang="ts">
import type { GearRow, Packet } from '@main/contract'
import type { Gauge } from '@shared/board'
import { formatNumber, stackName, statWords } from '@shared/words'
import LoadPips from './LoadPips.vue'
import PaperIcon from './PaperIcon.vue'
import TickBoxes from './TickBoxes.vue'

defineProps<{ row: GearRow; packet: Packet; measure: Gauge['measure'] }>()
</script>

<template>
  <div class="line">
    <PaperIcon :of="row" :packet />
    <div class="words">
      {{ stackName(row.name, row.quantity) }}
      <span class="minor">
        <strong v-for="warning in row.warnings" :key="warning">{{ warning }}. </strong>
        {{ [...row.stats.map(statWords), ...row.details].join(' · ') }}
      </span>
      <p v-if="row.notes" class="minor prose">GM: {{ row.notes }}</p>
    </div>
    <TickBoxes v-if="row.charges" :count="row.charges.max" :left="row.charges.left" :most="12" />
    <TickBoxes v-else-if="row.consumable" :count="row.quantity" :most="12" />
    <span v-if="row.bulk" class="minor bulk">Bulk {{ formatNumber(row.bulk) }}</span>
    <LoadPips :load="row.load" :measure />
  </div>
</template>

<style scoped>
.rings {
  flex: none;
  justify-content: end;
  max-width: 18mm;
}

.bulk {
  white-space: nowrap;
}
</style>
