<script setup lang="ts">
import { containerDefaults, newEffect } from '@shared/blanks'
import { CONDITIONS } from '@shared/conditions'
import type { ItemFields } from '@shared/model'
import { formatMoney } from '@shared/words'
import { computed, nextTick, ref, useTemplateRef, watch } from 'vue'
import { act, runAction } from '../actions'
import { call } from '../api'
import { actionsFor } from '../board/tile-actions'
import { reload } from '../board/tile-dialogs'
import { useCopiesOffer } from '../catalogue/copies-offer'
import CheckField from '../components/CheckField.vue'
import NumberField from '../components/NumberField.vue'
import { optionsOf } from '../components/options'
import SelectField from '../components/SelectField.vue'
import TextField from '../components/TextField.vue'
import { useEditInPlace } from '../components/use-edit-in-place'
import { addModifier } from '../editors/feature'
import PanelFields from '../editors/PanelFields.vue'
import TagsField from '../editors/TagsField.vue'
import { useCampaign } from '../stores/campaign'
import { useInspector } from '../stores/inspector'
import { useMenu } from '../stores/menu'
import { useSelection } from '../stores/selection'
import { useQuery } from '../use-query'
import AttachmentList from './AttachmentList.vue'
import ChangedFigures from './ChangedFigures.vue'
import ChargesFields from './ChargesFields.vue'
import ContainerFields from './ContainerFields.vue'
import EffectList from './EffectList.vue'
import InspectorHeading from './InspectorHeading.vue'
import InspectorSection from './InspectorSection.vue'
import ItemFigures from './ItemFigures.vue'
import ItemStory from './ItemStory.vue'
import SensorFields from './SensorFields.vue'
import StatisticsFields from './StatisticsFields.vue'

const { id, isEntry } = defineProps<{ id: string; isEntry: boolean }>()
const emit = defineEmits<{ ready: [] }>()

const ROLES = [
  [undefined, 'Gear'],
  ['item', 'An attachment for gear'],
  ['vehicle', 'An attachment for a vehicle'],
  ['character', 'A trait'],
] as const

const CONDITION_OPTIONS = [
  [undefined, 'Sound'] as const,
  ...Object.entries(CONDITIONS).map(([key, { name }]) => [key as ItemFields['condition'], name] as const),
]
const FORGERIES = [undefined, 1, 2, 3, 4, 5].map(
  (rating) => [rating, rating ? `Forged, rating ${rating}` : 'Real'] as const,
)
const SUITS = [
  [undefined, 'Any gear'],
  ['weapon', 'A weapon'],
  ['armor', 'Armour'],
] as const

const campaign = useCampaign()
const inspector = useInspector()
const copies = useCopiesOffer()
const menu = useMenu()
const root = useTemplateRef('root')
const { data: shown, error } = useQuery('inspectItem', () => ({ id, isEntry }))
const { fields: item, refusal } = useEditInPlace<ItemFields>(
  root,
  () => shown.value?.fields,
  async (fields, was) =>
    isEntry
      ? copies.make(await call('editEntry', { id, item: fields, was }))
      : call('editItem', { id, item: fields, was }),
)

const selection = useSelection()
const otherActions = computed(() => {
  const tile = selection.tiles.get(id)
  return actionsFor(tile ? [tile] : []).filter(({ place }) => place === 'details')
})
const wantsSensors = ref(false)
const isTrait = computed(() => item.value?.attachesTo === 'character')
const source = computed(() => (isTrait.value ? 'trait' : item.value?.attachesTo === 'vehicle' ? 'vehicle' : 'item'))
const hasSensors = computed(() =>
  campaign.game?.sensors
    ? wantsSensors.value || shown.value?.sensed
    : campaign.game?.measure === 'weight' && item.value?.tags.includes('weapon'),
)

async function focusLast(name: string) {
  await nextTick()
  ;[...(root.value?.querySelectorAll<HTMLInputElement>(`[name="${name}"]`) ?? [])].at(-1)?.select()
}

function addStat(to: ItemFields) {
  to.stats.push({ label: '', value: '' })
  void focusLast('stats.label')
}

function offerMore(event: Event, to: ItemFields) {
  const face = () => ((to.face = { name: 'Unmarked parcel' }), focusLast('face.name'))
  const entries = [
    !to.charges && { label: 'Charges: shots, doses or a battery', run: () => (to.charges = { left: 10, max: 10 }) },
    !to.container && { label: 'Room inside: it is a container', run: () => (to.container = containerDefaults()) },
    !to.container && {
      label: 'A hiding place inside',
      run: () => (to.container = { ...containerDefaults(), concealment: 3 }),
    },
    !to.panel &&
      to.attachesTo === 'vehicle' && {
        label: 'A smuggling panel that it builds',
        run: () => (to.panel = { capacity: 10, difficulty: 4 }),
      },
    !hasSensors.value &&
      campaign.game?.sensors && { label: 'Something for sensors to pick up', run: () => (wantsSensors.value = true) },
    !to.permit && { label: 'Papers: it is a permit', run: () => (to.permit = { tags: ['weapon'] }) },
    !to.face && { label: 'A false face, for the players', run: face },
  ]
  menu.open(
    event,
    entries.filter((entry) => typeof entry === 'object'),
  )
}

watch(error, () => (inspector.subject = undefined))
watch(root, () => emit('ready'), { once: true })
</script>

