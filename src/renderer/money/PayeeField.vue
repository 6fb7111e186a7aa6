<script setup lang="ts">
import type { Payee } from '@main/contract'
import { computed } from 'vue'
import { useCampaign } from '../stores/campaign'

const payee = defineModel<Payee>({ required: true })

const campaign = useCampaign()
const everyone = computed(() => campaign.party.map(({ id }) => id))
const purses = computed(() => {
  const other =
    'purse' in payee.value ? campaign.others.filter(({ id }) => id === (payee.value as { purse?: string }).purse) : []
  return [{ id: undefined, name: 'The party’s purse' }, ...campaign.party, ...other]
})
</script>

<template>
  <fieldset>
    <legend class="hint">The money goes to</legend>
    <div class="row wrap">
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
    <div v-if="'among' in payee" class="row wrap shares">
      <label v-for="{ id, name } in campaign.party" :key="id" class="row"
        ><input v-model="payee.among" type="checkbox" :value="id" />{{ name }}</label
      >
    </div>
  </fieldset>
</template>

<style scoped>
.row {
  gap: 4px;
}

.shares {
  gap: 2px 12px;
  margin-top: 6px;
}
</style>
