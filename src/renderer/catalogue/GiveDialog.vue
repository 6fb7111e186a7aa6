<script setup lang="ts">
import { computed, ref, useTemplateRef } from 'vue'
import { call } from '../api'
import PlacePicker from '../board/PlacePicker.vue'
import AppDialog from '../components/AppDialog.vue'
import NumberField from '../components/NumberField.vue'

const { entry } = defineProps<{ entry: { id: string; name: string } }>()

const dialog = useTemplateRef('dialog')
const quantity = ref<number | undefined>(1)
const cargo = computed(() => ({ entryId: entry.id, quantity: quantity.value }))

const give = (to: string) =>
  dialog.value?.attempt((force) =>
    call('addFromCatalogue', { ...cargo.value, to }, { force }).then(dialog.value?.close),
  )
</script>

<template>
  <AppDialog ref="dialog" :title="`Give ${entry.name} to…`" :width="660">
    <NumberField v-model="quantity" :style="{ width: '130px' }" label="How many" name="quantity" :min="1" />
    <PlacePicker label="To whom" :cargo @pick="give" />
  </AppDialog>
</template>
