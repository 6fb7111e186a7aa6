<script setup lang="ts">
import type { ItemFields } from '@shared/model'
import { computed, reactive } from 'vue'
import AppDialog from '../components/AppDialog.vue'
import CheckField from '../components/CheckField.vue'
import NumberField from '../components/NumberField.vue'
import { optionsOf } from '../components/options'
import SelectField from '../components/SelectField.vue'
import TextField from '../components/TextField.vue'
import { useCampaign } from '../stores/campaign'
import BulkGuide from './BulkGuide.vue'
import ContainerFields from './ContainerFields.vue'
import type { ItemDraft } from './item-draft'
import SensorFields from './SensorFields.vue'
import TagsField from './TagsField.vue'

const props = defineProps<{
  title: string
  fields: Partial<ItemFields> & { name: string }
  /** A catalogue entry has no quantity, owner or secrecy of its own. */
  entry?: boolean
  save: (item: ItemDraft, force: boolean) => Promise<unknown>
}>()

const campaign = useCampaign()
const game = computed(() => campaign.game)
const item = reactive<ItemDraft>({
  encumbrance: 0,
  tags: [],
  estimated: [],
  ...(JSON.parse(JSON.stringify(props.fields)) as typeof props.fields),
})

const encumbrance = computed({
  get: () => item.encumbrance ?? undefined,
  set: (value) => void (item.encumbrance = value ?? null),
})
const isEstimate = (field: string) => item.estimated.includes(field)
</script>

<template>
  <AppDialog :title :submit="(force) => save(item, force)" :width="900">
    <div class="fields basics">
      <TextField v-model="item.name" class="triple" label="Name" name="name" />
      <TextField v-if="entry" v-model="item.category" class="triple" label="Category" name="category" optional />
      <template v-else>
        <NumberField v-model="item.quantity" label="Quantity" name="quantity" />
        <SelectField
          v-model="item.owner"
          class="double"
          label="Owner"
          :options="optionsOf(campaign.characters, 'Nobody in particular')"
        />
      </template>
      <template v-if="game?.measure === 'encumbrance'">
        <NumberField
          v-model="encumbrance"
          label="Encumbrance"
          name="encumbrance"
          placeholder="unknown"
          :hint="isEstimate('encumbrance') ? 'An estimate' : undefined"
        />
        <NumberField
          v-model="item.thresholdBonus"
          label="Threshold, if worn"
          name="thresholdBonus"
          placeholder="+0"
          :min="-100"
        />
      </template>
      <template v-if="game?.hiding === 'bulk'">
        <NumberField
          v-model="item.bulk"
          label="Bulk"
          name="bulk"
          placeholder="estimated"
          :hint="isEstimate('bulk') ? 'An estimate' : undefined"
          :decimals="2"
        />
        <BulkGuide @pick="item.bulk = $event" />
      </template>
      <NumberField v-model="item.weight" label="Weight in kg" name="weight" :decimals="3" />
      <NumberField v-model="item.price" label="Price" name="price" :decimals="2" />
    </div>
    <p v-if="item.estimated.length > 0" class="row warning small">
      Still estimates: {{ item.estimated.join(', ') }}.
      <button type="button" class="link" @click="item.estimated = []">Confirm them</button>
    </p>
    <TagsField v-model="item.tags" />
    <div class="row wrap flags">
      <CheckField v-if="game?.measure === 'encumbrance'" v-model="item.armor" label="Armour, lighter when worn" />
      <CheckField v-model="item.consumable" label="Gets used up" />
      <CheckField v-model="item.unconcealable" label="Cannot be hidden" />
      <template v-if="!entry">
        <CheckField v-model="item.pinned" label="Pinned against the planner" />
        <CheckField v-model="item.gmOnly" label="GM only" />
      </template>
    </div>
    <SensorFields v-if="game?.sensors" :model-value="item" />
    <ContainerFields v-model="item.container" />
    <div class="fields">
      <TextField
        v-model="item.description"
        class="double"
        label="Description, which players may read"
        name="description"
        :rows="2"
        optional
      />
      <TextField v-model="item.notes" class="double" label="GM’s notes" name="notes" :rows="2" optional />
    </div>
  </AppDialog>
</template>

<style scoped>
.basics {
  --columns: 6;
}

.flags {
  gap: 0 16px;
}
</style>
