<script setup lang="ts">
import type { Stage } from '@shared/model'
import { QUALITIES, SENSOR_NAMES, STAGE_NAMES } from '@shared/stages'
import { computed, ref } from 'vue'
import AppDialog from '../components/AppDialog.vue'
import NumberField from '../components/NumberField.vue'
import { optionsOf } from '../components/options'
import SelectField from '../components/SelectField.vue'
import TextField from '../components/TextField.vue'
import { useCampaign } from '../stores/campaign'

const props = defineProps<{ stage?: Stage; blanks: Stage[]; save: (stage: Stage) => Promise<unknown> }>()

const EFFECTS: Record<Stage['kind'], string> = {
  look: 'Catches contraband in view, and flags anyone whose hiding places are noticed. It passes over vehicles.',
  patDown:
    'Catches contraband in view or stowed, and rolls for what is hidden. It passes over secure places and panels.',
  search: 'Catches all contraband, except that each secure place or panel gets a roll.',
  detector: 'An alarm flags the traveller. It names nothing, and legal things set it off too.',
  scanner: 'Catches any contraband that it recognises.',
}
const WHEN = [
  ['always', 'Everyone'],
  ['flagged', 'Only those flagged earlier'],
] as const
const QUALITY_HINTS = {
  poor: 'Poor: a club',
  average: 'Average: a school',
  good: 'Good: a corporation',
  excellent: 'Excellent: the military',
}

const campaign = useCampaign()
const draft = ref({ ...(props.stage ?? props.blanks[0]) } as Stage)

const kinds = [...new Set([...props.blanks, draft.value].map(({ kind }) => kind))].map(
  (kind) => [kind, STAGE_NAMES[kind]] as const,
)
const kind = computed({
  get: () => draft.value.kind,
  set(wanted) {
    const { name, when, guard } = draft.value
    const model = [props.stage, ...props.blanks].find((stage) => stage?.kind === wanted)
    if (model) draft.value = { ...model, name, when, guard: wanted === 'detector' ? undefined : guard }
  },
})
const sensors = computed(() =>
  (['weapon', 'chemical', 'cyberware'] as const)
    .filter((sensor) => sensor !== 'chemical' || kind.value === 'detector')
    .map((sensor) => [sensor, SENSOR_NAMES[sensor]] as const),
)
const guarded = computed(() => draft.value.guard !== undefined)
</script>

<template>
  <AppDialog
    :title="stage ? 'Edit stage' : 'New stage'"
    :submit="() => save(draft)"
    :submit-label="stage ? 'Save' : 'Add'"
    :width="560"
  >
    <div class="fields">
      <SelectField v-model="kind" class="double" label="Kind" :options="kinds" />
      <SelectField v-model="draft.when" class="double" label="Who faces it" :options="WHEN" />
      <p class="full hint">{{ EFFECTS[kind] }}</p>
      <TextField
        v-model="draft.name"
        class="double"
        label="Name"
        name="name"
        :placeholder="STAGE_NAMES[kind]"
        optional
      />
      <SelectField
        v-if="kind !== 'detector'"
        v-model="draft.guard"
        class="double"
        label="Guard"
        :options="optionsOf(campaign.characters, 'The figures below')"
      />
    </div>
    <div v-if="draft.kind === 'detector' || draft.kind === 'scanner'" class="fields">
      <SelectField v-model="draft.sensor" label="Senses" :options="sensors" />
      <SelectField
        v-model="draft.quality"
        class="double"
        label="Quality"
        :options="QUALITIES.map((quality) => [quality, QUALITY_HINTS[quality]] as const)"
      />
      <NumberField v-model="draft.modifier" label="Modifier in %" name="modifier" :min="-200" />
      <NumberField
        v-if="draft.kind === 'scanner'"
        v-model="draft.operator"
        class="double"
        label="Operator’s INT + Notice"
        name="operator"
        :hint="guarded ? 'Unless the guard has a figure of their own' : '0 if unmanned'"
      />
    </div>
    <div v-else-if="draft.kind === 'look' && campaign.game?.hiding === 'bulk'" class="fields">
      <NumberField
        v-model="draft.dice"
        class="double"
        label="Perception dice"
        name="dice"
        :hint="guarded ? 'Unless the guard has a figure of their own' : undefined"
      />
      <NumberField v-model="draft.modifier" class="double" label="Extra Hits" name="modifier" :min="-50" />
    </div>
    <div v-else class="fields">
      <NumberField
        v-model="draft.chance"
        class="full"
        label="Flat chance in %"
        name="chance"
        hint="Replaces each check, for a game without narrative dice"
        :decimals="2"
      />
      <template v-if="draft.chance === undefined">
        <template v-if="!guarded">
          <NumberField v-model="draft.cunning" label="Cunning" name="cunning" />
          <NumberField v-model="draft.perception" label="Perception" name="perception" />
        </template>
        <NumberField v-model="draft.boost" label="Boost dice" name="boost" />
        <NumberField v-model="draft.setback" label="Setback dice" name="setback" />
      </template>
    </div>
  </AppDialog>
</template>
