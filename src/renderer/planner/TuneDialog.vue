<script setup lang="ts">
import type { Trouble, TuningRow } from '@main/contract'
import { isCertain } from '@shared/chance'
import { percent } from '@shared/words'
import { computed, ref, shallowRef, watch } from 'vue'
import { call } from '../api'
import AppDialog from '../components/AppDialog.vue'
import NumberField from '../components/NumberField.vue'
import SelectField from '../components/SelectField.vue'
import { useQuery, useTask } from '../use-query'
import SearchProgress from './SearchProgress.vue'

const { checkpointId } = defineProps<{ checkpointId: string }>()

const TROUBLES = [
  ['caught', 'Anyone is caught'],
  ['stopped', 'Anyone is stopped or caught'],
] as const
const PACKINGS = { asPacked: 'as they are packed', bestPacked: 'packed at their best' } as const

const wanted = ref<number | undefined>(50)
const trouble = ref<Trouble>('caught')
const search = useTask('planTunings', () => ({ checkpointId, trouble: trouble.value }))
const rows = computed(() => (search.progress.value ? [] : (search.data.value?.rows ?? [])))

/** The rows come mildest first, so the mildest setting wins a tie. */
function nearest(packing: keyof typeof PACKINGS): TuningRow | undefined {
  const miss = (row: TuningRow) => Math.abs(row[packing] * 100 - (wanted.value ?? 0))
  return rows.value.toSorted((one, other) => Math.round((miss(one) - miss(other)) * 1e6))[0]
}

const suggestions = computed(() =>
  (['asPacked', 'bestPacked'] as const).map((packing) => ({ packing, row: nearest(packing) })),
)
const chosen = shallowRef<TuningRow>()
watch(suggestions, (both) => {
  // Where the party is caught whatever the guards do, only the second suggestion says anything.
  const isHopeless = rows.value.every(({ asPacked }) => asPacked === rows.value[0]?.asPacked)
  chosen.value = both[isHopeless ? 1 : 0]?.row
})

const grid = computed(() => [...Map.groupBy(rows.value, ({ quality }) => quality)])
const hasMachines = computed(() => rows.value.some(({ quality }) => quality))
const wordsOf = ({ quality, guards }: TuningRow) =>
  [quality && `${quality} machines`, guards && `${guards.toLowerCase()} guards`].filter(Boolean).join(', ') ||
  'As it is'

const tuning = computed(() => ({ checkpointId, quality: chosen.value?.quality, level: chosen.value?.level }))
const { data: preview } = useQuery('previewTuning', () => chosen.value && tuning.value)
const apply = () => call('applyTuning', tuning.value)
</script>

<template>
  <AppDialog
    title="Tune the checkpoint"
    submit-label="Set the stages"
    :submit="apply"
    :submit-disabled="!chosen"
    :width="760"
  >
    <div class="fields">
      <NumberField v-model="wanted" label="Wanted chance in %" :max="100" :decimals="2" />
      <SelectField v-model="trouble" class="double" label="That" :options="TROUBLES" />
    </div>
    <SearchProgress :search doing="Trying each setting" />
    <template v-if="rows.length > 0">
      <div class="fields">
        <template v-for="{ packing, row } in suggestions" :key="packing">
          <button
            v-if="row"
            type="button"
            class="card double choice"
            :aria-pressed="row === chosen"
            @click="chosen = row"
          >
            <span class="hint">Nearest, {{ PACKINGS[packing] }}</span>
            <strong class="capital">{{ wordsOf(row) }}: {{ percent(row[packing]) }}</strong>
          </button>
        </template>
      </div>
      <p v-if="rows.every(({ asPacked }) => isCertain(asPacked))" class="warning">
        As they are packed, no setting lets them through. The hints beside the odds say why.
      </p>
      <table class="fixed">
        <caption class="hint">
          Each cell: as packed, and under it as best packed.
        </caption>
        <thead>
          <tr>
            <th v-if="hasMachines" scope="col">Machines</th>
            <th v-for="{ guards } in grid[0]?.[1]" :key="guards" scope="col" class="number">
              {{ guards ?? 'Chance' }}
            </th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="[quality, cells] in grid" :key="quality">
            <th v-if="hasMachines" scope="row" class="capital">{{ quality }}</th>
            <td v-for="row in cells" :key="row.guards">
              <button
                type="button"
                class="choice number"
                :title="wordsOf(row)"
                :aria-pressed="row === chosen"
                @click="chosen = row"
              >
                <span>{{ percent(row.asPacked) }}</span>
                <span class="quiet small">{{ percent(row.bestPacked) }}</span>
              </button>
            </td>
          </tr>
        </tbody>
      </table>
      <p v-if="preview" class="hint" role="status">
        <template v-for="({ title, figures }, index) in preview" :key="index">
          <strong>{{ title }}:</strong> {{ figures }}.{{ ' ' }}
        </template>
      </p>
    </template>
  </AppDialog>
</template>

<style scoped>
td {
  padding: 2px;
}

td .choice {
  width: 100%;
  padding: 2px 6px;
  border-radius: 6px;
}
</style>
