<script setup lang="ts">
import type { Tile } from '@shared/board'
import { ref } from 'vue'
import { call } from '../api'
import AppDialog from '../components/AppDialog.vue'
import NumberField from '../components/NumberField.vue'

const { tile } = defineProps<{ tile: Tile }>()

const quantity = ref<number | undefined>(Math.floor(tile.quantity / 2))
const split = () => call('splitStack', { id: tile.id, quantity: quantity.value ?? 0 })
</script>

<template>
  <AppDialog :title="`Split ${tile.name}`" submit-label="Split" :submit="split" :width="340">
    <NumberField
      v-model="quantity"
      :label="`How many of ${tile.quantity} for the new stack`"
      name="quantity"
      :min="1"
      :max="tile.quantity - 1"
    />
  </AppDialog>
</template>
