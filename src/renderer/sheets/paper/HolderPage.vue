<script setup lang="ts">
import type { HolderSheet, Packet } from '@main/contract'
import { formatMoney } from '@shared/words'
import { computed } from 'vue'
import GearTable from './GearTable.vue'
import PaperMeter from './PaperMeter.vue'
import RuledSpace from './RuledSpace.vue'
import SheetHeading from './SheetHeading.vue'

const { sheet, packet } = defineProps<{ sheet: HolderSheet; packet: Packet }>()

const figureName = computed(() => {
  if (sheet.main.measure !== 'encumbrance') return sheet.main.measure === 'weight' ? 'Weight' : 'Room'
  return sheet.threshold ? 'Load / threshold' : sheet.main.limit === undefined ? 'Load' : 'Load / capacity'
})
const penalty = computed(() => {
  const { text, meaning } = sheet.main.verdict ?? {}
  return text && `${[text, meaning].filter(Boolean).join(', ')}.`
})
</script>

<template>
  <SheetHeading
    :packet
    :title="sheet.name"
    :facts="sheet.facts"
    :figure="sheet.main.fill"
    :figure-name
    :looks="sheet"
  />
  <div v-if="penalty || sheet.purse !== undefined" class="standing">
    <div>
      <strong>{{ penalty }}</strong>
      <p v-if="sheet.threshold" class="minor">
        Threshold {{ sheet.main.limit }}: {{ sheet.threshold }}. The free manoeuvre is lost at a load of
        {{ sheet.main.lostAt }}.
      </p>
    </div>
    <p v-if="sheet.purse !== undefined" class="purse">
      <strong>{{ formatMoney(sheet.purse) }}</strong> {{ packet.currency }}
    </p>
  </div>
  <PaperMeter v-if="sheet.main.limit !== undefined" :gauge="sheet.main" />
  <p v-if="sheet.modifiers.length > 0">
    <template v-for="({ name, does }, at) in sheet.modifiers" :key="at">
      {{ at ? ' · ' : '' }}<strong>{{ name }}</strong> <span v-if="does" class="minor">({{ does }})</span>
    </template>
  </p>
  <p v-if="sheet.notes" class="prose"><strong>GM’s notes.</strong> {{ sheet.notes }}</p>
  <GearTable :sheet :packet />
  <div v-if="sheet.elsewhere.length > 0">
    <h3>Owned, but elsewhere</h3>
    <p v-for="({ where, things }, at) in sheet.elsewhere" :key="at">
      <strong>{{ where }}:</strong> {{ things.join(', ') }}
    </p>
  </div>
  <RuledSpace />
</template>

<style scoped>
.standing {
  display: flex;
  justify-content: space-between;
  gap: 8mm;
}

.purse {
  flex: none;
  max-width: 70mm;
  padding-right: 24mm;
  border-bottom: 0.2mm solid #888;
}
</style>
