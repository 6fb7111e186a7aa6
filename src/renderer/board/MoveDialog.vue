<script setup lang="ts">
import type { Tile } from '@shared/board'
import { counted } from '@shared/words'
import fuzzysort from 'fuzzysort'
import { computed, ref, useTemplateRef } from 'vue'
import { call } from '../api'
import AppDialog from '../components/AppDialog.vue'
import NumberField from '../components/NumberField.vue'
import PickList from '../components/PickList.vue'
import { useCampaign } from '../stores/campaign'
import { useQuery } from '../use-query'
import { followTiles } from './tile-focus'

const { things } = defineProps<{ things: Pick<Tile, 'id' | 'name' | 'kind' | 'quantity'>[] }>()

const MOST_OPTIONS = 30
const campaign = useCampaign()
const dialog = useTemplateRef('dialog')
const text = ref('')
const only = things.length === 1 ? things[0] : undefined
const isStack = only !== undefined && only.quantity > 1
const quantity = ref(only?.quantity)
const forBeings = things.some(({ kind }) => kind === 'being')
const cargo = computed(() => ({ ids: things.map(({ id }) => id), quantity: isStack ? quantity.value : undefined }))

const { data: containers } = useQuery('containers', () => (forBeings ? undefined : null))
const places = computed(() => {
  const { party, vehicles, stashes, characters } = campaign
  const holders = [
    ...party,
    ...vehicles.flatMap((vehicle) => [vehicle, ...campaign.panelsOf(vehicle.id)]),
    ...(forBeings ? [] : stashes),
  ]
  const holderOption = ({ id, name, kind, parentId }: (typeof holders)[number]) => ({
    key: id,
    name,
    path: kind === 'panel' ? (campaign.entry(parentId ?? '')?.name ?? '') : '',
  })
  return [
    ...holders.map(holderOption),
    ...(containers.value ?? []).map(({ id, name, path }) => ({ key: id, name, path })),
    ...characters.filter((character) => !character.party).map(holderOption),
  ].filter(({ key }) => !cargo.value.ids.includes(key))
})
const options = computed(() =>
  text.value.trim()
    ? fuzzysort
        .go(text.value, places.value, { key: ({ name, path }) => `${name} ${path}`.trim(), limit: MOST_OPTIONS })
        .map(({ obj }) => obj)
    : places.value.slice(0, MOST_OPTIONS),
)

const targets = computed(() => options.value.map(({ key }) => key))
const { data: preview } = useQuery('previewDrop', () =>
  targets.value.length > 0 ? { cargo: cargo.value, targets: targets.value } : undefined,
)
const consequences = computed(() => new Map(preview.value?.map((consequence) => [consequence.placeId, consequence])))

function pick(option: { key: string } | undefined) {
  if (!option) return
  void dialog.value?.attempt(async (force) => {
    const landed = await call('moveThings', { ...cargo.value, to: option.key }, { force })
    dialog.value?.close()
    await followTiles(landed)
  })
}
</script>

<template>
  <AppDialog ref="dialog" :title="`Move ${only?.name ?? counted(things.length, 'thing')} to…`" :width="660">
    <NumberField
      v-if="isStack"
      v-model="quantity"
      class="quantity"
      :label="`How many of ${only?.quantity}`"
      name="quantity"
      :min="1"
      :max="only?.quantity"
    />
    <PickList
      v-slot="{ option }"
      v-model="text"
      label="Where to"
      placeholder="A character, vehicle, stash or container"
      :options
      @pick="pick"
    >
      <span class="grow clip"
        >{{ option.name }} <span class="quiet small">{{ option.path }}</span></span
      >
      <span
        class="clip small effect"
        :class="consequences.get(option.key)?.tone"
        :title="consequences.get(option.key)?.lines.join('\n')"
      >
        {{ consequences.get(option.key)?.lines.join('; ') }}
      </span>
    </PickList>
    <p v-if="options.length === 0" class="quiet">No place goes by that name.</p>
  </AppDialog>
</template>

<style scoped>
.quantity {
  width: 130px;
}

.effect {
  max-width: 58%;
}
</style>
