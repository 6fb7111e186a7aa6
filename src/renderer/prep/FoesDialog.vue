<script setup lang="ts">
import { folded, singular, stackName } from '@shared/words'
import { computed, ref, shallowRef } from 'vue'
import { call, type Input, type Output } from '../api'
import type { PickOption } from '../components/dialog-types'
import { named } from '../components/options'
import PickDialog from '../components/PickDialog.vue'
import { countedWords } from '../palette/counted'
import { useBoard } from '../stores/board'
import { useCampaign } from '../stores/campaign'

const props = defineProps<{ kits: Output<'savedKits'>; prep?: string }>()

const MOST_OFFERED = 30
const campaign = useCampaign()
const kits = shallowRef(props.kits)
const isDeleting = ref(false)

async function deleteKit(id: string) {
  await call('deleteKit', { id })
  kits.value = await call('savedKits', null)
  return false
}

function foesFor(text: string): PickOption[] {
  const { words, quantity } = countedWords(text)
  const option = (group: string, model: Input<'createFoes'>['model'], name: string, detail?: string): PickOption => ({
    key: JSON.stringify(model),
    group,
    name: stackName(name, quantity),
    detail,
    run: async () => useBoard().show(await call('createFoes', { model, count: quantity, prep: props.prep })),
  })
  const kitNames = new Set(kits.value.map(({ name }) => name))
  const wanted = singular(folded(words))
  return [
    ...named(kits.value, wanted)
      .slice(0, MOST_OFFERED)
      .map(({ id, name, gear }) => option('Saved kits', { like: id }, name, gear)),
    ...named(campaign.others, wanted)
      .filter(({ name }) => !kitNames.has(name))
      .slice(0, MOST_OFFERED)
      .map(({ id, name }) => option('Like someone in the campaign', { like: id }, name)),
    ...(words ? [option('With no gear yet', { name: words }, words)] : []),
  ]
}

const search = computed(() => {
  const saved = kits.value
  if (!isDeleting.value) return foesFor
  return (text: string) =>
    named(saved, text)
      .slice(0, MOST_OFFERED)
      .map(({ id, name, gear }) => ({
        key: id,
        name: `Delete the kit ${name}`,
        detail: gear,
        run: () => deleteKit(id),
      }))
})
</script>

<template>
  <PickDialog title="New foes" label="How many, and who" placeholder="6 trooper" :width="680" :search>
    <template #footer>
      <span class="grow hint"
        >A group is one card, with the same gear for them all. “Save as a kit”, in its menu, offers it here again.</span
      >
      <button
        v-if="kits.length > 0 || isDeleting"
        type="button"
        class="button"
        :aria-pressed="isDeleting"
        @click="isDeleting = !isDeleting"
      >
        Delete kits
      </button>
    </template>
  </PickDialog>
</template>
