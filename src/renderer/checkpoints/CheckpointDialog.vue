<script setup lang="ts">
import type { Checkpoint } from '@shared/model'
import { computed, reactive, ref } from 'vue'
import { call } from '../api'
import AppDialog from '../components/AppDialog.vue'
import TextField from '../components/TextField.vue'
import TagsField from '../editors/TagsField.vue'
import { useCampaign } from '../stores/campaign'
import { useQuery } from '../use-query'

const { checkpoint } = defineProps<{ checkpoint: Checkpoint }>()

const campaign = useCampaign()
const { id: _id, stages: _stages, ...was } = checkpoint
const name = ref(checkpoint.name)
const notes = ref(checkpoint.notes ?? '')
const bans = ref([...checkpoint.bans])
const travellers = ref([...checkpoint.travellers])
const permits = reactive(new Map(Object.entries(checkpoint.permits ?? {})))

const everyone = computed(() => [...campaign.characters, ...campaign.vehicles])
const { data: travelling } = useQuery('whoWouldTravel', () => ({ travellers: travellers.value }))
const travels = (id: string) => travellers.value.includes(id) || travelling.value?.includes(id)
const offered = computed(() =>
  everyone.value.filter(
    ({ id, party, kind }) => party || kind === 'vehicle' || checkpoint.travellers.includes(id) || travels(id),
  ),
)
const others = computed(() => everyone.value.filter((entry) => !offered.value.includes(entry)))

function addOther(event: Event) {
  const select = event.target as HTMLSelectElement
  travellers.value.push(select.value)
  select.value = ''
}

function togglePermit(id: string, tag: string) {
  const held = permits.get(id) ?? []
  permits.set(id, held.includes(tag) ? held.filter((other) => other !== tag) : [...held, tag])
}

const save = () =>
  call('editCheckpoint', {
    id: checkpoint.id,
    was,
    name: name.value,
    notes: notes.value,
    bans: bans.value,
    travellers: travellers.value,
    permits: Object.fromEntries([...permits].filter(([, tags]) => tags.length > 0)),
  })
</script>

<template>
  <AppDialog title="Bans and travellers" :submit="save" :width="720">
    <TextField v-model="name" label="Name" name="name" />
    <fieldset>
      <legend>Banned here</legend>
      <TagsField v-model="bans" />
    </fieldset>
    <table>
      <thead>
        <tr>
          <th scope="col">Who travels</th>
          <th scope="col">Holds a permit for</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ id, name: who, parentId } in offered" :key="id">
          <th scope="row">
            <label class="row">
              <input v-model="travellers" type="checkbox" :value="id" />
              <span class="clip who">{{ who }}</span>
              <span v-if="parentId" class="hint clip">carried: {{ campaign.entry(parentId)?.name }}</span>
            </label>
          </th>
          <td>
            <span v-if="travels(id)" class="row wrap permits">
              <label v-for="tag in bans" :key="tag" class="row small">
                <input
                  type="checkbox"
                  :checked="permits.get(id)?.includes(tag)"
                  :aria-label="`${who} has a permit for ${tag}`"
                  @change="togglePermit(id, tag)"
                />{{ tag }}
              </label>
            </span>
          </td>
        </tr>
      </tbody>
    </table>
    <select v-if="others.length > 0" aria-label="Add another traveller" @change="addOther">
      <option value="">Add someone from outside the party…</option>
      <option v-for="other in others" :key="other.id" :value="other.id">{{ other.name }}</option>
    </select>
    <TextField v-model="notes" label="GM’s notes" name="notes" :rows="2" />
  </AppDialog>
</template>

<style scoped>
.who {
  max-width: 200px;
}

.permits {
  gap: 2px 12px;
}

.permits label {
  gap: 2px;
}

select {
  flex: none;
}
</style>
