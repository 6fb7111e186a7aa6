<script setup lang="ts">
import type { Stage } from '@shared/model'
import { APPROACH_NAMES, hitWords, QUALITIES, SENSOR_NAMES, STAGE_NAMES } from '@shared/stages'
import { computed } from 'vue'
import NumberField from '../components/NumberField.vue'
import { optionsOf } from '../components/options'
import SelectField from '../components/SelectField.vue'
import TextField from '../components/TextField.vue'
import { useCampaign } from '../stores/campaign'
import { useQuery } from '../use-query'

/** Edits a stage's figures in place. Given `blanks`, the stage's kind can be changed too. */
const { blanks, travellerIds } = defineProps<{
  blanks?: Stage[]
  travellerIds: readonly string[]
}>()
const stage = defineModel<Stage>({ required: true })

const WHEN = [
  ['always', 'Everyone'],
  ['flagged', 'Only those stopped earlier'],
] as const
const QUALITY_HINTS = {
  poor: 'Poor: a club',
  average: 'Average: a school',
  good: 'Good: a corporation',
  excellent: 'Excellent: the military',
}
const APPROACHES = (['papers', 'lie', 'bribe'] as const).map(
  (approach) => [approach, APPROACH_NAMES[approach]] as const,
)

const campaign = useCampaign()
const atFirst = stage.value
const { data: form } = useQuery('stageForm', () => ({
  kind: stage.value.kind,
  isFlat: 'chance' in stage.value && stage.value.chance !== undefined,
}))

const kinds = [...new Set([...(blanks ?? []), atFirst].map(({ kind }) => kind))].map(
  (kind) => [kind, STAGE_NAMES[kind]] as const,
)
const kind = computed({
  get: () => stage.value.kind,
  set(wanted) {
    const { name, when, guard } = stage.value
    const model = [atFirst, ...(blanks ?? [])].find((one) => one.kind === wanted)
    if (model)
      stage.value = {
        ...model,
        name,
        when: wanted === 'talk' ? model.when : when,
        guard: wanted === 'detector' ? undefined : guard,
      }
  },
})
const sensors = computed(() =>
  (['weapon', 'chemical', 'cyberware'] as const)
    .filter((sensor) => sensor !== 'chemical' || kind.value === 'detector')
    .map((sensor) => [sensor, SENSOR_NAMES[sensor]] as const),
)
const isTalk = computed(() => kind.value === 'talk')
const unlessGuard = computed(() =>
  stage.value.guard === undefined ? undefined : 'Unless the guard has a figure of their own',
)
const offers = (figure: string) => form.value?.figures.some((offered) => offered === figure)
const guards = (figure: string) => (isTalk.value ? `Guard’s ${figure}` : figure)

const talkers = computed(() => {
  const ids = stage.value.kind === 'talk' && stage.value.speaker ? [stage.value.speaker] : travellerIds
  return campaign.characters.filter(({ id }) => ids.includes(id))
})
const ranksOf = (id: string) =>
  stage.value.kind === 'talk' ? new Map(Object.entries(stage.value.ranks ?? {})).get(id) : 0
function setRanks(id: string, ranks = 0) {
  if (stage.value.kind === 'talk') stage.value.ranks = { ...stage.value.ranks, [id]: ranks }
}
</script>

<template>
  <div class="fields">
    <SelectField v-if="blanks" v-model="kind" class="double" label="Kind" :options="kinds" />
    <SelectField v-model="stage.when" class="double" label="Who faces it" :options="WHEN" />
    <p v-if="blanks" class="full hint">{{ form?.effect }}</p>
    <TextField v-model="stage.name" class="double" label="Name" name="name" :placeholder="STAGE_NAMES[kind]" optional />
    <template v-if="stage.kind === 'talk'">
      <SelectField
        v-model="stage.approach"
        :class="{ double: stage.approach !== 'bribe' }"
        label="With"
        :options="APPROACHES"
      />
      <NumberField
        v-if="stage.approach === 'bribe'"
        v-model="stage.price"
        label="Its price"
        name="price"
        :decimals="2"
      />
      <SelectField
        v-model="stage.speaker"
        class="double"
        label="Who talks"
        :options="optionsOf(campaign.characters, 'The traveller')"
      />
    </template>
    <SelectField
      v-if="form?.takesGuard"
      v-model="stage.guard"
      class="double"
      label="Guard"
      :options="optionsOf(campaign.characters, 'The figures below')"
    />
  </div>
  <div v-if="stage.kind === 'detector' || stage.kind === 'scanner'" class="fields">
    <SelectField v-model="stage.sensor" label="Senses" :options="sensors" />
    <SelectField
      v-model="stage.quality"
      class="double"
      label="Quality"
      :options="QUALITIES.map((quality) => [quality, QUALITY_HINTS[quality]] as const)"
    />
    <NumberField v-model="stage.modifier" label="Modifier in %" name="modifier" :min="-200" />
    <NumberField
      v-if="stage.kind === 'scanner'"
      v-model="stage.operator"
      class="double"
      label="Operator’s INT + Notice"
      name="operator"
      :hint="unlessGuard ?? '0 if unmanned'"
    />
  </div>
  <div v-else-if="form?.figures.length" class="fields">
    <NumberField
      v-if="offers('chance')"
      v-model="stage.chance"
      class="full"
      :label="isTalk ? 'Flat chance that it works, in %' : 'Flat chance in %'"
      name="chance"
      :placeholder="form.hasDice ? 'None: roll the dice below' : 'None: go by the guard’s Perception'"
      :decimals="2"
    />
    <template v-if="stage.guard === undefined">
      <NumberField v-if="offers('cunning')" v-model="stage.cunning" :label="guards('Cunning')" name="cunning" />
      <NumberField
        v-if="offers('perception')"
        v-model="stage.perception"
        :label="guards('Perception')"
        name="perception"
      />
    </template>
    <NumberField
      v-if="offers('boost')"
      v-model="stage.boost"
      :label="isTalk ? 'Talker’s boost dice' : 'Boost dice'"
      name="boost"
    />
    <NumberField
      v-if="offers('setback')"
      v-model="stage.setback"
      :label="isTalk ? 'Talker’s setback' : 'Setback dice'"
      name="setback"
    />
    <NumberField
      v-if="offers('dice')"
      v-model="stage.dice"
      class="double"
      :label="guards('Perception dice')"
      name="dice"
      :hint="unlessGuard ?? (campaign.game && hitWords(campaign.game))"
    />
    <NumberField
      v-if="offers('modifier')"
      v-model="stage.modifier"
      class="double"
      :label="isTalk ? 'Talker’s extra Hits' : 'Extra Hits'"
      name="modifier"
      :min="-50"
    />
  </div>
  <fieldset v-if="isTalk && talkers.length > 0">
    <legend>
      {{ offers('dice') ? 'Extra dice, besides their dice for talking' : 'Ranks in the skill that it calls for' }}
    </legend>
    <div class="fields breaks ranks">
      <NumberField
        v-for="{ id, name } in talkers"
        :key="id"
        :model-value="ranksOf(id) || undefined"
        :label="name"
        placeholder="0"
        @update:model-value="setRanks(id, $event)"
      />
    </div>
  </fieldset>
</template>

<style scoped>
.ranks {
  align-items: end;
}
</style>
