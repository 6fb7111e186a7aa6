<script setup lang="ts">
import { formatMoney, signed } from '@shared/words'
import { ref } from 'vue'
import { act } from '../actions'
import VirtualRows from '../components/VirtualRows.vue'
import { useQuery } from '../use-query'

const { of } = defineProps<{ of?: { purse?: string } }>()

const text = ref('')
const limit = ref(60)
const { data: ledger } = useQuery('ledger', () => ({ of, text: text.value, limit: limit.value }))
</script>

<template>
  <input
    v-model="text"
    type="search"
    maxlength="200"
    aria-label="Search the ledger"
    placeholder="Search the ledger"
    @keydown.enter.prevent
  />
  <div class="scroll grow small" tabindex="0" role="region" aria-label="Ledger">
    <table v-if="ledger">
      <thead>
        <tr>
          <th class="narrow">Session</th>
          <th v-if="!of">Purse</th>
          <th>What</th>
          <th class="number">In or out</th>
          <th class="number">Balance</th>
          <td />
        </tr>
      </thead>
      <VirtualRows
        v-slot="{ row }"
        as="tbody"
        :rows="ledger.lines"
        :height="27"
        @reach="limit = $event > limit - 20 ? 2 * limit : limit"
      >
        <tr :key="row.id">
          <td class="quiet">{{ row.number }}</td>
          <td v-if="!of" class="who">{{ row.who }}</td>
          <td class="prose">{{ row.words }}</td>
          <td class="number" :class="{ fine: row.amount > 0 }">{{ signed(row.amount, formatMoney) }}</td>
          <td class="number">{{ formatMoney(row.balance) }}</td>
          <td class="narrow">
            <span v-if="row.reversal === 'reversed'" class="quiet">reversed</span>
            <button
              v-else-if="row.changeId && row.reversal"
              type="button"
              class="link"
              @click="act('reverseChange', { id: row.changeId })"
            >
              Reverse
            </button>
          </td>
        </tr>
      </VirtualRows>
      <tfoot v-if="ledger.opening !== undefined && !text">
        <tr class="quiet">
          <td :colspan="of ? 3 : 4">When the ledger began{{ of ? '' : ', in all' }}</td>
          <td class="number">{{ formatMoney(ledger.opening) }}</td>
          <td />
        </tr>
      </tfoot>
    </table>
  </div>
</template>

<style scoped>
.who {
  width: 110px;
}
</style>
