<script setup lang="ts">
import { formatMoney } from '@shared/words'
import { reactive } from 'vue'
import { call, type Output } from '../api'
import NumberInput from '../components/NumberInput.vue'

const { attempt } = defineProps<{ debts: Output<'accounts'>['debts']; attempt: (action: () => unknown) => unknown }>()

const parts = reactive(new Map<string, number | undefined>())

const repay = (id: string, all: number, cash: boolean) =>
  attempt(() => call('repayDebt', { id, amount: parts.get(id) ?? all, cash }).then(() => parts.delete(id)))
</script>

<template>
  <div
    v-for="{ id, debtor, creditor, amount, reason } in debts"
    :key="id"
    class="stack debt small"
    role="group"
    :aria-label="`${debtor} owes ${creditor}`"
  >
    <p class="sentence">
      {{ debtor }} owes {{ creditor }} <strong>{{ formatMoney(amount) }}</strong>
      <span v-if="reason" class="quiet">{{ ` (${reason})` }}</span>
    </p>
    <div class="row">
      <NumberInput
        :model-value="parts.get(id)"
        class="grow"
        aria-label="How much of it"
        placeholder="all of it"
        :decimals="2"
        @update:model-value="parts.set(id, $event)"
        @keydown.enter.prevent="repay(id, amount, true)"
      />
      <button type="button" class="link" @click="repay(id, amount, true)">Repay</button>
      <button type="button" class="link" @click="repay(id, amount, false)">Forgive</button>
    </div>
  </div>
</template>

<style scoped>
.debt {
  gap: 3px;
  padding: 5px 8px;
  border-radius: 6px;
  background: var(--well);
}

.sentence::first-letter {
  text-transform: uppercase;
}

.debt input[role] {
  min-height: 22px;
}
</style>
