<script setup lang="ts">
import type { Item } from '@shared/model'
import NumberField from '../components/NumberField.vue'
import TextField from '../components/TextField.vue'

defineProps<{ isWeapon: boolean }>()
const charges = defineModel<NonNullable<Item['charges']>>({ required: true })

/** Sets the most charges. An item that was full stays full, and it never has more charges left than it holds. */
function setMost(most = NaN) {
  const { left, max } = charges.value
  charges.value.max = most
  if (most > 0 && (left >= max || left > most || Number.isNaN(max))) charges.value.left = most
}
</script>

<template>
  <div class="fields three">
    <NumberField v-model="charges.left" label="Left" name="charges.left" />
    <NumberField
      :model-value="charges.max || undefined"
      label="When full"
      name="charges.max"
      :min="1"
      @update:model-value="setMost"
    />
    <TextField v-model="charges.unit" label="Called" name="charges.unit" placeholder="charges" optional />
    <TextField
      v-model="charges.from"
      class="double"
      label="Reloads from (a name or tag)"
      name="charges.from"
      :placeholder="isWeapon && !charges.free ? 'whatever suits it' : 'nothing: it recharges'"
      optional
    />
    <NumberField
      v-if="charges.from"
      v-model="charges.each"
      label="Each gives"
      name="charges.each"
      placeholder="all"
      :min="1"
    />
  </div>
</template>
