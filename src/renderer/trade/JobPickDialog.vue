<script setup lang="ts">
import { computed, ref } from 'vue'
import { call } from '../api'
import AppDialog from '../components/AppDialog.vue'
import PickList from '../components/PickList.vue'
import { useQuery } from '../use-query'

defineProps<{ ids: string[] }>()

const text = ref('')
const { data: jobs } = useQuery('openJobs', () => null)
const options = computed(() =>
  [
    ...(jobs.value ?? []).map(({ id, name }) => ({ key: id, jobId: id, name })),
    { key: 'none', jobId: undefined, name: 'No job' },
  ].filter(({ name }) => name.toLowerCase().includes(text.value.toLowerCase())),
)
</script>

<template>
  <AppDialog v-slot="{ attempt, close }" title="They are the goods of…" :width="420">
    <PickList
      v-slot="{ option }"
      v-model="text"
      label="Which job"
      :options
      @pick="(option) => option && attempt(() => call('assignToJob', { ids, jobId: option.jobId }).then(close))"
    >
      {{ option.name }}
    </PickList>
  </AppDialog>
</template>
