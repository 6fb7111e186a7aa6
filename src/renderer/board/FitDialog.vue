<script setup lang="ts">
import type { Tile } from '@shared/board'
import { computed, ref } from 'vue'
import { call } from '../api'
import AppDialog from '../components/AppDialog.vue'
import GameIcon from '../components/GameIcon.vue'
import PickList from '../components/PickList.vue'
import { useCampaign } from '../stores/campaign'
import { useQuery } from '../use-query'
import { followTiles } from './tile-focus'

/** The keyboard's way to drop an attachment on its host. */
const { part } = defineProps<{ part: Tile }>()

const campaign = useCampaign()
const text = ref('')
const { data: gear } = useQuery('hostsFor', () =>
  part.attachesTo === 'vehicle' ? undefined : { id: part.id, text: text.value },
)
const options = computed(() => {
  const vehicles = campaign.vehicles.filter(
    ({ name }) => part.attachesTo !== 'item' && name.toLowerCase().includes(text.value.toLowerCase()),
  )
  return [...(gear.value ?? []), ...vehicles.map(({ id, name }) => ({ id, name, path: '', icon: 'spaceship' }))].map(
    (host) => ({ ...host, key: host.id }),
  )
})

async function fit(hostId: string, force: boolean, close: () => void) {
  const hosts = await call('fitAttachments', { ids: [part.id], hostId }, { force })
  close()
  await followTiles(hosts)
}
</script>

<template>
  <AppDialog v-slot="{ attempt, close }" :title="`Fit ${part.name} to…`" :width="560">
    <PickList
      v-slot="{ option }"
      v-model="text"
      label="What to"
      :options
      @pick="(option) => option && attempt((force) => fit(option.id, force, close))"
    >
      <GameIcon :icon="option.icon" /><span class="grow">{{ option.name }}</span
      ><span class="quiet small">{{ option.path }}</span>
    </PickList>
  </AppDialog>
</template>
