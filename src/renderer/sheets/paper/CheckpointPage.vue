<script setup lang="ts">
import type { CheckpointSheet, Packet } from '@main/contract'
import { listed, percent, stackName } from '@shared/words'
import { computed } from 'vue'
import PaperCheck from './PaperCheck.vue'
import RuledSpace from './RuledSpace.vue'
import SheetHeading from './SheetHeading.vue'

const { sheet } = defineProps<{ sheet: CheckpointSheet; packet: Packet }>()

const facts = computed(() => [
  sheet.bans.length > 0 ? `Bans ${listed(sheet.bans)}` : 'Bans nothing',
  `all clean ${percent(sheet.allClean)}`,
])
</script>

<template>
  <SheetHeading :packet :title="sheet.name" :facts :figure="percent(sheet.anyCaught)" figure-name="Anyone caught" />
  <p v-if="sheet.notes" class="prose">{{ sheet.notes }}</p>
  <table>
    <thead>
      <tr>
        <th class="who">Traveller</th>
        <th>Contraband</th>
        <th v-for="outcome in ['Clean', 'Stopped', 'Caught']" :key="outcome" class="number outcome">{{ outcome }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="row in sheet.rows" :key="row.id">
        <th>
          {{ row.name }}
          <p v-if="row.permits.length > 0" class="minor">permit: {{ listed(row.permits) }}</p>
        </th>
        <td>{{ row.contraband.map(({ name, quantity }) => stackName(name, quantity)).join(', ') || 'None' }}</td>
        <td v-for="outcome in ['clean', 'stopped', 'caught'] as const" :key="outcome" class="number">
          {{ percent(row[outcome]) }} <span class="tick" />
        </td>
      </tr>
    </tbody>
  </table>
  <p class="minor">
    Each stage lists only those whom it could trouble. One roll stands against all the lines under it. Whoever is caught
    also faces the searches for the stopped. {{ sheet.aboutHits }}
    <template v-if="sheet.toCheck.length > 0">Check first: {{ sheet.toCheck.join('; ') }}.</template>
  </p>
  <!-- Each stage has its own table, so that its heading is repeated if the stage runs on to another page. -->
  <table v-for="(stage, index) in sheet.stages" :key="index" class="stages">
    <colgroup>
      <col class="who" />
      <col />
      <col class="rolled" />
    </colgroup>
    <thead>
      <tr class="band">
        <th colspan="2" class="stage">
          {{ index + 1 }}. {{ stage.title }}{{ stage.onlyIfStopped ? ', only for those already stopped' : '' }}
          <span class="minor">{{ stage.figures }}</span>
        </th>
        <th>Rolled</th>
      </tr>
    </thead>
    <tbody>
      <tr
        v-for="({ name, checks }, at) in stage.turns"
        :key="at"
        :class="{ long: checks.some(({ targets }) => targets.length > 12) }"
      >
        <td>{{ name }}</td>
        <td>
          <PaperCheck v-for="(check, number) in checks" :key="number" :check :is-detector="stage.isDetector" />
        </td>
        <td class="rolled" />
      </tr>
      <tr v-if="stage.turns.length === 0">
        <td colspan="3" class="minor">Nobody has anything for this stage to find.</td>
      </tr>
    </tbody>
  </table>
  <RuledSpace heading="Notes" />
</template>

<style scoped>
.who {
  width: 36mm;
}

.sheet thead .stage {
  font-size: 9pt;
  white-space: normal;
}

.sheet .outcome {
  padding-right: 6mm;
}

.rolled {
  width: 18mm;
  border-left: 0.2mm solid #aaa;
}

.stages {
  table-layout: fixed;
}

.sheet .long {
  break-inside: auto;
}
</style>
