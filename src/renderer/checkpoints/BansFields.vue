<script setup lang="ts">
import type { Gate } from '@shared/model'
import { computed } from 'vue'
import RemoveButton from '../components/RemoveButton.vue'
import TagsField from '../editors/TagsField.vue'
import { useCampaign } from '../stores/campaign'
import { useQuery } from '../use-query'
import AddSelect from './AddSelect.vue'

/** Edits what is banned, who holds permits and, unless `fixed` is set, who travels. */
const { fixed } = defineProps<{ fixed?: boolean }>()
const gate = defineModel<Omit<Gate, 'stages'>>({ required: true })

const campaign = useCampaign()
const atFirst = gate.value.travellers
const set = (fields: Partial<Gate>) => (gate.value = { ...gate.value, ...fields })
const toggled = (list: readonly string[], one: string) =>
  list.includes(one) ? list.filter((other) => other !== one) : [...list, one]

const { data: travelling } = useQuery('whoWouldTravel', () => ({ travellers: gate.value.travellers }))
const { data: gear } = useQuery('bannableItems', () => ({ travellers: gate.value.travellers }))

const banned = computed(() => gate.value.bannedItems ?? [])
const bannable = computed(
  () => gear.value?.filter((item) => !banned.value.some(({ name }) => name === item.name)) ?? [],
)

const everyone = computed(() => [...campaign.characters, ...campaign.vehicles])
const travels = (id: string) => gate.value.travellers.includes(id) || travelling.value?.includes(id)
const offered = computed(() =>
  everyone.value.filter(
    ({ id, party, kind }) => travels(id) || (!fixed && (party || kind === 'vehicle' || atFirst.includes(id))),
  ),
)
const others = computed(() => everyone.value.filter((entry) => !offered.value.includes(entry)))

const permits = computed(() => new Map(Object.entries(gate.value.permits ?? {})))
function togglePermit(id: string, tag: string) {
  const changed = new Map(permits.value).set(id, toggled(permits.value.get(id) ?? [], tag))
  set({ permits: Object.fromEntries([...changed].filter(([, tags]) => tags.length > 0)) })
}
</script>

<template>
  <fieldset class="stack gap-6">
    <legend>Banned here</legend>
    <TagsField :model-value="gate.bans" @update:model-value="set({ bans: $event })" />
    <div class="row wrap">
      <span v-for="({ name }, index) in banned" :key="index" class="row breaks wash-accent item">
        {{ name }}
        <RemoveButton :label="`Stop banning ${name}`" @click="set({ bannedItems: banned.toSpliced(index, 1) })" />
      </span>
      <AddSelect label="Ban one item" :things="bannable" @pick="set({ bannedItems: [...banned, $event] })" />
      <span v-if="banned.length > 0" class="hint">Anything of that name is contraband, whatever the permits.</span>
    </div>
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
        <th scope="row" class="breaks who">
          <label class="row">
            <input
              v-if="!fixed"
              type="checkbox"
              :checked="gate.travellers.includes(id)"
              @change="set({ travellers: toggled(gate.travellers, id) })"
            />
            <span
              >{{ who }} <span v-if="parentId" class="hint">carried: {{ campaign.entry(parentId)?.name }}</span></span
            >
          </label>
        </th>
        <td>
          <span v-if="travels(id)" class="row wrap permits">
            <label v-for="tag in gate.bans" :key="tag" class="row gap-2 small">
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
  <AddSelect
    v-if="!fixed"
    label="Add someone from outside the party"
    :things="others"
    @pick="set({ travellers: [...gate.travellers, $event.id] })"
  />
</template>

<style scoped>
.item {
  gap: 0;
  padding-left: 10px;
  border-radius: 12px;
}

.who {
  width: 36%;
}

.permits {
  gap: 2px 12px;
}
</style>
