<script lang="ts">
import type { Gate } from '@shared/model'

export type Bans = Omit<Gate, 'stages' | 'onRoute'>
</script>

<script setup lang="ts">
import { listed } from '@shared/words'
import { computed } from 'vue'
import CheckField from '../components/CheckField.vue'
import RemoveButton from '../components/RemoveButton.vue'
import TagsField from '../editors/TagsField.vue'
import { useCampaign } from '../stores/campaign'
import { useQuery } from '../use-query'
import AddSelect from './AddSelect.vue'

/** Edits what is banned and, unless `fixed` is set, who travels. */
defineProps<{ fixed?: boolean }>()
const gate = defineModel<Bans>({ required: true })

const campaign = useCampaign()
const atFirst = gate.value.travellers
const set = (fields: Partial<Bans>) => (gate.value = { ...gate.value, ...fields })
const toggled = (list: readonly string[], one: string) =>
  list.includes(one) ? list.filter((other) => other !== one) : [...list, one]

const { data: gear } = useQuery('bannableItems', () => ({ travellers: gate.value.travellers }))

const banned = computed(() => gate.value.bannedItems ?? [])
const bannable = computed(
  () => gear.value?.filter((item) => !banned.value.some(({ name }) => name === item.name)) ?? [],
)

const everyone = computed(() => [...campaign.characters, ...campaign.vehicles])
const offered = computed(() =>
  everyone.value.filter(
    ({ id, party, kind }) => party || kind === 'vehicle' || [...atFirst, ...gate.value.travellers].includes(id),
  ),
)
const others = computed(() => everyone.value.filter((entry) => !offered.value.includes(entry)))

/** The checkpoint itself gave these permits, where papers are gear that a traveller carries. */
const granted = computed(() => Object.entries(gate.value.permits ?? {}).filter(([, tags]) => tags.length > 0))
const withdraw = (id: string) => set({ permits: Object.fromEntries(granted.value.filter(([who]) => who !== id)) })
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
    <CheckField
      :model-value="!gate.ignoresPermits"
      label="Permits count here. A permit is gear: add one to whoever has it."
      @update:model-value="set({ ignoresPermits: !$event })"
    />
    <div v-if="granted.length > 0" class="row wrap">
      <span v-for="[id, tags] in granted" :key="id" class="row breaks wash-accent item">
        {{ campaign.entry(id)?.name }} may bring {{ listed(tags) }}
        <RemoveButton :label="`Withdraw the permit of ${campaign.entry(id)?.name}`" @click="withdraw(id)" />
      </span>
    </div>
  </fieldset>
  <fieldset v-if="!fixed" class="stack gap-6">
    <legend>Who travels</legend>
    <div class="fields three">
      <label v-for="{ id, name, parentId } in offered" :key="id" class="row gap-4 breaks">
        <input
          type="checkbox"
          :checked="gate.travellers.includes(id)"
          @change="set({ travellers: toggled(gate.travellers, id) })"
        />
        <span
          >{{ name }} <span v-if="parentId" class="hint">carried: {{ campaign.entry(parentId)?.name }}</span></span
        >
      </label>
    </div>
    <div>
      <AddSelect
        label="Add someone from outside the party"
        :things="others"
        @pick="set({ travellers: [...gate.travellers, $event.id] })"
      />
    </div>
  </fieldset>
</template>

<style scoped>
.item {
  gap: 0;
  padding-left: 10px;
  border-radius: 12px;
}
</style>
