<script setup lang="ts">
import type { Upkeep } from '@shared/model'
import { formatMoney } from '@shared/words'
import { computed, reactive, ref, watch } from 'vue'
import { act, runAction } from '../actions'
import { call } from '../api'
import AppDialog from '../components/AppDialog.vue'
import CheckField from '../components/CheckField.vue'
import NumberField from '../components/NumberField.vue'
import { optionsOf } from '../components/options'
import RemoveButton from '../components/RemoveButton.vue'
import SelectField from '../components/SelectField.vue'
import TextField from '../components/TextField.vue'
import { useCampaign } from '../stores/campaign'
import { useQuery } from '../use-query'

const KINDS = [
  ['supply', 'A supply'],
  ['money', 'Money'],
] as const
const PERIODS = [
  ['day', 'A day'],
  ['week', 'A week'],
  ['month', 'A month'],
  ['session', 'A game session'],
] as const

const campaign = useCampaign()
const days = ref<number | undefined>(1)
const period = computed(() => ({ days: days.value ?? 0 }))
const fresh = reactive<Omit<Upkeep, 'id'>>({ name: '', kind: 'supply', amount: 1, every: 'day', each: true })
/** Null stands for each member's own purse, which is where the money must be if the party's purse is empty. */
const payerId = ref<string | null | undefined>(campaign.settings?.purse ? undefined : null)
const isOwnPurses = computed(() => fresh.kind === 'money' && payerId.value === null)
// Everyone eats, but a rent or a fee from one purse is usually paid once.
watch([() => fresh.kind, isOwnPurses], ([kind, isOwn]) => (fresh.each = isOwn || kind === 'supply'))
const payerWords = ({ kind, each, ownPurses, purse }: Pick<Upkeep, 'kind' | 'each' | 'ownPurses' | 'purse'>) => {
  const from = `from ${campaign.entry(purse ?? '')?.name ?? 'the party’s purse'}`
  return ownPurses
    ? 'from each member’s purse'
    : [each && 'for each member', kind === 'money' && from].filter(Boolean).join(', ')
}
const payers = computed(() => [
  [null, 'Each member’s purse'] as const,
  ...optionsOf(campaign.party, 'The party’s purse'),
])
const { data: lines } = useQuery('previewUpkeep', () => period.value)

async function add() {
  const purse = fresh.kind === 'money' ? (payerId.value ?? undefined) : undefined
  const payer = isOwnPurses.value ? { ownPurses: true as const } : { purse }
  await call('saveUpkeep', { ...fresh, ...payer })
  fresh.name = ''
}
</script>

<template>
  <AppDialog
    title="Supplies and upkeep"
    :submit="() => call('spendUpkeep', period)"
    submit-label="Let the days pass"
    cancel-label="Close"
    :submit-disabled="!lines?.length || !days"
    :width="860"
  >
    <template v-if="lines?.length">
      <div class="fields">
        <NumberField v-model="days" label="Days that pass now" name="days" />
        <p class="hint triple">Starting a game session asks for the days since the last, and settles all of this.</p>
      </div>
      <table>
        <thead>
          <tr>
            <th>What</th>
            <th>Falls due</th>
            <th class="number">Due now</th>
            <th>Short</th>
            <td />
          </tr>
        </thead>
        <tbody>
          <tr v-for="{ id, name, kind, amount, each, ownPurses, purse, every, due, short } in lines" :key="id">
            <th scope="row">{{ name }}</th>
            <td>
              {{ formatMoney(amount) }} {{ kind === 'money' ? campaign.coin : '' }} a
              {{ every === 'session' ? 'game session' : every }}
              {{ payerWords({ kind, each, ownPurses, purse }) }}
            </td>
            <td class="number">{{ formatMoney(due) }}</td>
            <td class="warning">
              {{ short ? `${formatMoney(short)}${kind === 'money' ? ', which becomes a debt' : ''}` : '' }}
            </td>
            <td class="number">
              <RemoveButton :label="`Remove ${name}`" @click="act('deleteUpkeep', { id })" />
            </td>
          </tr>
        </tbody>
      </table>
    </template>
    <p v-else class="quiet">List what the party uses up or pays again and again, and spend it all in one step.</p>
    <div
      class="row bottom"
      role="group"
      aria-label="Add upkeep"
      @keydown.enter="!($event.target as Element).matches('button') && ($event.preventDefault(), runAction(add))"
    >
      <SelectField v-model="fresh.kind" label="Add" :options="KINDS" />
      <TextField
        v-model="fresh.name"
        class="grow"
        :label="fresh.kind === 'money' ? 'What for' : 'The gear’s name'"
        name="name"
        :placeholder="fresh.kind === 'money' ? 'Docking fees' : 'Ration pack'"
      />
      <NumberField v-model="fresh.amount" class="amount" label="How much" name="amount" :decimals="2" />
      <SelectField v-model="fresh.every" label="Once" :options="PERIODS" />
      <SelectField v-if="fresh.kind === 'money'" v-model="payerId" label="From" :options="payers" />
      <CheckField v-if="!isOwnPurses" v-model="fresh.each" label="For each member" />
      <button type="button" class="button" @click="runAction(add)">Add it</button>
    </div>
  </AppDialog>
</template>

<style scoped>
.amount {
  width: 76px;
}
</style>
