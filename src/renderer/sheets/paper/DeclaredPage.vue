<script setup lang="ts">
import type { DeclaredSheet, Packet } from '@main/contract'
import { formatNumber, listed } from '@shared/words'
import SheetHeading from './SheetHeading.vue'

defineProps<{ sheet: DeclaredSheet; packet: Packet }>()

const BLANKS = ['Port of departure', 'Bound for', 'Master’s signature', 'Inspecting officer']
</script>

<template>
  <SheetHeading
    :packet
    :title="sheet.name"
    :looks="sheet"
    :facts="['Declaration of cargo', ...(sheet.description ? [sheet.description] : [])]"
    in-character
  />
  <table>
    <thead>
      <tr>
        <th class="number">No.</th>
        <th>Goods</th>
        <th class="number">Quantity</th>
        <th class="number">{{ packet.game.measure === 'encumbrance' ? 'Hold space' : 'Weight in kg' }}</th>
        <th class="number">Value in {{ packet.currency }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="({ name, quantity, load, value }, at) in sheet.rows" :key="at">
        <td class="number">{{ at + 1 }}</td>
        <td>{{ name }}</td>
        <td class="number">{{ formatNumber(quantity) }}</td>
        <td class="number">{{ formatNumber(load) }}</td>
        <td class="number">{{ value === undefined ? '—' : formatNumber(value) }}</td>
      </tr>
      <tr class="total">
        <th colspan="3">{{ sheet.rows.length > 0 ? 'In all' : 'Nothing to declare' }}</th>
        <th class="number">{{ formatNumber(sheet.load) }}</th>
        <th class="number">{{ sheet.value ? formatNumber(sheet.value) : '—' }}</th>
      </tr>
    </tbody>
  </table>
  <div class="oath">
    <p v-if="sheet.passengers.length > 0"><strong>Also aboard:</strong> {{ listed(sheet.passengers) }}</p>
    <p>I declare that this is a true and whole account of the cargo aboard.</p>
    <div class="blanks">
      <p v-for="blank in BLANKS" :key="blank" class="minor">{{ blank }}</p>
    </div>
  </div>
</template>

<style scoped>
.total {
  break-before: avoid;
}

.oath {
  display: grid;
  gap: 2mm;
  break-inside: avoid;
}

.blanks {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 0 12mm;
}

.sheet .blanks p {
  margin-top: 14mm;
  border-top: 0.2mm solid #000;
}
</style>
