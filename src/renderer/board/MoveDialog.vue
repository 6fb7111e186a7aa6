<script setup lang="ts">
import type { Tile } from '@shared/board'
import { counted } from '@shared/words'
import { computed, ref, useTemplateRef } from 'vue'
import { call } from '../api'
import AppDialog from '../components/AppDialog.vue'
import NumberField from '../components/NumberField.vue'
import { useSelection } from '../stores/selection'
import { putInBasket } from './move'
import PlacePicker from './PlacePicker.vue'
import { followTiles } from './tile-focus'

const { things } = defineProps<{ things: Pick<Tile, 'id' | 'name' | 'kind' | 'quantity' | 'soldBy'>[] }>()

const dialog = useTemplateRef('dialog')
const only = things.length === 1 ? things[0] : undefined
const isStack = only !== undefined && only.quantity > 1
const quantity = ref(only?.soldBy ? 1 : only?.quantity)
const forBeings = things.some(({ kind }) => kind === 'being')
const cargo = computed(() => ({ ids: things.map(({ id }) => id), quantity: isStack ? quantity.value : undefined }))

function move(to: string) {
  void dialog.value?.attempt(async (force) => {
    const tiles = things.flatMap(({ id }) => useSelection().tiles.get(id) ?? [])
    if (putInBasket(tiles, { ...cargo.value, to })) return dialog.value?.close()
    const landed = await call('moveThings', { ...cargo.value, to }, { force })
    dialog.value?.close()
    await followTiles(landed)
  })
}
</script>

<template>
  <AppDialog ref="dialog" :title="`Move ${only?.name ?? counted(things.length, 'thing')} to…`" :width="660">
    <NumberField
      v-if="isStack"
      v-model="quantity"
      class="quantity"
      :label="`How many of ${only?.quantity}`"
      name="quantity"
      :min="1"
      :max="only?.quantity"
    />
    <PlacePicker label="Where to" :cargo :for-beings @pick="move" />
  </AppDialog>
</template>

<style scoped>
.quantity {
  width: 130px;
}
</style>
