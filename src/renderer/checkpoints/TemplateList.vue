<script setup lang="ts">
import { act } from '../act'
import { openDialog } from '../stores/dialogs'
import { useQuery } from '../use-query'
import { openMade } from './checkpoint-actions'

const emit = defineEmits<{ picked: [] }>()

const { data: templates } = useQuery('checkpointTemplates', () => null)

async function create(template?: string, vehicles?: string[]) {
  await openMade(act('createCheckpoint', { template, vehicles }))
  emit('picked')
}

const pick = (template: string, vehicles: { id: string; name: string }[]) =>
  vehicles.length > 1
    ? openDialog(import('./VehicleDialog.vue'), { vehicles, create: (ids: string[]) => create(template, ids) })
    : create(template)
</script>

<template>
  <div class="templates">
    <button
      v-for="{ name, notes, stages, vehicles } in templates"
      :key="name"
      type="button"
      class="card"
      @click="pick(name, vehicles)"
    >
      <strong>{{ name }}</strong>
      <span>{{ notes }}</span>
      <span class="quiet small">{{ stages.join(' → ') }}</span>
    </button>
    <button v-if="templates" type="button" class="card" @click="create()">
      <strong>From nothing</strong>
      <span>Add the stages yourself.</span>
    </button>
  </div>
</template>

<style scoped>
.templates {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 8px;
}

.card {
  display: flex;
  flex-direction: column;
  gap: 4px;
}

.card:hover {
  border-color: var(--accent);
}
</style>
