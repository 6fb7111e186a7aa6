<script setup lang="ts">
import type { GearBox, Packet } from '@main/contract'
import type { Gauge } from '@shared/board'
import { statWords } from '@shared/words'
import { computed } from 'vue'
import GearLine from './GearLine.vue'
import LoadPips from './LoadPips.vue'
import PaperIcon from './PaperIcon.vue'
import RuledSpace from './RuledSpace.vue'

/** A `wide` box has its rows two abreast and can run over pages. A narrow one has room to write in. */
const { box, wide } = defineProps<{ box: GearBox; packet: Packet; measure: Gauge['measure']; wide?: boolean }>()

const pairs = computed(() => [...Map.groupBy(box.rows, (_, at) => (wide ? at >> 1 : at)).values()])
const about = computed(() => {
  const { warnings = [], stats = [], details = [], charges } = box.own ?? {}
  const left = charges && `${charges.left} of ${charges.max} ${charges.unit || 'charges'}`
  return [...warnings, ...details, ...stats.map(statWords), left, box.aside].filter(Boolean).join(' · ')
})
</script>

<template>
  <section class="box" :class="{ hiding: box.isHiding, wide }">
    <div class="line top">
      <PaperIcon v-if="box.icon" :of="{ ...box, icon: box.icon }" :packet />
      <h3>{{ box.heading }}</h3>
      <span class="minor words aside">{{ about }}</span>
      <LoadPips :load="box.load" :measure />
    </div>
    <p v-if="box.own?.notes" class="line minor prose">GM: {{ box.own.notes }}</p>
    <div v-for="(pair, at) in pairs" :key="at" class="pair">
      <GearLine v-for="(row, index) in pair" :key="index" :row :packet :measure />
    </div>
    <div v-for="({ label, load }, at) in box.extras" :key="at" class="line">
      <em class="words">{{ label }}</em><LoadPips :load :measure />
    </div>
    <RuledSpace v-if="!wide" :lines="24" />
    <p v-if="box.footer" class="line minor foot">{{ box.footer }}</p>
  </section>
</template>

<style scoped>
.wide .pair {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  break-inside: avoid;
}

.wide .pair > :first-child {
  border-right: 0.2mm solid #aaa;
}
</style>
