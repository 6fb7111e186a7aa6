<script setup lang="ts">
import type { RunView } from '@main/contract'
import type { Stage, RollModifiers } from '@shared/model'
import { computed, reactive, ref, watch } from 'vue'
import { call } from '../../api'
import AppDialog from '../../components/AppDialog.vue'
import CheckField from '../../components/CheckField.vue'
import NumberField from '../../components/NumberField.vue'
import { optionsOf } from '../../components/options'
import SelectField from '../../components/SelectField.vue'
import TextField from '../../components/TextField.vue'
import { ignoreChanges, useQuery } from '../../use-query'
import StageFields from '../StageFields.vue'

const props = defineProps<{ run: RunView; stage?: number; travellerId?: string }>()

const LABELS = {
  boost: 'Boost dice',
  setback: 'Setback dice',
  upgrade: 'Upgrades',
  upgradeAgainst: 'Difficulty upgrades',
  hits: 'Hits, + or −',
  percent: 'Chance, + or − %',
  chance: 'Or a flat chance, %',
} satisfies Partial<Record<keyof RollModifiers, string>>

type Figure = keyof typeof LABELS

const at = ref(props.stage)
const who = ref(props.travellerId)
const reason = ref('')
const skip = ref(false)
const typed = reactive<Partial<Record<Figure, number>>>({})

const stages = computed(() => [
  ...props.run.gates.map(({ title }, index) => [index, `${index + 1}. ${title}`] as const),
  [undefined, 'Every stage but a talk'] as const,
])
const reached = computed(() =>
  props.run.gates.filter(({ stage }, index) => (at.value ?? (stage.kind === 'talk' ? -1 : index)) === index),
)
const offered = computed(() =>
  (Object.keys(LABELS) as Figure[]).filter((figure) =>
    reached.value.some(({ modifiers }) => modifiers.includes(figure)),
  ),
)

const { data: theirs } = useQuery(
  'runCell',
  () =>
    who.value && at.value !== undefined ? { id: props.run.id, travellerId: who.value, stage: at.value } : undefined,
  ignoreChanges,
)
const present = computed(() => theirs.value?.figures ?? props.run.gates[at.value ?? -1]?.stage)
const edited = ref<Stage>()
watch(present, (stage) => (edited.value = stage && { ...stage }), { immediate: true })

const save = () =>
  call('changeRun', {
    id: props.run.id,
    stage: at.value,
    travellerId: who.value,
    reason: reason.value,
    modifiers: {
      ...Object.fromEntries(offered.value.map((figure) => [figure, typed[figure]])),
      skip: skip.value || undefined,
    },
    figures: JSON.stringify(edited.value) === JSON.stringify(present.value) ? undefined : edited.value,
  })
</script>

<template>
  <AppDialog title="Change this run" submit-label="Change it" :submit="save" :width="580">
    <TextField v-model="reason" label="What happened" name="reason" placeholder="A distraction, a hacked scanner…" />
    <div class="fields two">
      <SelectField v-model="at" label="At" :options="stages" />
      <SelectField
        v-model="who"
        label="For"
        :options="
          optionsOf(
            run.lanes.filter(({ isWaiting }) => isWaiting),
            'Everyone',
          )
        "
      />
    </div>
    <fieldset v-if="offered.length > 0 && !skip">
      <legend>{{ present?.kind === 'talk' ? 'On the traveller’s roll' : 'On the guard’s roll' }}</legend>
      <div class="fields">
        <NumberField
          v-for="figure in offered"
          :key="figure"
          v-model="typed[figure]"
          :label="LABELS[figure]"
          :name="`modifiers.${figure}`"
          :min="figure === 'chance' || figure.startsWith('upgrade') ? 0 : -200"
          :decimals="figure === 'chance' ? 2 : 0"
        />
      </div>
    </fieldset>
    <CheckField v-model="skip" label="Skip it altogether" />
    <details v-if="edited && !skip">
      <summary>The stage’s own figures</summary>
      <div class="stack figures">
        <StageFields :key="at" v-model="edited" :traveller-ids="run.lanes.map(({ id }) => id)" />
      </div>
    </details>
    <p class="hint">Rolls already made stand, and the prepared checkpoint stays as it is.</p>
  </AppDialog>
</template>

<style scoped>
.figures {
  padding-top: 8px;
}
</style>
