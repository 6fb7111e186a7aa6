<script setup lang="ts">
import type { ItemFields, Job } from '@shared/model'
import { reactive, ref } from 'vue'
import { call } from '../api'
import AppDialog from '../components/AppDialog.vue'
import CheckField from '../components/CheckField.vue'
import NumberField from '../components/NumberField.vue'
import { optionsOf } from '../components/options'
import RemoveButton from '../components/RemoveButton.vue'
import SelectField from '../components/SelectField.vue'
import { openPicker } from '../components/shared-dialogs'
import TextField from '../components/TextField.vue'
import { countedWords } from '../palette/counted'
import { useBoard } from '../stores/board'
import { useCampaign } from '../stores/campaign'

const { job, prep } = defineProps<{ job?: Job; prep?: string }>()

/** Goods come from the catalogue or, without an entry, have their figures typed. */
interface Goods extends Partial<Pick<ItemFields, 'weight' | 'bulk' | 'price'>> {
  name: string
  quantity: number
  entryId?: string
  facts?: string
  encumbrance?: number
  restricted?: boolean
}

const campaign = useCampaign()
const { name = '', client = '', destination = '', fee, notes } = job ?? {}
const was = { name, client, destination, fee, notes }
const terms = reactive({ ...was })
const goods = reactive<Goods[]>([])
const to = ref(campaign.vehicles[0]?.id)

const pickGoods = () =>
  openPicker({
    title: 'The job’s goods',
    label: 'Which',
    placeholder: 'Search the catalogue, or name something new',
    async search(typed) {
      const { words: text, quantity } = countedWords(typed)
      const { entries, isName } = await call('findGear', { text, typed: text === typed.trim() ? undefined : typed })
      const isCounted = !isName && text !== typed.trim()
      const add = (one: Omit<Goods, 'quantity'>) => () =>
        void goods.push({ quantity: isCounted ? quantity : 10, ...one })
      return [
        ...entries.map(({ id, name, icon, facts }) => {
          const detail = facts.join('; ')
          return { key: id, name, icon, detail, run: add({ name, entryId: id, facts: detail }) }
        }),
        ...(text
          ? [{ key: '', name: `Something new: ${text}`, run: add({ name: text, encumbrance: 5, bulk: 12 }) }]
          : []),
      ]
    },
  })

async function submit() {
  if (job) return call('editJob', { id: job.id, terms, was })
  const items = goods.map(({ entryId, restricted, facts: _facts, ...one }) =>
    entryId ? { entryId, quantity: one.quantity } : { ...one, tags: restricted ? ['restricted'] : [] },
  )
  const named = { ...terms, name: terms.name || (goods[0]?.name ?? '') }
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
        <NumberField v-model="one.quantity" class="count" label="How many" name="quantity" :min="1" />
        <p class="grow breaks what">
          <strong>{{ one.name }}</strong> <span class="quiet small">{{ one.facts }}</span>
        </p>
        <template v-if="!one.entryId">
          <NumberField
            v-if="campaign.game?.measure === 'encumbrance'"
            v-model="one.encumbrance"
            label="Enc each"
            name="encumbrance"
          />
          <template v-else>
            <NumberField v-model="one.weight" label="kg each" name="weight" :decimals="3" />
            <NumberField v-model="one.bulk" :label="`${campaign.bulkName} each`" name="bulk" :decimals="2" />
          </template>
          <NumberField v-model="one.price" label="Worth each" name="price" :decimals="2" />
          <CheckField v-model="one.restricted" label="Restricted" />
        </template>
        <RemoveButton label="Remove these goods" @click="goods.splice(at, 1)" />
      </div>
      <button type="button" class="link more" @click="pickGoods">Add goods…</button>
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
  padding-bottom: 5px;
}

.field-row > .count {
  flex: 0 0 80px;
}

.more {
  align-self: start;
}
</style>
