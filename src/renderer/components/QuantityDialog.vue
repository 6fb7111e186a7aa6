<script setup lang="ts">
import { ref } from 'vue'
import AppDialog from './AppDialog.vue'
import type { QuantityQuestion } from './dialog-types'
import NumberField from './NumberField.vue'

const { initial } = defineProps<QuantityQuestion>()

const quantity = ref<number | undefined>(initial)
</script>

<template>
  <AppDialog :title :submit-label :submit="() => submit(quantity ?? 0)" :width="340">
    <NumberField v-model="quantity" :label name="quantity" :min="1" :max="most" />
  </AppDialog>
</template>
