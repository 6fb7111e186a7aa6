<script setup lang="ts">
import type { Stage } from '@shared/model'
import { computed, ref } from 'vue'
import { call } from '../../api'
import AppDialog from '../../components/AppDialog.vue'
import StageFields from '../StageFields.vue'
import BribeFields from './BribeFields.vue'
import type { RunTraveller } from './run-traveller'

const { id, traveller } = defineProps<{ id: string; traveller: RunTraveller }>()

const talk = ref({ ...traveller.talk } as Stage)
const amount = ref(talk.value.kind === 'talk' ? talk.value.price : undefined)
const purse = ref<string>()
const isBribe = computed(() => talk.value.kind === 'talk' && talk.value.approach === 'bribe')

function save() {
  const bribe = isBribe.value && amount.value ? { amount: amount.value, purse: purse.value } : undefined
  return call('answerFlag', { id, travellerId: traveller.id, talk: talk.value, bribe })
}
</script>

<template>
  <AppDialog :title="`${traveller.name} talks to the guard`" submit-label="Try it" :submit="save" :width="580">
    <StageFields v-model="talk" :traveller-ids="[traveller.id]" brief />
    <BribeFields v-if="isBribe" v-model:amount="amount" v-model:purse="purse" />
    <p class="hint">If it works, the flag is cleared.{{ isBribe ? ' The bribe is paid either way.' : '' }}</p>
  </AppDialog>
</template>
