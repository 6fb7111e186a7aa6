<script setup lang="ts">
import { ref } from 'vue'
import { call } from '../api'
import AppDialog from '../components/AppDialog.vue'
import NumberField from '../components/NumberField.vue'

const { id, left } = defineProps<{ id: string; name: string; left: number }>()

const count = ref<number | undefined>(Math.min(3, left))
const spend = () => call('spendCharges', { id, count: count.value ?? 0 })
</script>

<template>
  <AppDialog :title="`Use ${name}`" submit-label="Spend" :submit="spend" :width="340">
    <NumberField v-model="count" :label="`How many of ${left}`" name="count" :min="1" :max="left" />
  </AppDialog>
</template>
