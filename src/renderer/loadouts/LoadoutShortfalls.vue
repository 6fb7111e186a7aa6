<script setup lang="ts">
import { listed, stackName } from '@shared/words'
import { computed } from 'vue'
import type { Input } from '../api'
import TickList from '../components/TickList.vue'
import { useCampaign } from '../stores/campaign'
import { useQuery } from '../use-query'

const { request } = defineProps<{ request: Input<'loadoutShortfalls'> }>()
const alsoFrom = defineModel<string[]>({ required: true })

const campaign = useCampaign()
const { data: shortfalls, error } = useQuery('loadoutShortfalls', () => request)
const nameOf = (id: string) => campaign.entry(id)?.name ?? ''
const sources = computed(
  () =>
    new Set([
      ...alsoFrom.value,
      ...(shortfalls.value ?? []).flatMap(({ elsewhere }) => elsewhere.map(({ holderId }) => holderId)),
    ]),
)
</script>

<template>
  <p v-if="error" class="danger">{{ error }}</p>
  <p v-else-if="shortfalls?.length === 0" class="fine">Everything is at hand.</p>
  <ul v-else-if="shortfalls">
    <li v-for="({ characterId, name, short, elsewhere }, index) in shortfalls" :key="index">
      {{ nameOf(characterId) }} goes without {{ stackName(name, short) }}:
      <span v-if="elsewhere.length > 0" class="warning"
        >held by {{ listed([...new Set(elsewhere.map(({ holderId }) => nameOf(holderId)))]) }}</span
      >
      <span v-else class="danger">missing</span>
    </li>
  </ul>
  <TickList
    v-if="sources.size > 0"
    v-model="alsoFrom"
    :things="[...sources].map((id) => ({ id, name: `Also fetch from ${nameOf(id)}` }))"
  />
</template>

<style scoped>
ul {
  padding-left: 18px;
}
</style>
