<script setup lang="ts">
import { COMMANDS } from '@shared/commands'
import { figureOf } from '@shared/figure'
import { computed, ref } from 'vue'
import { call } from '../api'
import AppDialog from '../components/AppDialog.vue'
import CheckField from '../components/CheckField.vue'
import FigureLines from '../components/FigureLines.vue'
import NumberField from '../components/NumberField.vue'
import SelectField from '../components/SelectField.vue'
import TextField from '../components/TextField.vue'
import { spellKeys } from '../shell/keys'
import { useCampaign } from '../stores/campaign'
import { useNotice } from '../stores/notice'
import PurseField from './PurseField.vue'

const props = defineProps<{ purse?: string }>()

const ACTIONS = [
  ['earn', 'Earn'],
  ['pay', 'Spend'],
  ['give', 'Give'],
  ['split', 'Split'],
] as const

const campaign = useCampaign()
const notice = useNotice()
const action = ref<(typeof ACTIONS)[number][0]>('earn')
const amount = ref<number>()
const from = ref(props.purse)
const to = ref<string>()
const reason = ref<string>()
const sharing = ref(Object.fromEntries(campaign.party.map(({ id }) => [id, true])))
const done = ref('')

const purses = computed(() => {
  const own = campaign.party.map(({ id, name }) => ({ label: name, value: campaign.views.get(id)?.purse ?? 0 }))
  const lines = [{ label: 'The party’s purse', value: campaign.settings?.purse ?? 0 }, ...own]
  return [{ name: `In all, ${campaign.settings?.currency}`, ...figureOf(lines) }]
})

async function submit() {
  done.value = ''
  const sum = amount.value ?? (action.value === 'split' ? campaign.settings?.purse : undefined) ?? NaN
  if (action.value === 'give') await call('giveMoney', { from: from.value, to: to.value, amount: sum })
  else if (action.value === 'split')
    await call('splitMoney', { among: Object.keys(sharing.value).filter((id) => sharing.value[id]), amount: sum })
  else await call('payOrEarn', { purse: from.value, direction: action.value, amount: sum, reason: reason.value })
  done.value = notice.said
  amount.value = reason.value = undefined
  return false
}
</script>

<template>
  <AppDialog
    title="Money"
    :submit
    :submit-label="ACTIONS.find(([name]) => name === action)?.[1]"
    cancel-label="Done"
    :width="700"
  >
    <div class="columns">
      <div class="stack">
        <div class="fields">
          <SelectField v-model="action" class="double" label="What happens" :options="ACTIONS" />
          <NumberField
            v-model="amount"
            class="double"
            label="Amount"
            name="amount"
            :placeholder="action === 'split' ? 'all of it' : undefined"
            :decimals="2"
          />
        </div>
        <fieldset v-if="action === 'split'">
          <legend class="hint">From the party’s purse, in whole coins; the remainder stays there. Among:</legend>
          <CheckField v-for="{ id, name } in campaign.party" :key="id" v-model="sharing[id]" :label="name" />
        </fieldset>
        <template v-else>
          <PurseField v-model="from" :label="action === 'earn' ? 'Into' : 'From'" />
          <PurseField v-if="action === 'give'" v-model="to" label="To" />
          <TextField v-else v-model="reason" label="What for" name="reason" optional />
        </template>
        <p class="hint">
          To buy, find the gear with {{ spellKeys(COMMANDS.find.keys) }} and press {{ spellKeys('CmdOrCtrl+Enter') }}.
          To sell, right-click it.
        </p>
      </div>
      <FigureLines :figures="purses" />
    </div>
    <p class="fine" role="status">{{ done }}</p>
  </AppDialog>
</template>

<style scoped>
.columns {
  display: grid;
  grid-template-columns: 1.2fr 1fr;
  align-items: start;
  gap: 24px;
}
</style>
