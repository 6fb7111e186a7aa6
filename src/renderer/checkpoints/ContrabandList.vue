<script setup lang="ts">
import type { OddsTable } from '@main/contract'
import { counted, percent, stackName } from '@shared/words'
import { computed } from 'vue'
import VirtualRows from '../components/VirtualRows.vue'
import { editItem } from '../editors/feature'
import { toneOf } from './words'

const { rows } = defineProps<{ rows: OddsTable['rows'] }>()

const missing = computed(() => rows.flatMap((row) => row.missingFigures))
const contraband = computed(() =>
  rows
    .flatMap((row) =>
      row.contraband.map((find) => ({ ...find, where: find.place ? `${find.place} (${row.name})` : row.name })),
    )
    .sort((one, other) => other.found - one.found),
)
</script>

<template>
  <p v-if="missing.length > 0" class="warning small">
    {{ counted(missing.length, 'figure is', 'figures are') }} guessed or missing: see below.
  </p>
  <section aria-label="Contraband">
    <div class="row">
      <h3 class="grow">Contraband</h3>
      <span class="hint">Found</span>
    </div>
    <p v-if="contraband.length === 0" class="quiet small">Nobody has anything that is banned here.</p>
    <VirtualRows v-slot="{ row: { id, name, quantity, where, found } }" as="ul" :rows="contraband" :height="32">
      <li :key="id" class="row baseline small">
        <span class="grow"
          >{{ stackName(name, quantity) }} <span class="quiet where">{{ where }}</span></span
        >
        <span class="number" :class="toneOf(found, 'danger')">{{ percent(found) }}</span>
      </li>
    </VirtualRows>
  </section>
  <section v-if="missing.length > 0" class="well wash-warning breaks small" aria-label="Missing figures">
    <VirtualRows v-slot="{ row: { itemId, name, problem }, index }" :rows="missing" :height="34"
      ><p :key="index">
        <button class="link" @click="editItem(itemId)">{{ name }}</button> {{ problem }}.
      </p></VirtualRows
    >
  </section>
</template>

<style scoped>
.where {
  display: inline-block;
}

li {
  padding: 2px 0;
  line-height: 1.2;
}
</style>
