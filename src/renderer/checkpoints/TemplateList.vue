<script setup lang="ts">
import { act } from '../act'
import { useView } from '../stores/view'
import { useQuery } from '../use-query'

const emit = defineEmits<{ picked: [] }>()

const view = useView()
const { data: templates } = useQuery('checkpointTemplates', () => null)

async function create(template?: string) {
  const id = await act('createCheckpoint', { template })
  if (id) view.go('checkpoints', id)
  emit('picked')
}
</script>

<template>
  <div class="templates">
    <button v-for="{ name, notes, stages } in templates" :key="name" type="button" class="card" @click="create(name)">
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
