<script setup lang="ts">
import { folded, singular, stackName } from '@shared/words'
import { computed, ref } from 'vue'
import { call, type Input, type Output } from '../api'
import AppDialog from '../components/AppDialog.vue'
import PickList from '../components/PickList.vue'
import RemoveButton from '../inspector/RemoveButton.vue'
import { countedWords } from '../palette/counted'
import { useBoard } from '../stores/board'
import { useCampaign } from '../stores/campaign'

const props = defineProps<{ kits: Output<'savedKits'>; prep?: string }>()

const MOST_OFFERED = 30
const campaign = useCampaign()
const text = ref('')
const kits = ref(props.kits)
const request = computed(() => countedWords(text.value))

const options = computed(() => {
  const { words } = request.value
  const isMeant = ({ name }: { name: string }) => folded(name).includes(singular(folded(words)))
  const option = (group: string, model: Input<'createFoes'>['model'], key: string, name: string, gear = '') => ({
    key,
    group,
    model,
    name,
    gear,
  })
  const names = new Set(kits.value.map(({ name }) => name))
  return [
    ...kits.value.filter(isMeant).map(({ id, name, gear }) => option('Saved kits', { like: id }, id, name, gear)),
    ...campaign.others
      .filter((one) => isMeant(one) && !names.has(one.name))
      .slice(0, MOST_OFFERED)
      .map(({ id, name }) => option('Like someone in the campaign', { like: id }, id, name)),
    ...(words ? [option('With no gear yet', { name: words }, 'new', words)] : []),
  ]
})

async function add(model: Input<'createFoes'>['model']) {
  useBoard().show(await call('createFoes', { model, count: request.value.quantity, prep: props.prep }))
}

async function forget(id: string) {
  await call('deleteKit', { id })
  kits.value = await call('savedKits', null)
}

const forgetting = ref(false)
</script>

<template>
  <AppDialog title="New foes" :width="680">
    <template #default="{ attempt, close }">
      <template v-if="forgetting">
        <p v-for="{ id, name } in kits" :key="id" class="row">
          <span class="grow">{{ name }}</span><RemoveButton
            type="button"
            :label="`Delete the kit ${name}`"
            @click="attempt(() => forget(id))"
          />
        </p>
      </template>
      <PickList
        v-else
        v-slot="{ option }"
        v-model="text"
        label="How many, and who"
        placeholder="6 trooper"
        :options
        @pick="(option) => option && attempt(() => add(option.model).then(close))"
      >
        <span class="who">{{ stackName(option.name, request.quantity) }}</span><span class="grow quiet small">{{
          option.gear
        }}</span>
      </PickList>
    </template>
    <template #footer>
      <span class="grow hint"
        >A group is one card, with one kit for them all. “Save as a kit”, in its menu, offers it here again.</span
      >
      <button
        v-if="kits.length > 0 || forgetting"
        type="button"
        class="button"
        :aria-pressed="forgetting"
        @click="forgetting = !forgetting"
      >
        Delete kits
      </button>
    </template>
  </AppDialog>
</template>

<style scoped>
.who {
  flex: 0 0 200px;
}
</style>
