<script setup lang="ts">
import { ref } from 'vue'
import AppDialog from '../components/AppDialog.vue'
import TickList from '../components/TickList.vue'

const { vehicles } = defineProps<{
  vehicles: readonly { id: string; name: string }[]
  create: (vehicleIds: string[]) => Promise<unknown>
}>()

const chosen = ref(vehicles.slice(0, 1).map(({ id }) => id))
</script>

<template>
  <AppDialog title="Which vehicles come through?" submit-label="Add the checkpoint" :submit="() => create(chosen)">
    <TickList v-model="chosen" :things="vehicles" />
  </AppDialog>
</template>
