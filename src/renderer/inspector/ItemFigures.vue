<script setup lang="ts">
import { fieldWords } from '@shared/field-words'
import type { ItemFields } from '@shared/model'
import { listed } from '@shared/words'
import { computed } from 'vue'
import NumberField from '../components/NumberField.vue'
import { useCampaign } from '../stores/campaign'
import BulkGuide from './BulkGuide.vue'

defineProps<{ isEntry: boolean }>()
const item = defineModel<ItemFields>({ required: true })

const campaign = useCampaign()
const game = computed(() => campaign.game)
const encumbrance = computed({
  get: () => item.value.encumbrance ?? undefined,
  set: (value) => void (item.value.encumbrance = value ?? null),
})
const unlessZero = (field: 'cumbersome' | 'thresholdBonus') =>
  computed({ get: () => item.value[field] || undefined, set: (value) => void (item.value[field] = value ?? 0) })
const [cumbersome, thresholdBonus] = [unlessZero('cumbersome'), unlessZero('thresholdBonus')]
const quantity = computed({
  get: () => item.value.quantity,
  set: (value?: number) => void (item.value.quantity = value ?? NaN),
})
</script>

<template>
  <div class="fields three">
    <NumberField v-if="!isEntry" v-model="quantity" label="Quantity" name="quantity" />
    <NumberField
      v-if="game?.measure === 'encumbrance'"
      v-model="encumbrance"
      label="Encumbrance"
      name="encumbrance"
      placeholder="unknown"
    />
    <NumberField v-else v-model="item.weight" label="Weight in kg" name="weight" :decimals="3" />
    <div v-if="game?.hiding === 'bulk' || game?.measure === 'weight'" class="bulk">
      <NumberField v-model="item.bulk" :label="campaign.bulkName" name="bulk" placeholder="estimated" :decimals="2" />
      <BulkGuide @pick="item.bulk = $event" />
    </div>
    <NumberField v-model="item.price" label="Price" name="price" :decimals="2" />
    <NumberField v-model="item.rarity" label="Rarity" name="rarity" />
    <template v-if="game?.measure === 'encumbrance'">
      <NumberField
        v-if="item.container || item.armor || item.thresholdBonus"
        v-model="thresholdBonus"
        label="Threshold, worn"
        name="thresholdBonus"
        placeholder="+0"
        :min="-100"
      />
      <NumberField
        v-if="!item.container || item.cumbersome"
        v-model="cumbersome"
        label="Cumbersome"
        name="cumbersome"
        placeholder="no"
      />
    </template>
  </div>
  <p v-if="item.estimated.length > 0" class="quiet">
    Still estimates: {{ listed(item.estimated.map(fieldWords)) }}.
    <button class="link" @click="item.estimated = []">Confirm them</button>
  </p>
</template>

<style scoped>
.bulk {
  position: relative;
}

.bulk > button {
  position: absolute;
  inset: 0 0 auto auto;
}
</style>
