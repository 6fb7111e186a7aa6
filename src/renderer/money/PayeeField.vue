<script setup lang="ts">
import type { Payee } from '@main/contract'
import { computed } from 'vue'
import TickList from '../components/TickList.vue'
import { useCampaign } from '../stores/campaign'

const payee = defineModel<Payee>({ required: true })

const campaign = useCampaign()
const everyone = computed(() => campaign.present.map(({ id }) => id))
const purses = computed(() => {
  const other =
    'purse' in payee.value ? campaign.others.filter(({ id }) => id === (payee.value as { purse?: string }).purse) : []
  return [{ id: undefined, name: 'The party’s purse' }, ...campaign.party, ...other]
})
</script>

<template>
  <fieldset class="stack gap-6">
    <legend class="hint">The money goes to</legend>
    <div class="row wrap gap-4">
      <button
        v-if="everyone.length > 1"
        type="button"
        class="button"
        :aria-pressed="'among' in payee"
        @click="payee = { among: everyone }"
      >
        Split among the party
      </button>
      <button
        v-for="{ id, name } in purses"
        :key="id ?? ''"
        type="button"
        class="button"
        :aria-pressed="!('among' in payee) && payee.purse === id"
        @click="payee = { purse: id }"
      >
        {{ name }}
      </button>
    </div>
    <TickList v-if="'among' in payee" v-model="payee.among" :things="campaign.party" />
  </fieldset>
</template>
