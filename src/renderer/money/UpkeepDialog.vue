<script setup lang="ts">
import type { Upkeep } from '@shared/model'
import { formatMoney } from '@shared/words'
import { computed, reactive } from 'vue'
import { act, runAction } from '../actions'
import { call } from '../api'
import AppDialog from '../components/AppDialog.vue'
import CheckField from '../components/CheckField.vue'
import NumberField from '../components/NumberField.vue'
import RemoveButton from '../components/RemoveButton.vue'
import SelectField from '../components/SelectField.vue'
import TextField from '../components/TextField.vue'
import { useCampaign } from '../stores/campaign'
import { useQuery } from '../use-query'
import PurseField from './PurseField.vue'

const KINDS = [
  ['supply', 'A supply'],
  ['money', 'Money'],
] as const
const PERIODS = [
  ['day', 'A day'],
  ['session', 'A game session'],
] as const

const campaign = useCampaign()
const typed = reactive<{ days?: number; sessions?: number }>({ days: 1, sessions: 1 })
const period = computed(() => ({ days: typed.days ?? 0, sessions: typed.sessions ?? 0 }))
const fresh = reactive<Omit<Upkeep, 'id'>>({ name: '', kind: 'supply', amount: 1, every: 'day', each: true })
const { data: lines } = useQuery('previewUpkeep', () => period.value)

async function add() {
  await call('saveUpkeep', { ...fresh, purse: fresh.kind === 'money' ? fresh.purse : undefined })
  fresh.name = ''
}
</script>

<template>
  <AppDialog
    title="Supplies and upkeep"
    :submit="() => call('spendUpkeep', period)"
    submit-label="Spend it all"
    cancel-label="Close"
    :submit-disabled="!lines?.some(({ due }) => due > 0)"
    :width="800"
  >
    <template v-if="lines?.length">
      <div class="fields">
        <NumberField v-model="typed.days" label="Days that have passed" name="days" />
        <NumberField v-model="typed.sessions" label="Game sessions" name="sessions" />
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
          <tr v-for="{ id, name, kind, amount, each, every, due, short } in lines" :key="id">
            <th scope="row">{{ name }}</th>
            <td>
              {{ formatMoney(amount) }} {{ kind === 'money' ? campaign.coin : '' }} {{ each ? 'each' : '' }} a
              {{ every === 'day' ? 'day' : 'game session' }}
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
      <PurseField v-if="fresh.kind === 'money'" v-model="fresh.purse" label="From" />
      <CheckField v-model="fresh.each" label="Each member" />
      <button type="button" class="button" @click="runAction(add)">Add it</button>
    </div>
  </AppDialog>
</template>

<style scoped>
.amount {
  width: 76px;
}
</style>
