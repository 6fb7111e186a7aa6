<script setup lang="ts">
import { counted, formatNumber, listed, percent } from '@shared/words'
import { computed, reactive, ref, shallowRef, watch } from 'vue'
import IconRoll from '~icons/lucide/dices'
import IconLess from '~icons/lucide/minus'
import IconMore from '~icons/lucide/plus'
import { runAction } from '../actions'
import { call, type Output } from '../api'
import AppDialog from '../components/AppDialog.vue'
import NumberField from '../components/NumberField.vue'
import { useCampaign } from '../stores/campaign'
import { useQuery } from '../use-query'

type Split = Record<string, number>

const { characterId, checkpointId } = defineProps<{ characterId: string; checkpointId?: string }>()

const campaign = useCampaign()
const test = reactive<{ hits?: number; modifier?: number; cap?: number }>({ cap: 4 })
const dice = ref<number>()
const faces = ref<string[]>()
/** The points that the GM has placed, by the id of a hiding place or an item. */
const placed = ref<Split>({})
const preview = shallowRef<Output<'previewArrangement'>>()

const totalOf = (split: Split) => Object.values(split).reduce((sum, points) => sum + points, 0)
const left = computed(() => (preview.value?.points ?? 0) - totalOf(placed.value))

/** Spends the points that the GM has not placed where the best split has them, so that no part of the roll is lost. */
function withTheRest({ points, best }: { points: number; best: Split }): Split {
  const split = { ...placed.value }
  for (const [id, wanted] of Object.entries(best)) {
    const more = Math.min(wanted - (split[id] ?? 0), points - totalOf(split))
    if (more > 0) split[id] = (split[id] ?? 0) + more
  }
  return split
}

const split = computed(() => (preview.value ? withTheRest(preview.value) : {}))
const input = computed(() => ({ characterId, ...test, hits: test.hits ?? 0, split: split.value }))
const { data, error } = useQuery('previewArrangement', () => ({ ...input.value, checkpointId }))
watch(data, (answer) => {
  preview.value = answer ?? preview.value
  dice.value ??= answer?.stealthDice
})

const give = (id: string, points: number) =>
  (placed.value = { ...placed.value, [id]: (placed.value[id] ?? 0) + points })

/** The best split is fetched afresh, as Enter may come before the preview of the typed Hits does. */
async function arrange() {
  const fresh = await call('previewArrangement', { ...input.value, checkpointId })
  await call('arrangeConcealment', { ...input.value, split: withTheRest(fresh) })
}

async function roll() {
  const rolled = await call('rollStealth', { dice: dice.value ?? 0 })
  test.hits = rolled.value
  faces.value = rolled.faces
}

function tuck(event: Event) {
  const select = event.target as HTMLSelectElement
  give(select.value, 1)
  select.value = ''
}
</script>

<template>
  <AppDialog
    :title="`Arrange the gear of ${campaign.entry(characterId)?.name}`"
    submit-label="Arrange"
    :submit="arrange"
    :submit-disabled="test.hits === undefined || left < 0"
    :width="640"
  >
    <div class="fields test">
      <NumberField
        v-model="test.hits"
        label="Hits on Stealth"
        name="hits"
        :min="-100"
        :hint="faces && `Rolled ${faces.join(' ')}`"
        @input="faces = undefined"
      />
      <NumberField v-model="dice" label="Stealth dice" name="dice" />
      <button type="button" class="button roll" @click="runAction(roll)"><IconRoll />Roll</button>
      <NumberField v-model="test.modifier" label="GM’s modifier" name="modifier" :min="-100" placeholder="+0" />
      <NumberField v-model="test.cap" label="Cap on points" name="cap" :max="4" />
    </div>
    <p v-if="error" class="danger" role="alert">{{ error }}</p>
    <template v-if="preview">
      <div class="row">
        <strong class="grow" :class="{ danger: left < 0 }" role="status">
          <template v-if="test.hits === undefined">Roll, or type the Hits that the real dice showed.</template>
          <template v-else
            >{{ counted(preview.points, 'point') }}{{ left < 0 ? `: ${-left} too many spent` : '' }}</template
          >
        </strong>
        <span v-if="left > 0" class="hint">They go where they help most, unless you place them.</span>
        <button type="button" class="button" :disabled="preview.points === 0" @click="placed = preview.best">
          Best split
        </button>
      </div>
      <table>
        <thead>
          <tr>
            <th scope="col">Hiding place</th>
            <th scope="col" class="number">Bulk</th>
            <th scope="col" class="number">Rating</th>
            <th scope="col">Points</th>
            <th scope="col" class="verdict">Then</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="{ id, name, holds, bulk, rating, verdict } in preview.places" :key="id">
            <th scope="row" class="breaks place">
              <div>{{ name }}</div>
              <div class="hint">{{ listed(holds) }}</div>
            </th>
            <td class="number">{{ formatNumber(bulk) }}</td>
            <td class="number">{{ formatNumber(rating) }}</td>
            <td>
              <span class="row">
                <button
                  type="button"
                  class="button plain"
                  :aria-label="`Take a point from ${name}`"
                  :disabled="!placed[id]"
                  data-repeats
                  @click="give(id, -1)"
                >
                  <IconLess />
                </button>
                <strong class="number" :class="{ quiet: split[id] !== placed[id] || !split[id] }">{{
                  split[id] ?? 0
                }}</strong>
                <button
                  type="button"
                  class="button plain"
                  :aria-label="`Give a point to ${name}`"
                  data-repeats
                  :disabled="left <= 0"
                  @click="give(id, 1)"
                >
                  <IconMore />
                </button>
              </span>
            </td>
            <td :class="verdict.tone">
              {{ verdict.text }}<template v-if="verdict.meaning">: {{ verdict.meaning }}</template>
            </td>
          </tr>
        </tbody>
      </table>
      <select
        v-if="preview.tuckable.length > 0"
        aria-label="Give a single item a place of its own"
        :disabled="left <= 0"
        @change="tuck"
      >
        <option value="">Give a single item a place of its own…</option>
        <option v-for="item in preview.tuckable" :key="item.id" :value="item.id">
          {{ item.name }} (Bulk {{ formatNumber(item.bulk) }})
        </option>
      </select>
      <p v-if="preview.outcome">
        At this checkpoint: <strong>{{ percent(preview.outcome.clean) }}</strong> clean,
        <strong>{{ percent(preview.outcome.stopped) }}</strong> stopped,
        <strong>{{ percent(preview.outcome.caught) }}</strong> caught.
      </p>
      <p class="hint">
        These points replace any from before. They lapse when anything enters or leaves one of these places.
      </p>
    </template>
  </AppDialog>
</template>

<style scoped>
.test {
  --columns: 5;
}

.roll {
  justify-self: start;
  margin-top: 19px;
}

.place {
  width: 40%;
}

.verdict {
  width: 28%;
}
</style>
