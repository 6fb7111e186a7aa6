<script setup lang="ts">
import type { NamedFigure } from '@shared/board'
import { formatNumber } from '@shared/words'
import VirtualRows from './VirtualRows.vue'

defineProps<{ figures: readonly NamedFigure[] }>()
</script>

<template>
  <table class="dense baseline breaks">
    <template v-for="figure in figures" :key="figure.name"
      ><VirtualRows v-slot="{ row: line, index }" as="tbody" :rows="figure.lines" :height="22">
        <tr :key="index" :class="{ quiet: line.ignored || line.value === 0 }">
          <td>
            {{ line.label }}
            <span v-if="line.reason" class="quiet small">— {{ line.reason }}</span>
          </td>
          <td class="number">
            <s v-if="line.ignored" title="Does not count">{{ formatNumber(line.value) }}</s>
            <template v-else>{{ formatNumber(line.value) }}</template>
          </td>
        </tr>
      </VirtualRows>
      <tbody>
        <tr class="total">
          <th scope="row">{{ figure.name }}</th>
          <td class="number">{{ formatNumber(figure.total) }}</td>
        </tr>
      </tbody></template
    >
  </table>
</template>

<style scoped>
td,
th {
  border: 0;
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
