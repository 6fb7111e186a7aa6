<script setup lang="ts">
import { listed } from '@shared/words'
import { computed, ref } from 'vue'
import IconDelete from '~icons/lucide/trash-2'
import { act, runAction } from '../actions'
import { call } from '../api'
import AppDialog from '../components/AppDialog.vue'
import { optionsOf } from '../components/options'
import SelectField from '../components/SelectField.vue'
import TextField from '../components/TextField.vue'
import { useCampaign } from '../stores/campaign'
import { useQuery } from '../use-query'
import LoadoutShortfalls from './LoadoutShortfalls.vue'

const { characterId } = defineProps<{ characterId?: string }>()

const campaign = useCampaign()

const { data: all } = useQuery('loadouts', () => null)
const loadouts = computed(() =>
  (all.value ?? []).filter(({ characters }) => !characterId || characters.includes(characterId)),
)
const picked = ref<string>()
const chosen = computed(() => loadouts.value.find(({ id }) => id === picked.value) ?? loadouts.value[0])
const stores = computed(() => [...campaign.vehicles, ...campaign.stashes].filter(({ gmOnly }) => !gmOnly))
const stacksIn = ({ id }: { id: string }) => campaign.views.get(id)?.main.tileCount ?? 0
const [busiest] = stores.value
  .filter(({ kind, ours }) => ours && kind === 'vehicle')
  .sort((one, other) => stacksIn(other) - stacksIn(one))
const store = ref((busiest ?? stores.value[0])?.id)
const alsoFrom = ref<string[]>([])
const request = computed(() =>
  chosen.value && store.value ? { id: chosen.value.id, store: store.value, alsoFrom: alsoFrom.value } : undefined,
)
const newName = ref('')
const newFor = ref(characterId)

function whose(characters: string[]): string {
  const isParty =
    characters.length > 1 &&
    characters.length === campaign.party.length &&
    campaign.party.every(({ id }) => characters.includes(id))
  return isParty ? 'the whole party' : listed(characters.map((id) => campaign.entry(id)?.name ?? ''))
}

async function saveNew() {
  picked.value = await call('saveLoadout', {
    name: newName.value,
    characters: newFor.value ? [newFor.value] : campaign.party.map(({ id }) => id),
  })
  newName.value = ''
}

const apply = () => request.value !== undefined && call('applyLoadout', request.value)
</script>

<template>
  <AppDialog
    title="Loadouts"
    submit-label="Apply"
    cancel-label="Done"
    :submit="apply"
    :submit-disabled="!request"
    :width="600"
  >
    <div class="field-row">
      <TextField
        v-model="newName"
        label="Save what is carried now as"
        name="name"
        placeholder="Gala, Assault…"
        @keydown.enter.prevent="runAction(saveNew)"
      />
      <SelectField
        v-model="newFor"
        label="For"
        :options="optionsOf(characterId ? campaign.characters : campaign.party, 'The whole party')"
      />
      <button type="button" class="button" @click="runAction(saveNew)">Save</button>
    </div>
    <fieldset v-if="loadouts.length > 0">
      <legend>Apply a loadout</legend>
      <div v-for="{ id, name, characters } in loadouts" :key="id" class="row">
        <label class="row grow">
          <input type="radio" name="loadout" :checked="id === chosen?.id" @change="picked = id" />
          <span class="breaks"
            >{{ name }} <span class="quiet">for {{ whose(characters) }}</span></span
          >
        </label>
        <button type="button" class="button plain" :aria-label="`Delete ${name}`" @click="act('deleteLoadout', { id })">
          <IconDelete />
        </button>
      </div>
    </fieldset>
    <p v-else class="quiet">
      Pack the board for an occasion and save it here. Applying it later repacks everyone in one step.
    </p>
    <template v-if="chosen">
      <SelectField
        v-if="store"
        v-model="store"
        label="Fetch gear from, and leave the rest in"
        :options="optionsOf(stores)"
      />
      <p v-else class="warning">Add a vehicle or a stash first, as somewhere for the rest to go.</p>
      <LoadoutShortfalls v-if="request" v-model="alsoFrom" :request />
    </template>
  </AppDialog>
</template>
