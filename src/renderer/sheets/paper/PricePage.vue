<script setup lang="ts">
import type { Packet, PriceSheet } from '@main/contract'
import { GEAR_KINDS } from '@shared/board'
import { formatMoney, formatNumber } from '@shared/words'
import PaperIcon from './PaperIcon.vue'
import SheetHeading from './SheetHeading.vue'

defineProps<{ sheet: PriceSheet; packet: Packet }>()
</script>

<template>
  <SheetHeading
    :packet
    :title="sheet.name"
    :looks="sheet"
    :facts="[sheet.description ?? 'Price list', `buys at ${sheet.buysAt}% of list price`]"
  />
  <table>
    <thead>
      <tr>
        <th colspan="2">For sale</th>
        <th class="number">In stock</th>
        <th class="number">Price in {{ packet.currency }}</th>
      </tr>
    </thead>
    <tbody>
      <template v-for="(row, at) in sheet.rows" :key="at">
        <tr v-if="row.kind !== sheet.rows[at - 1]?.kind" class="band">
          <th colspan="4">{{ GEAR_KINDS[row.kind] }}</th>
        </tr>
        <tr>
          <td class="drawing"><PaperIcon :of="row" :packet /></td>
          <td>
            {{ row.name }} <em v-if="row.restricted" class="minor">restricted</em>
            <p class="minor">{{ row.details.join(' · ') }}</p>
          </td>
          <td class="number">{{ formatNumber(row.quantity) }}</td>
          <td class="number">
            <strong>{{ row.price === undefined ? 'ask' : formatMoney(row.price) }}</strong>
          </td>
        </tr>
      </template>
    </tbody>
  </table>
</template>

<style scoped>
.sheet tbody td {
  padding-block: 0.5mm;
  vertical-align: middle;
}

.sheet .drawing {
  --icon: 7mm;
  width: 9mm;
  line-height: 0;
}
</style>
