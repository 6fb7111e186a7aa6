<script setup lang="ts">
import type { Packet, PriceSheet } from '@main/contract'
import { GEAR_KINDS } from '@shared/board'
import { formatMoney, stackName } from '@shared/words'
import PaperIcon from './PaperIcon.vue'
import SheetHeading from './SheetHeading.vue'

defineProps<{ sheet: PriceSheet; packet: Packet }>()
</script>

<template>
  <SheetHeading
    :packet
    :title="sheet.name"
    :looks="sheet"
    :facts="
      [
        sheet.description,
        sheet.keeper && `Kept by ${sheet.keeper}`,
        `Prices in ${packet.currency}`,
        `buys at ${sheet.buysAt}% of list price`,
      ].flatMap((fact) => fact || [])
    "
  />
  <div class="shelves">
    <template v-for="(row, at) in sheet.rows" :key="at">
      <h3 v-if="row.kind !== sheet.rows[at - 1]?.kind">{{ GEAR_KINDS[row.kind] }}</h3>
      <div class="line">
        <PaperIcon :of="row" :packet />
        <div class="words">
          {{ stackName(row.name, row.quantity) }} <em v-if="row.restricted" class="minor">restricted</em>
          <p class="minor">{{ row.details.join(' · ') }}</p>
        </div>
        <strong class="price">{{ row.price === undefined ? 'ask' : formatMoney(row.price) }}</strong>
      </div>
    </template>
  </div>
</template>

<style scoped>
.shelves {
  columns: 2;
  column-gap: 6mm;
}

h3 {
  padding: 1mm 2mm;
  background: #e9e9e9;
}

.price {
  white-space: nowrap;
}
</style>
