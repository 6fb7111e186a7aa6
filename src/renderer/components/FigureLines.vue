<script setup lang="ts">
import type { NamedFigure } from '@shared/board'
import { formatNumber } from '@shared/words'
import { ref } from 'vue'

defineProps<{ figures: readonly NamedFigure[] }>()

const FIRST_LINES = 200
const mostLines = ref(FIRST_LINES)
</script>

<template>
  <table>
    <tbody v-for="figure in figures" :key="figure.name">
      <tr
        v-for="(line, index) in figure.lines.slice(0, mostLines)"
        :key="index"
        :class="{ quiet: line.ignored || line.value === 0 }"
      >
        <td>
          {{ line.label }}
          <span v-if="line.reason" class="quiet small">({{ line.reason }})</span>
        </td>
        <td class="number">
          <s v-if="line.ignored" title="Does not count">{{ formatNumber(line.value) }}</s>
          <template v-else>{{ formatNumber(line.value) }}</template>
        </td>
      </tr>
      <tr v-if="figure.lines.length > mostLines">
        <td colspan="2">
          <button type="button" class="link" @click="mostLines = Infinity">
            Show all {{ figure.lines.length }} lines
          </button>
        </td>
      </tr>
      <tr class="total">
        <th scope="row">{{ figure.name }}</th>
        <td class="number">{{ formatNumber(figure.total) }}</td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
td,
th {
  padding: 2px 6px;
  border: 0;
  vertical-align: top;
  white-space: normal;
  overflow-wrap: anywhere;
}

td.number {
  white-space: nowrap;
}

.total > * {
  padding-bottom: 8px;
  border-top: 1px solid var(--control-line);
  font-weight: 600;
}

tbody:last-child .total > * {
  padding-bottom: 2px;
}
</style>
