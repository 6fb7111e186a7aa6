<script setup lang="ts">
import type { Cargo, RosterEntry } from '@main/contract'
import fuzzysort from 'fuzzysort'
import { computed, ref } from 'vue'
import PickList from '../components/PickList.vue'
import { useCampaign } from '../stores/campaign'
import { useQuery } from '../use-query'

/** The keyboard's drag: every place that the cargo could go, with what it would do there. */
const { cargo, forBeings } = defineProps<{
  label: string
  cargo: Cargo
  /** Leaves out stashes and containers, which carry nobody. */
  forBeings?: boolean
}>()
const emit = defineEmits<{ pick: [placeId: string] }>()

const MOST_OPTIONS = 30
const campaign = useCampaign()
const text = ref('')

const { data: containers } = useQuery('containers', () => (forBeings ? undefined : null))
const places = computed(() => {
  const { party, vehicles, stashes, others } = campaign
  const holders = [
    ...party,
    ...vehicles.flatMap((vehicle) => [vehicle, ...campaign.panelsOf(vehicle.id)]),
    ...(forBeings ? [] : [...stashes, ...campaign.shops]),
  ]
  const holderOption = ({ id, name, kind, parentId }: RosterEntry) => ({
    key: id,
    name,
    path: kind === 'panel' ? (campaign.entry(parentId ?? '')?.name ?? '') : '',
  })
  const moving = new Set('ids' in cargo ? cargo.ids : [])
  return [
    ...holders.map(holderOption),
    ...(containers.value ?? []).map(({ id, name, path }) => ({ key: id, name, path })),
    ...others.map(holderOption),
  ].filter(({ key }) => !moving.has(key))
})
const options = computed(() =>
  text.value.trim()
    ? fuzzysort
        .go(text.value, places.value, { key: ({ name, path }) => `${name} ${path}`.trim(), limit: MOST_OPTIONS })
        .map(({ obj }) => obj)
    : places.value.slice(0, MOST_OPTIONS),
)

const { data: preview } = useQuery('previewDrop', () =>
  options.value.length > 0 ? { cargo, targets: options.value.map(({ key }) => key) } : undefined,
)
const consequences = computed(() => new Map(preview.value?.map((consequence) => [consequence.placeId, consequence])))
</script>

<template>
  <PickList
    v-slot="{ option }"
    v-model="text"
    :label
    placeholder="A character, vehicle, stash or container"
    :options
    @pick="(option) => option && emit('pick', option.key)"
  >
    <span class="grow"
      >{{ option.name }} <span class="quiet small">{{ option.path }}</span></span
    >
    <span
      class="small effect"
      :class="consequences.get(option.key)?.tone"
      :title="consequences.get(option.key)?.lines.join('\n')"
    >
      {{ consequences.get(option.key)?.lines.join('; ') }}
    </span>
  </PickList>
  <p v-if="options.length === 0" class="quiet">No place goes by that name.</p>
</template>

<style scoped>
.effect {
  max-width: 58%;
}
</style>
