<script setup lang="ts">
import type { HolderForm } from '@main/contract'
import { newEffect, shopDefaults } from '@shared/blanks'
import type { Trait } from '@shared/model'
import { nextTick, useTemplateRef, watch } from 'vue'
import { act } from '../actions'
import { call } from '../api'
import CheckField from '../components/CheckField.vue'
import NumberInput from '../components/NumberInput.vue'
import RemoveButton from '../components/RemoveButton.vue'
import SelectField from '../components/SelectField.vue'
import TextField from '../components/TextField.vue'
import { useEditInPlace } from '../components/use-edit-in-place'
import { addModifier } from '../editors/feature'
import HolderFields from '../editors/HolderFields.vue'
import { useCampaign } from '../stores/campaign'
import { useInspector } from '../stores/inspector'
import { useQuery } from '../use-query'
import AttachmentList from './AttachmentList.vue'
import ChangedFigures from './ChangedFigures.vue'
import EffectList from './EffectList.vue'
import InspectorHeading from './InspectorHeading.vue'
import InspectorSection from './InspectorSection.vue'

const { id } = defineProps<{ id: string }>()
const emit = defineEmits<{ ready: [] }>()

const ORDERS = [
  [undefined, 'Heavy things first'],
  ['kind', 'By kind'],
  ['name', 'By name'],
  ['weight', 'By weight'],
] as const

const campaign = useCampaign()
const inspector = useInspector()
const root = useTemplateRef('root')
const { data: shown, error } = useQuery('inspectHolder', () => ({ id }))
const { fields: holder, refusal } = useEditInPlace<HolderForm>(
  root,
  () => shown.value?.form,
  ({ fields }, was) => call('editHolder', { id, fields, was: was.fields }),
)

const effects = () => (campaign.game ? [newEffect(campaign.game, 'trait')] : [])

async function writeTrait(traits: Trait[]) {
  traits.push({ name: 'New trait', ranks: 1, effects: effects() })
  await nextTick()
  ;[...(root.value?.querySelectorAll<HTMLInputElement>('[name="traits.name"]') ?? [])].at(-1)?.select()
}

const keepInCatalogue = ({ name, effects, description }: Trait) =>
  act('createEntry', { name, effects, description, category: 'Traits', attachesTo: 'character' })

watch(error, () => (inspector.subject = undefined))
watch(root, () => emit('ready'), { once: true })
</script>

<template>
  <div v-if="shown && holder" ref="root" class="stack">
    <InspectorHeading
      :id
      v-model="holder.fields.name"
      :of="holder.kind === 'character' || holder.kind === 'vehicle' ? holder.kind : 'item'"
      :icon="shown.icon"
      :picture="holder.fields.picture"
      :refusal
    >
      {{ campaign.views.get(id)?.subtitle }}
    </InspectorHeading>
    <TextField
      v-model="holder.fields.description"
      label="Description, which players may read"
      name="description"
      :rows="1"
      optional
    />
    <HolderFields :model-value="holder" />
    <ChangedFigures :figures="shown.figures" />
    <InspectorSection
      v-if="holder.kind === 'character'"
      title="Traits"
      add="Give one…"
      @add="addModifier('character', id)"
    >
      <div
        v-for="(trait, at) in holder.fields.traits"
        :key="at"
        class="stack gap-4 well"
        role="group"
        :aria-label="trait.name"
      >
        <div class="row gap-4 named">
          <input v-model="trait.name" class="grow" name="traits.name" aria-label="Trait" :title="trait.description" />
          <label class="quiet">ranks <NumberInput v-model="trait.ranks" name="ranks" /></label>
          <RemoveButton :label="`Remove ${trait.name}`" @click="holder.fields.traits.splice(at, 1)" />
        </div>
        <EffectList :model-value="trait.effects" source="trait" />
        <p class="row wrap">
          <button class="link" @click="trait.effects.push(...effects())">Add an effect</button>
          <button class="link" @click="keepInCatalogue(trait)">Keep in the catalogue</button>
          <button v-if="trait.gmOnly || trait.face" class="link" @click="trait.gmOnly = trait.face = undefined">
            Reveal it
          </button>
          <button v-else class="link" @click="trait.gmOnly = true">Hide it</button>
        </p>
      </div>
      <button class="link" @click="writeTrait(holder.fields.traits)">Write one</button>
    </InspectorSection>
    <InspectorSection
      v-if="holder.kind === 'vehicle'"
      title="Attachments"
      add="Fit one…"
      @add="addModifier('vehicle', id)"
    >
      <AttachmentList :host-id="id" :parts="shown.parts" />
    </InspectorSection>
    <div class="field-row">
      <SelectField v-model="holder.fields.sort" label="Order of its gear" :options="ORDERS" />
      <CheckField
        :model-value="holder.fields.list === true"
        label="As a plain list"
        @update:model-value="holder.fields.list = $event || undefined"
      />
    </div>
    <InspectorSection title="For the GM">
      <div class="fields two">
        <CheckField
          v-if="holder.kind === 'stash'"
          :model-value="holder.fields.shop !== undefined"
          label="It is a shop"
          @update:model-value="holder.fields.shop = $event ? shopDefaults() : undefined"
        />
        <CheckField v-model="holder.fields.gmOnly" label="GM only" />
      </div>
      <TextField v-model="holder.fields.notes" label="GM’s notes" name="notes" :rows="1" optional />
    </InspectorSection>
  </div>
</template>

<style scoped>
.named label input {
  width: 34px;
  color: var(--text);
}

.named > input {
  font-weight: 600;
}
</style>
