<script setup lang="ts">
import { computed, ref, useTemplateRef } from 'vue'
import { call } from '../api'
import AppDialog from '../components/AppDialog.vue'
import NumberField from '../components/NumberField.vue'
import PickList from '../components/PickList.vue'
import { useCampaign } from '../stores/campaign'
import { useQuery } from '../use-query'

const { entry } = defineProps<{ entry: { id: string; name: string } }>()

const MOST_OPTIONS = 20
const campaign = useCampaign()
const dialog = useTemplateRef('dialog')
const text = ref('')
const quantity = ref<number | undefined>(1)
const cargo = computed(() => ({ entryId: entry.id, quantity: quantity.value }))

const { data: containers } = useQuery('containers', () => null)
const options = computed(() => {
  const holders = campaign.roster.map((holder) => ({
    ...holder,
    path: campaign.entry(holder.parentId ?? '')?.name ?? '',
  }))
  const { others = [], ours = [] } = Object.groupBy(holders, ({ kind, party }) =>
    kind === 'character' && !party ? 'others' : 'ours',
  )
  ours.sort((one, other) => Number(other.party) - Number(one.party))
  return [...ours, ...(containers.value ?? []), ...others]
    .filter(({ name, path }) =>
      text.value
        .toLowerCase()
        .split(' ')
        .every((word) => `${name} ${path}`.toLowerCase().includes(word)),
    )
    .slice(0, MOST_OPTIONS)
    .map(({ id, name, path }) => ({ key: id, name, path }))
})
const { data: consequences } = useQuery('previewDrop', () =>
  options.value.length > 0 ? { cargo: cargo.value, targets: options.value.map(({ key }) => key) } : undefined,
)
const effectOn = (id: string) => consequences.value?.find(({ placeId }) => placeId === id)

function give(to: string | undefined) {
  if (to)
    void dialog.value?.attempt((force) =>
      call('addFromCatalogue', { ...cargo.value, to }, { force }).then(dialog.value?.close),
    )
}
</script>

<template>
  <AppDialog ref="dialog" :title="`Give ${entry.name} to…`" :width="660">
    <NumberField v-model="quantity" :style="{ width: '130px' }" label="How many" name="quantity" :min="1" />
    <PickList
      v-slot="{ option }"
      v-model="text"
      label="To whom"
      placeholder="A character, vehicle, stash or container"
      :options
      @pick="give($event?.key)"
    >
      <span class="grow clip"
        >{{ option.name }} <span class="quiet small">{{ option.path }}</span></span
      >
      <span class="clip small" :class="effectOn(option.key)?.tone">{{ effectOn(option.key)?.lines[0] }}</span>
    </PickList>
    <p v-if="options.length === 0" class="quiet">No place goes by that name.</p>
  </AppDialog>
</template>
