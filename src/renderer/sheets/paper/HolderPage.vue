<script setup lang="ts">
import type { HolderSheet } from '@main/sheets/holder-sheet'
import type { Packet } from '@main/sheets/packet'
import { formatNumber, setbackDice, signed } from '@shared/words'
import { computed } from 'vue'
import { fillWords } from '../../board/place-words'
import GearTable from './GearTable.vue'
import PaperGrid from './PaperGrid.vue'
import RuledSpace from './RuledSpace.vue'
import SheetHeading from './SheetHeading.vue'

const { sheet, packet } = defineProps<{ sheet: HolderSheet; packet: Packet }>()

const figureName = computed(() => {
  if (!packet.rules.encumbrance) return 'Weight'
  return sheet.burden ? 'Load / threshold' : sheet.main.limit === undefined ? 'Load' : 'Load / capacity'
})
const penalty = computed(() => {
  if (sheet.main.inSightOnly) return 'Only what is in sight is counted.'
  if (!sheet.burden) return sheet.main.verdict?.text
  const { setback, freeManeuver } = sheet.burden
  if (setback === 0) return 'Unhindered.'
  const dice = `Encumbered: ${setbackDice(setback)} on Brawn and Agility checks.`
  return freeManeuver ? dice : `${dice} No free manoeuvre: each costs 2 strain.`
})
const thresholdSum = computed(() =>
  sheet.burden?.threshold.lines
    .filter(({ ignored }) => !ignored)
    .map(({ label, value, reason }, index) =>
      index === 0 ? `base ${value}` : `${label} ${signed(value)}${reason && reason !== 'worn' ? ` (${reason})` : ''}`,
    )
    .join(', '),
)
</script>

<template>
  <SheetHeading :packet :title="sheet.name" :facts="sheet.facts" :figure="fillWords(sheet.main)" :figure-name />
  <div v-if="penalty || sheet.purse !== undefined" class="standing">
    <div>
      <strong>{{ penalty }}</strong>
      <p v-if="sheet.burden" class="minor">
        Threshold {{ sheet.burden.threshold.total }}: {{ thresholdSum }}. The free manoeuvre is lost at a load of
        {{ sheet.burden.lostAt }}.
      </p>
    </div>
    <p v-if="sheet.purse !== undefined" class="purse">
      <strong>{{ formatNumber(sheet.purse) }}</strong> {{ packet.currency }}
    </p>
  </div>
  <PaperGrid
    v-if="packet.rules.encumbrance"
    :place="sheet.main"
    :row-height="sheet.burden ? 12.5 : 9.5"
    :most-rows="3"
  />
  <p v-if="sheet.notes" class="prose"><strong>GM’s notes.</strong> {{ sheet.notes }}</p>
  <GearTable :sheet :packet />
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
