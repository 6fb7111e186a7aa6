<script setup lang="ts">
import { counted } from '@shared/words'
import { computed, ref } from 'vue'
import { call } from '../api'
import AppDialog from '../components/AppDialog.vue'
import PickList from '../components/PickList.vue'
import { useQuery } from '../use-query'

const { ids } = defineProps<{ ids: string[] }>()

const text = ref('')
const { data: tags } = useQuery('offeredTags', () => null)
const options = computed(() => {
  const typed = text.value.trim().toLowerCase()
  const names = [...new Set([...(tags.value ?? []).filter((tag) => tag.includes(typed)), ...(typed ? [typed] : [])])]
  return [
    ...names.map((tag) => ({ key: `+${tag}`, group: 'Add', tag, change: { addTag: tag } })),
    ...names.map((tag) => ({ key: `-${tag}`, group: 'Take away', tag, change: { removeTag: tag } })),
  ]
})
</script>

<template>
  <AppDialog v-slot="{ attempt, close }" :title="`Tag ${counted(ids.length, 'thing')}`" :width="380">
    <PickList
      v-slot="{ option }"
      v-model="text"
      label="Tag"
      :options
      @pick="
        (option) =>
          option && attempt(() => call('reviewEntries', { source: 'owned', ids, ...option.change }).then(close))
      "
    >
      {{ option.tag }}
    </PickList>
  </AppDialog>
</template>