<template>
  <div v-if="shown && item" ref="root" class="stack">
    <InspectorHeading
      :id
      v-model="item.name"
      of="item"
      :is-entry
      :icon="shown.icon"
      :picture="shown.fields.picture"
      :refusal
    >
      {{
        isEntry
          ? 'In the catalogue'
          : `${shown.fields.state === 'carried' ? 'With' : shown.fields.state === 'worn' ? 'Worn by' : 'Implanted in'} ${shown.where}`
      }}
    </InspectorHeading>
    <ItemFigures v-if="!isTrait" :model-value="item" :is-entry />
    <div v-if="!isEntry && !item.container?.fixed" class="field-row">
      <SelectField v-model="item.condition" label="Condition" :options="CONDITION_OPTIONS" />
      <button v-if="shown.fields.condition" class="button" @click="act('repair', { id })">
        Repair{{ shown.repairCost === undefined ? '' : `, ${formatMoney(shown.repairCost)} ${campaign.coin}` }}
      </button>
    </div>
    <ChangedFigures :figures="shown.figures" />
    <TextField
      v-model="item.description"
      label="Description, which players may read"
      name="description"
      :rows="1"
      optional
    />
    <InspectorSection v-if="item.face" title="Its false face">
      <TextField v-model="item.face.name" label="Players take it for" name="face.name" />
      <TextField v-model="item.face.description" label="And read" name="face.description" :rows="1" optional />
      <NumberField v-model="item.face.price" label="And think it worth" name="face.price" :decimals="2" />
      <button class="button" @click="item.face = undefined">Reveal what it really is</button>
    </InspectorSection>
    <InspectorSection v-if="!isTrait" title="Statistics" add="Add one" @add="addStat(item)">
      <StatisticsFields :model-value="item.stats" :changed="shown.statistics" :is-entry />
    </InspectorSection>
    <InspectorSection v-if="item.charges" title="Charges" remove="Remove" @remove="item.charges = undefined">
      <ChargesFields :model-value="item.charges" :is-weapon="item.tags.includes('weapon')" />
      <button
        v-if="!isEntry && item.charges.left < item.charges.max"
        class="button"
        @click="runAction(() => reload(id))"
      >
        Reload
      </button>
    </InspectorSection>
    <InspectorSection
      v-if="shown.parts.length > 0 || !(isEntry || item.attachesTo || item.container?.fixed)"
      title="Attachments"
      :add="isEntry ? undefined : 'Fit one…'"
      @add="addModifier('item', id, shown.holderId)"
    >
      <AttachmentList :host-id="isEntry ? undefined : id" :parts="shown.parts" />
    </InspectorSection>
    <InspectorSection
      title="Effects"
      add="Add one"
      @add="campaign.game && item.effects.push(newEffect(campaign.game, source))"
    >
      <EffectList :model-value="item.effects" :source />
    </InspectorSection>
    <InspectorSection
      v-if="item.panel"
      title="The panel that it builds"
      remove="Remove"
      @remove="item.panel = undefined"
    >
      <PanelFields :model-value="item.panel" />
    </InspectorSection>
    <InspectorSection
      v-if="item.container"
      title="Inside it"
      :remove="item.container.fixed ? undefined : 'Not a container'"
      @remove="item.container = undefined"
    >
      <ContainerFields :model-value="item.container" :on-character="shown.onCharacter" />
    </InspectorSection>
    <InspectorSection v-if="item.permit" title="As papers" remove="Remove" @remove="item.permit = undefined">
      <TagsField v-model="item.permit.tags" label="A permit for" />
      <SelectField
        v-model="item.permit.forged"
        label="These papers are"
        :options="FORGERIES"
        :hint="item.permit.forged ? 'A forgery makes nothing legal. Its rating helps a talk with papers.' : undefined"
      />
    </InspectorSection>
    <InspectorSection v-if="hasSensors" :title="campaign.game?.sensors ? 'What sensors pick up' : 'Its size'">
      <SensorFields :model-value="item" :all="wantsSensors" :on-character="shown.onCharacter" />
    </InspectorSection>
    <InspectorSection title="For the GM">
      <template v-if="!isTrait">
        <TagsField v-model="item.tags" />
        <div class="fields two">
          <CheckField v-if="campaign.game?.measure === 'encumbrance'" v-model="item.armor" label="Worn as armour" />
          <CheckField v-model="item.consumable" label="Gets used up" />
          <CheckField v-model="item.unconcealable" label="Cannot be hidden" />
          <template v-if="!isEntry">
            <CheckField v-if="shown.fields.pinned" v-model="item.pinned" label="Planner leaves it be" />
            <CheckField v-model="item.gmOnly" label="GM only" />
          </template>
        </div>
      </template>
      <div class="fields two">
        <TextField v-if="isEntry" v-model="item.category" label="Category" name="category" optional />
        <SelectField v-else v-model="item.owner" label="Owner" :options="optionsOf(campaign.characters, 'Nobody')" />
        <SelectField v-model="item.attachesTo" label="It is" :options="isEntry ? ROLES : ROLES.slice(0, -1)" />
        <SelectField v-if="item.attachesTo === 'item'" v-model="item.suits" label="Made for" :options="SUITS" />
      </div>
      <TextField v-model="item.notes" label="GM’s notes" name="notes" :rows="1" optional />
    </InspectorSection>
    <p v-if="otherActions.length > 0" class="row wrap" role="group" aria-label="Other actions">
      <button v-for="{ label, keys, run } in otherActions" :key="label" class="link" :title="keys" @click="run">
        {{ label }}
      </button>
    </p>
    <button v-if="!isTrait" class="button" aria-haspopup="menu" @click="offerMore($event, item)">Give it more…</button>
    <InspectorSection v-if="!isEntry" title="Its story"><ItemStory :id /></InspectorSection>
  </div>
</template>
