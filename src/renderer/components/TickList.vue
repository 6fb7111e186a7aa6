<script setup lang="ts">
/** Shows a tick box for each of `things`. The model is the ids of those that are ticked. */
defineProps<{ things: readonly { id: string; name: string }[] }>()
const ticked = defineModel<string[]>({ required: true })
</script>

<template>
  <div class="row wrap ticks">
    <label v-for="{ id, name } in things" :key="id" class="row gap-2 breaks">
      <input v-model="ticked" type="checkbox" :value="id" />{{ name }}
    </label>
  </div>
</template>

<style scoped>
.ticks {
  gap: 2px 12px;
}
</style>
