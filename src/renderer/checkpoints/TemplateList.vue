<script setup lang="ts">
import { act } from '../act'
import { useQuery } from '../use-query'
import { fromTemplate, openMade } from './checkpoint-actions'

const emit = defineEmits<{ picked: [] }>()

const { data: templates } = useQuery('checkpointTemplates', () => null)

async function open(made: Promise<string | undefined>) {
  await openMade(made)
  emit('picked')
}
</script>

<template>
  <div class="templates">
    <button
      v-for="template in templates"
      :key="template.name"
      type="button"
      class="card"
      @click="fromTemplate(template, open)"
    >
      <strong>{{ template.name }}</strong>
      <span>{{ template.notes }}</span>
      <span class="quiet small">{{ template.stages.join(' → ') }}</span>
    </button>
    <button v-if="templates" type="button" class="card" @click="open(act('createCheckpoint', {}))">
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
