<script setup lang="ts">
import type { OddsTable } from '@main/views/checkpoints'
import { percent, stackName } from '@shared/words'
import { computed, ref } from 'vue'
import { editItem } from '../editors/feature'
import { toneOf } from './words'

const { rows } = defineProps<{ rows: OddsTable['rows'] }>()

const FIRST_GAPS = 2
const FIRST_CONTRABAND = 100
const mostGaps = ref(FIRST_GAPS)
const mostContraband = ref(FIRST_CONTRABAND)
const gaps = computed(() => rows.flatMap((row) => row.gaps))
const contraband = computed(() =>
  rows
    .flatMap((row) =>
      row.contraband.map((find) => ({ ...find, where: find.place ? `${find.place} (${row.name})` : row.name })),
    )
    .sort((one, other) => other.found - one.found),
)
</script>

<template>
  <section v-if="gaps.length > 0" class="gaps small" aria-label="Missing figures">
    <p v-for="({ itemId, name, problem }, index) in gaps.slice(0, mostGaps)" :key="index">
      <button class="link" @click="editItem(itemId)">{{ name }}</button> {{ problem }}.
    </p>
    <button v-if="gaps.length > mostGaps" class="link" @click="mostGaps += 100">
      And {{ gaps.length - mostGaps }} more
    </button>
  </section>
  <section aria-label="Contraband">
    <div class="row">
      <h3 class="grow">Contraband</h3>
      <span class="hint">Found</span>
    </div>
    <p v-if="contraband.length === 0" class="quiet small">Nobody has anything that is banned here.</p>
    <ul>
      <li v-for="{ id, name, quantity, where, found } in contraband.slice(0, mostContraband)" :key="id" class="row">
        <span class="grow clip" :title="`${name}: ${where}`"
          >{{ stackName(name, quantity) }} <span class="quiet small">{{ where }}</span></span
        >
        <span class="number" :class="toneOf(found, 'danger')">{{ percent(found) }}</span>
      </li>
    </ul>
    <button v-if="contraband.length > mostContraband" class="link small" @click="mostContraband = Infinity">
      Show all {{ contraband.length }}
    </button>
  </section>
</template>

<style scoped>
.gaps {
  margin: -4px -6px 0;
  padding: 4px 6px;
  border-radius: 6px;
  background: var(--warning-wash);
  overflow-wrap: anywhere;
}

ul {
  padding: 0;
}

li {
  padding: 1px 0;
}
</style>
