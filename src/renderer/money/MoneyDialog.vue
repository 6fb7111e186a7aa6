<script setup lang="ts">
import { formatMoney } from '@shared/words'
import { computed, ref } from 'vue'
import AppDialog from '../components/AppDialog.vue'
import FigureLines from '../components/FigureLines.vue'
import WhyButton from '../components/WhyButton.vue'
import { useCampaign } from '../stores/campaign'
import { openDialog } from '../stores/dialogs'
import { useQuery } from '../use-query'
import DebtList from './DebtList.vue'
import LedgerLines from './LedgerLines.vue'
import MoneyForm from './MoneyForm.vue'

const props = defineProps<{ purse?: string }>()

const campaign = useCampaign()
const { data: accounts } = useQuery('accounts', () => null)
/** The purse whose ledger is shown. While it is `undefined`, all the party's purses are shown together. */
const shown = ref<{ purse?: string } | undefined>(props.purse ? { purse: props.purse } : undefined)
const purses = computed(() => [
  { id: undefined, name: 'The party’s purse', balance: campaign.settings?.purse ?? 0 },
  ...(accounts.value?.purses.filter(
    ({ id, party }) => party || id === props.purse || campaign.entry(id)?.kind === 'stash',
  ) ?? []),
])
</script>

<template>
  <AppDialog title="Money" :width="1100">
    <div class="sides">
      <div class="stack scroll side">
        <div class="purses" role="group" aria-label="Purses">
          <button type="button" class="row" :aria-pressed="!shown" @click="shown = undefined">All the party’s</button>
          <button
            v-for="{ id, name, balance } in purses"
            :key="id ?? ''"
            type="button"
            class="row"
            :aria-pressed="shown !== undefined && shown.purse === id"
            @click="shown = { purse: id }"
          >
            <span class="grow">{{ name }}</span><span class="number">{{ formatMoney(balance) }}</span>
          </button>
        </div>
        <DebtList v-if="accounts?.debts.length" :debts="accounts.debts" />
        <p v-if="accounts" class="row wealth">
          <strong class="grow">Wealth</strong>
          <WhyButton label="The party’s wealth">
            {{ formatMoney(accounts.wealth.total) }} {{ campaign.coin }}
            <template #why><FigureLines :figures="[{ name: 'Wealth', ...accounts.wealth }]" /></template>
          </WhyButton>
        </p>
        <button type="button" class="button" @click="openDialog(import('./UpkeepDialog.vue'), {})">
          Supplies and upkeep…
        </button>
      </div>
      <div class="stack grow">
        <MoneyForm :purse="shown?.purse" :debts="accounts?.debts" />
        <LedgerLines :of="shown" />
      </div>
    </div>
  </AppDialog>
</template>

<style scoped>
.sides {
  display: flex;
  gap: 16px;
  height: min(560px, 100vh - 170px);
}

.side {
  flex: 0 0 260px;
}

.purses button {
  width: 100%;
  padding: 4px 8px;
  border-radius: 6px;
  outline-offset: -2px;
}

.purses [aria-pressed='true'] {
  background: var(--accent-wash);
}

.wealth {
  padding: 6px 8px 0;
  border-top: 1px solid var(--line);
}
</style>
