<script setup lang="ts">
import { formatMoney } from '@shared/words'
import { reactive } from 'vue'
import { act } from '../actions'
import type { Output } from '../api'
import NumberInput from '../components/NumberInput.vue'

defineProps<{ debts: Output<'accounts'>['debts'] }>()

const parts = reactive(new Map<string, number | undefined>())

const repay = (id: string, all: number, cash: boolean) =>
  act('repayDebt', { id, amount: parts.get(id) ?? all, cash }, () => parts.delete(id))
</script>

<template>
  <div
    v-for="{ id, debtor, creditor, amount, reason } in debts"
    :key="id"
    class="stack gap-4 well small"
    role="group"
    :aria-label="`${debtor} owes ${creditor}`"
  >
    <p class="capital">
      {{ debtor }} owes {{ creditor }} <strong>{{ formatMoney(amount) }}</strong>
      <span v-if="reason" class="quiet">{{ ` (${reason})` }}</span>
    </p>
    <div class="row">
      <NumberInput
        :model-value="parts.get(id)"
        class="grow compact"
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
