<script setup lang="ts">
import { formatMoney } from '@shared/words'
import { computed, ref, watch } from 'vue'
import { runAction } from '../actions'
import { call, type Output } from '../api'
import CheckField from '../components/CheckField.vue'
import NumberField from '../components/NumberField.vue'
import SelectField from '../components/SelectField.vue'
import TextField from '../components/TextField.vue'
import TickList from '../components/TickList.vue'
import { useCampaign } from '../stores/campaign'
import { useNotice } from '../stores/notice'
import PurseField from './PurseField.vue'

const props = defineProps<{ purse?: string; debts?: Output<'accounts'>['debts'] }>()

const ACTIONS = [
  ['earn', 'Earn'],
  ['pay', 'Spend'],
  ['give', 'Give'],
  ['split', 'Split'],
  ['borrow', 'Borrow'],
  ['lend', 'Lend'],
  ['owe', 'Owe'],
  ['owed', 'Be owed'],
] as const

const campaign = useCampaign()
const notice = useNotice()
const action = ref<(typeof ACTIONS)[number][0]>('earn')
const amount = ref<number>()
const own = ref(props.purse)
const to = ref<string>()
const other = ref('')
const reason = ref<string>()
const among = ref(campaign.present.map(({ id }) => id))
const done = ref('')
/** It is undefined until the GM has ticked or unticked it. */
const saidRepayment = ref<boolean>()

const owed = computed(
  () => props.debts?.find(({ purses }) => purses && purses[0] === own.value && purses[1] === to.value)?.amount,
)
const isRepayment = computed({
  get: () => saidRepayment.value ?? (!reason.value || /repa|\bback\b|debt|loan|\bowe/i.test(reason.value)),
  set: (said) => (saidRepayment.value = said),
})
const isDebt = () => ACTIONS.findIndex(([name]) => name === action.value) > 3
const balance = () => (own.value ? campaign.views.get(own.value)?.purse : campaign.settings?.purse)

function addDebt(sum: number) {
  const member = campaign.party.find(({ name }) => name === other.value)
  const debt = {
    purse: own.value,
    other: member ? { purse: member.id } : other.value === 'The party' ? {} : other.value,
    amount: action.value === 'borrow' || action.value === 'owe' ? sum : -sum,
    reason: reason.value,
  }
  return call('addDebt', { debt, cash: action.value === 'borrow' || action.value === 'lend' })
}

async function submit() {
  done.value = ''
  const sum = amount.value ?? (action.value === 'split' ? balance() : undefined) ?? NaN
  if (action.value === 'give')
    await call('giveMoney', {
      from: own.value,
      to: to.value,
      amount: sum,
      reason: reason.value,
      isRepayment: isRepayment.value,
    })
  else if (action.value === 'split') await call('splitMoney', { from: own.value, among: among.value, amount: sum })
  else if (action.value === 'earn' || action.value === 'pay')
    await call('payOrEarn', { purse: own.value, direction: action.value, amount: sum, reason: reason.value })
  else await addDebt(sum)
  done.value = notice.said
  amount.value = reason.value = saidRepayment.value = undefined
}

watch(
  () => props.purse,
  (purse) => (own.value = purse),
)
</script>

<template>
  <div
    class="stack gap-4"
    @keydown.enter="!($event.target as Element).matches('button') && ($event.preventDefault(), runAction(submit))"
  >
    <div class="field-row">
      <SelectField v-model="action" class="short" label="What happens" :options="ACTIONS" />
      <NumberField
        v-model="amount"
        class="short"
        label="Amount"
        name="amount"
        :placeholder="action === 'split' ? 'all of it' : undefined"
        :decimals="2"
        autofocus
      />
      <PurseField v-model="own" :label="action === 'earn' ? 'Into' : isDebt() ? 'Who' : 'From'" />
      <PurseField v-if="action === 'give'" v-model="to" label="To" />
      <div v-if="isDebt()" class="field">
        <label for="other-side">{{ { borrow: 'From', owed: 'By' }[action as string] ?? 'To' }}</label>
        <input id="other-side" v-model="other" name="other" list="sides" placeholder="Anyone" />
        <datalist id="sides">
          <option v-for="name in ['The party', ...campaign.party.map((one) => one.name)]" :key="name" :value="name" />
        </datalist>
      </div>
      <TextField v-if="action !== 'split'" v-model="reason" label="What for" name="reason" optional />
      <button type="button" class="button primary" @click="runAction(submit)">
        {{ ACTIONS.find(([name]) => name === action)?.[1] }}
      </button>
    </div>
    <CheckField
      v-if="action === 'give' && owed"
      v-model="isRepayment"
      :label="`It comes off the ${formatMoney(owed)} that is owed`"
    />
    <TickList v-if="action === 'split'" v-model="among" role="group" aria-label="Among" :things="campaign.party" />
    <p class="small quiet" role="status">{{ done }}</p>
  </div>
</template>

<style scoped>
.field-row > .short {
  flex: 0 0 104px;
}
</style>
