<script setup lang="ts">
import type { Job } from '@shared/model'
import { reactive, ref } from 'vue'
import { call } from '../api'
import AppDialog from '../components/AppDialog.vue'
import CheckField from '../components/CheckField.vue'
import NumberField from '../components/NumberField.vue'
import { optionsOf } from '../components/options'
import RemoveButton from '../components/RemoveButton.vue'
import SelectField from '../components/SelectField.vue'
import TextField from '../components/TextField.vue'
import { useBoard } from '../stores/board'
import { useCampaign } from '../stores/campaign'

const { job, prep } = defineProps<{ job?: Job; prep?: string }>()

const campaign = useCampaign()
const { name = '', client = '', destination = '', fee, notes } = job ?? {}
const was = { name, client, destination, fee, notes }
const terms = reactive({ ...was })
const blank = () => ({
  name: '',
  quantity: 10,
  encumbrance: 5,
  weight: undefined as number | undefined,
  bulk: 12,
  price: undefined as number | undefined,
  restricted: false,
})
const goods = reactive([blank()])
const to = ref(campaign.vehicles[0]?.id)

async function submit() {
  if (job) return call('editJob', { id: job.id, terms, was })
  const items = goods
    .filter((one) => one.name.trim())
    .map(({ restricted, ...one }) => ({ ...one, tags: restricted ? ['restricted'] : [] }))
  const named = { ...terms, name: terms.name || (items[0]?.name ?? '') }
  useBoard().show(await call('createJob', { terms: named, goods: items, to: to.value, prep }))
}
</script>

<template>
  <AppDialog
    :title="job ? `The job ${job.name}` : 'New cargo job'"
    :submit
    :submit-label="job ? 'Save' : 'Add'"
    :width="700"
  >
    <div class="fields">
      <TextField v-model="terms.name" class="triple" label="Name" name="name" :placeholder="goods[0]?.name" />
      <NumberField v-model="terms.fee" label="Fee" name="fee" :decimals="2" />
      <TextField v-model="terms.client" class="double" label="Client" name="client" />
      <TextField v-model="terms.destination" class="double" label="Destination" name="destination" />
    </div>
    <template v-if="!job">
      <div v-for="(one, at) in goods" :key="at" class="field-row">
        <TextField v-model="one.name" class="what" label="Goods" placeholder="Crate of medicine" />
        <NumberField v-model="one.quantity" label="How many" name="quantity" :min="1" />
        <NumberField
          v-if="campaign.game?.measure === 'encumbrance'"
          v-model="one.encumbrance"
          label="Enc each"
          name="encumbrance"
        />
        <template v-else>
          <NumberField v-model="one.weight" label="kg each" name="weight" :decimals="3" />
          <NumberField v-model="one.bulk" label="Bulk each" name="bulk" :decimals="2" />
        </template>
        <NumberField v-model="one.price" label="Worth each" name="price" :decimals="2" />
        <CheckField v-model="one.restricted" label="Restricted" />
        <RemoveButton label="Remove these goods" @click="goods.splice(at, 1)" />
      </div>
      <button type="button" class="link more" @click="goods.push(blank())">More goods</button>
      <SelectField
        v-if="!prep"
        v-model="to"
        label="Load them into"
        :options="optionsOf(campaign.vehicles, 'Nothing yet: they wait in a stash')"
      />
    </template>
    <TextField v-model="terms.notes" label="GM’s notes" name="notes" :rows="2" optional />
  </AppDialog>
</template>

<style scoped>
.field-row > .what {
  flex: 2.6;
}

.more {
  align-self: start;
}
</style>
