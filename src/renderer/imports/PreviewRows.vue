<script setup lang="ts">
import { IMPORT_SORTS, type ImportPreview, type ImportRow } from '@shared/import'
import { formatMoney, formatNumber, stackName } from '@shared/words'
import { computed, ref, watch } from 'vue'
import type { Input } from '../api'
import VirtualRows from '../components/VirtualRows.vue'
import { useCampaign } from '../stores/campaign'
import { useQuery } from '../use-query'

const { counts, isOneSource } = defineProps<{ counts: ImportPreview['counts']; isOneSource: boolean }>()

const AT_ONCE = 200
const ACTIONS = { add: 'Add', update: 'Update', unchanged: 'Unchanged', skip: 'Skip' }
const FILTERS = { all: 'All', notices: 'To check', ...ACTIONS }

const campaign = useCampaign()
const totals = computed(() => ({ ...counts, all: counts.add + counts.update + counts.unchanged + counts.skip }))
const chosen = ref<Input<'importRows'>['only']>()
/** A long preview opens on the rows that need checking. */
const only = computed(() => {
  if (chosen.value && totals.value[chosen.value] > 0) return chosen.value
  return counts.notices > 0 && totals.value.all > 12 ? 'notices' : 'all'
})
const whatOf = ({ sort, holder }: ImportRow) =>
  holder ? `${sort === 'purse' ? 'to the purse of' : 'on'} ${holder}` : IMPORT_SORTS[sort][0]
const count = ref(AT_ONCE)
watch(only, () => (count.value = AT_ONCE))
const { data: rows } = useQuery(
  'importRows',
  () => ({ only: only.value, count: count.value }),
  () => counts,
)
const isOneFile = computed(() => isOneSource && !rows.value?.some(({ place }) => place.includes('/')))
/** Shortens a row's source by leaving out its folders, and its file too if only one file is imported. */
function shortened(place: string): string {
  const inFolder = place.slice(place.lastIndexOf('/') + 1)
  return (isOneFile.value ? inFolder.replace(/^.*?, /, '') : inFolder).replace(/ (?=\d+$)/, '\u00a0')
}
</script>

<template>
  <div class="row gap-4" role="group" aria-label="Rows to show">
    <button
      v-for="(label, filter) in FILTERS"
      :key="filter"
      type="button"
      class="button"
      :class="{ warning: filter === 'notices' && totals.notices > 0 }"
      :aria-pressed="only === filter"
      :disabled="totals[filter] === 0"
      @click="chosen = filter"
    >
      {{ label }} <strong>{{ formatNumber(totals[filter]) }}</strong>
    </button>
  </div>
  <div class="scroll selectable rows" tabindex="0" role="region" aria-label="Preview">
    <table class="small fixed sticky baseline breaks">
      <thead>
        <tr>
          <th class="action">Action</th>
          <th class="name">Name</th>
          <th v-if="campaign.game?.measure === 'encumbrance'" class="number enc">Enc</th>
          <th class="number price">Price</th>
          <th>Details</th>
          <th :class="isOneFile ? 'spot' : 'place'">From</th>
        </tr>
      </thead>
      <VirtualRows
        v-slot="{ row, index }"
        as="tbody"
        :rows="rows ?? []"
        :count="totals[only]"
        :height="26"
        @reach="count = Math.max(count, 2 * $event)"
      >
        <tr :key="index">
          <td
            :class="{ fine: row.action === 'add', quiet: row.action === 'unchanged', warning: row.action === 'skip' }"
          >
            {{ ACTIONS[row.action] }}
          </td>
          <th scope="row">
            {{ stackName(row.name, row.quantity ?? 1) }}
            <span class="quiet what">{{ whatOf(row) }}</span>
          </th>
          <td v-if="campaign.game?.measure === 'encumbrance'" class="number">
            {{ row.encumbrance === null ? '?' : row.encumbrance }}
          </td>
          <td class="number">{{ row.price === undefined ? '' : formatMoney(row.price) }}</td>
          <td>
            <p v-if="row.why">{{ row.why }}</p>
            <p v-if="row.features?.length && row.action !== 'unchanged'">{{ row.features.join(' · ') }}</p>
            <p v-for="notice in row.notices" :key="notice" class="warning">{{ notice }}</p>
          </td>
          <td class="quiet" :title="row.place">
            {{ shortened(row.place) }}
          </td>
        </tr>
      </VirtualRows>
    </table>
  </div>
</template>

<style scoped>
.button.warning {
  color: var(--warning);
}

.rows {
  min-height: 150px;
  border: 1px solid var(--line);
  border-radius: var(--radius);
}

.what {
  display: inline-block;
  font-weight: 400;
}

.action {
  width: 84px;
}

.name {
  width: 27%;
}

.enc {
  width: 52px;
}

.price {
  width: 88px;
}

.spot {
  width: 14%;
}

.place {
  width: 21%;
}
</style>
