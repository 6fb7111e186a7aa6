<script setup lang="ts">
import type { CardSheet, Packet } from '@main/contract'
import { stackName } from '@shared/words'
import PaperIcon from './PaperIcon.vue'
import TickBoxes from './TickBoxes.vue'

defineProps<{ sheet: CardSheet; packet: Packet }>()
</script>

<template>
  <div class="cards">
    <div
      v-for="(card, index) in sheet.cards"
      :key="index"
      class="item-card"
      :class="{ sparse: !card.description && !card.notes && card.lines.length < 2 && card.figures.length < 5 }"
    >
      <div class="top">
        <PaperIcon :of="card" :packet />
        <div>
          <h3>{{ stackName(card.name, card.quantity) }}</h3>
          <p class="minor">{{ card.sort }}</p>
        </div>
      </div>
      <div class="figures">
        <p v-for="({ label, value }, at) in card.figures" :key="at">
          <span class="minor">{{ label }}</span><strong>{{ value }}</strong>
        </p>
      </div>
      <div v-if="card.lines.length > 0" class="words">
        <p v-for="(line, at) in card.lines" :key="at">{{ line }}</p>
      </div>
      <p v-if="card.description" class="prose words">{{ card.description }}</p>
      <p v-if="card.notes" class="prose words"><strong>GM:</strong> {{ card.notes }}</p>
      <p v-if="card.charges">
        <TickBoxes :count="card.charges.max" :left="card.charges.left" :unit="card.charges.unit || 'charges'" />
      </p>
      <p v-else-if="card.consumable"><TickBoxes :count="card.quantity" /></p>
      <p class="minor holder">{{ card.holder }}<strong v-if="card.gmOnly"> · GM only</strong></p>
    </div>
  </div>
</template>

<style scoped>
/* Twelve cards fit a page of A4 or Letter. */
.cards {
  display: grid;
  grid-template-columns: repeat(3, 61mm);
  justify-content: center;
}

.item-card {
  display: flex;
  flex-direction: column;
  gap: 2mm;
  min-height: 62mm;
  padding: 3.5mm;
  border: 0.15mm dashed #777;
  break-inside: avoid;
}

.top {
  --icon: 17mm;
  display: flex;
  align-items: center;
  gap: 2.5mm;
  padding-bottom: 1.2mm;
  border-bottom: 0.5mm solid #000;
}

.sheet h3 {
  font-size: 10pt;
  line-height: 1.15;
}

.sparse .top {
  --icon: 24mm;
  flex-direction: column;
  gap: 1.5mm;
  text-align: center;
}

.sparse .figures {
  justify-content: center;
  text-align: center;
}

.figures {
  display: flex;
  flex-wrap: wrap;
  gap: 1mm 3.5mm;
}

.figures p {
  display: grid;
}

.figures strong {
  font-size: 11pt;
}

.words {
  font-size: 7.5pt;
}

.sheet .holder {
  margin-top: auto;
}
</style>
