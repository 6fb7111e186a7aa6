<script setup lang="ts">
import type { GearRow, Packet } from '@main/contract'
import type { Gauge } from '@shared/board'
import { stackName, statWords } from '@shared/words'
import { computed } from 'vue'
import LoadPips from './LoadPips.vue'
import PaperIcon from './PaperIcon.vue'
import TickBoxes from './TickBoxes.vue'

const { weapons } = defineProps<{ weapons: GearRow[]; packet: Packet; measure: Gauge['measure'] }>()

const MOST_COLUMNS = 4
const LONGEST = 9

/** The figures that most of the weapons have, and that are short, get a column. The rest go under the name. */
const columns = computed(() => {
  const byLabel = [
    ...Map.groupBy(
      weapons.flatMap(({ stats }) => stats),
      ({ label }) => label,
    ),
  ]
  const short = byLabel.filter(([label, stats]) =>
    [label, ...stats.map(({ value }) => value)].every((words) => words && words.length <= LONGEST),
  )
  const chosen = short.toSorted((one, other) => other[1].length - one[1].length).slice(0, MOST_COLUMNS)
  return short.filter((column) => chosen.includes(column)).map(([label]) => label)
})
const restOf = ({ stats, details }: GearRow) =>
  [...stats.filter(({ label }) => !columns.value.includes(label)).map(statWords), ...details].join(' · ')
const hasShots = computed(() => weapons.some(({ charges, consumable }) => charges || consumable))
</script>

<template>
  <section class="box wide">
    <div class="line top"><h3>Weapons</h3></div>
    <div v-for="(row, at) in weapons" :key="at" class="line weapon">
      <PaperIcon :of="row" :packet />
      <div class="words">
        <strong>{{ stackName(row.name, row.quantity) }}</strong>
        <p class="minor">
          <strong v-for="warning in row.warnings" :key="warning">{{ warning }}. </strong>{{ restOf(row) }}
        </p>
        <p v-if="row.notes" class="minor prose">GM: {{ row.notes }}</p>
      </div>
      <div v-for="column in columns" :key="column" class="stat">
        <template
          v-for="{ label, value } in row.stats.filter((stat) => stat.label === column).slice(0, 1)"
          :key="label"
        >
          <strong>{{ value }}</strong>
          <p class="minor">{{ label }}</p>
        </template>
      </div>
      <div v-if="hasShots" class="shots">
        <TickBoxes v-if="row.charges" :count="row.charges.max" :left="row.charges.left" :most="40" />
        <TickBoxes v-else-if="row.consumable" :count="row.quantity" :most="40" />
      </div>
      <div v-if="measure === 'encumbrance'" class="load"><LoadPips :load="row.load" :measure /></div>
    </div>
  </section>
</template>

<style scoped>
.sheet .weapon {
  --icon: 8mm;
  min-height: 11mm;
}

.stat {
  flex: 0 0 14.5mm;
  text-align: center;
  white-space: nowrap;
}

.shots {
  flex: 0 0 29mm;
  line-height: 1;
}

.load {
  flex: 0 0 13mm;
  text-align: right;
}
</style>
