<script setup lang="ts">
import type { Route } from '@shared/model'
import { computed, ref } from 'vue'
import IconEarlier from '~icons/lucide/arrow-up'
import { call } from '../api'
import AppDialog from '../components/AppDialog.vue'
import RemoveButton from '../components/RemoveButton.vue'
import TextField from '../components/TextField.vue'
import { useQuery } from '../use-query'
import AddSelect from './AddSelect.vue'
import { goTo } from './checkpoint-actions'

const { route } = defineProps<{ route?: Route }>()

const name = ref(route?.name ?? '')
const legs = ref([...(route?.checkpoints ?? [])])
const { data: checkpoints } = useQuery('listCheckpoints', () => null)

const names = computed(() => legs.value.map((leg) => checkpoints.value?.find(({ id }) => id === leg)?.name ?? ''))
const moveEarlier = (index: number) => legs.value.splice(index - 1, 0, ...legs.value.splice(index, 1))

const save = () => call('saveRoute', { id: route?.id, name: name.value, checkpoints: legs.value }).then(goTo)
</script>

<template>
  <AppDialog :title="route ? 'Edit the route' : 'New route'" :submit="save" :submit-disabled="legs.length === 0">
    <TextField v-model="name" label="Name" name="name" placeholder="In and out of the club" />
    <p class="hint">
      They pass each in turn, packed the same way. Each keeps its own bans and travellers, and may come twice.
    </p>
    <ol v-if="legs.length > 0" class="breaks">
      <li v-for="(leg, index) in names" :key="index">
        <span class="row">
          <span class="grow">{{ leg }}</span>
          <button
            type="button"
            class="button plain"
            :disabled="index === 0"
            :aria-label="`Move ${leg} earlier`"
            @click="moveEarlier(index)"
          >
            <IconEarlier />
          </button>
          <RemoveButton :label="`Remove ${leg}`" @click="legs.splice(index, 1)" />
        </span>
      </li>
    </ol>
    <AddSelect label="Add a checkpoint" :things="checkpoints ?? []" @pick="legs.push($event.id)" />
  </AppDialog>
</template>

<style scoped>
ol {
  padding-left: 22px;
}
</style>
