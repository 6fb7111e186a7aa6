<script setup lang="ts">
import type { Route, Stop } from '@shared/model'
import { computed, ref } from 'vue'
import IconEarlier from '~icons/lucide/arrow-up'
import { runAction } from '../actions'
import { call } from '../api'
import AppDialog from '../components/AppDialog.vue'
import RemoveButton from '../components/RemoveButton.vue'
import { openPicker } from '../components/shared-dialogs'
import TextField from '../components/TextField.vue'
import { useQuery } from '../use-query'
import AddSelect from './AddSelect.vue'
import { goTo } from './checkpoint-actions'

type Step = { kind: 'checkpoint'; id: string } | Omit<Stop, 'after'>

const { route } = defineProps<{ route?: Route }>()

const VERBS = { pickUp: 'Pick up', putDown: 'Put down' }

const name = ref(route?.name ?? '')
const steps = ref<Step[]>(
  route?.checkpoints.flatMap((id, leg): Step[] => [
    { kind: 'checkpoint', id },
    ...route.stops.filter(({ after }) => after === leg),
  ]) ?? [],
)
const legsIn = (some: readonly Step[]) => some.flatMap((step) => (step.kind === 'checkpoint' ? step.id : []))
const legs = computed(() => legsIn(steps.value))
const { data: checkpoints } = useQuery('listCheckpoints', () => null)
const { data: places } = useQuery('stopPlaces', () => ({ checkpoints: legs.value }))

const wordsOf = (step: Step) =>
  step.kind === 'checkpoint'
    ? (checkpoints.value?.find(({ id }) => id === step.id)?.name ?? '')
    : `${VERBS[step.kind]} ${step.name}`

const moveEarlier = (index: number) => steps.value.splice(index - 1, 0, ...steps.value.splice(index, 1))

const stopsOf = (kind: Stop['kind'], some = steps.value) => some.flatMap((step) => (step.kind === kind ? step : []))

/** A thing that was put down earlier goes back to where it lay, so its pick-up has no place to choose. */
const isFetchedBack = ({ kind, item }: Omit<Stop, 'after'>, index: number) =>
  kind === 'pickUp' && stopsOf('putDown', steps.value.slice(0, index)).some((stop) => stop.item === item)

function addStop(kind: Stop['kind']) {
  const add = (item: string, thing: string) => {
    // A stop goes before the way out, which begins where a checkpoint first comes again. With none yet, it goes last.
    const wayOut = steps.value.findIndex(
      (step, index) => step.kind === 'checkpoint' && legsIn(steps.value.slice(0, index)).includes(step.id),
    )
    const place = kind === 'pickUp' ? places.value?.pickUp[0]?.id : undefined
    steps.value.splice(wayOut < 0 || isOpenEnded.value ? steps.value.length : wayOut, 0, {
      kind,
      item,
      name: thing,
      place,
    })
  }
  const earlier = stopsOf(kind === 'pickUp' ? 'putDown' : 'pickUp').map(({ item }) => item)
  return openPicker({
    title: `${VERBS[kind]} on the way`,
    label: 'What',
    noMatch:
      kind === 'pickUp' ? 'Nothing of that name lies anywhere else. Put it in a stash first, or in prep.' : undefined,
    search: async (text) =>
      (await call('thingsForStop', { checkpoints: legs.value, kind, text, earlier })).map((thing) => ({
        key: thing.id,
        name: thing.name,
        note: thing.where,
        run: () => add(thing.id, thing.name),
      })),
  })
}

function save() {
  const stops = steps.value.flatMap((step, index) =>
    step.kind === 'checkpoint' ? [] : { ...step, after: legsIn(steps.value.slice(0, index)).length - 1 },
  )
  return call('saveRoute', { id: route?.id, name: name.value, checkpoints: legs.value, stops }).then(goTo)
}

const isOpenEnded = computed(() =>
  [steps.value[0], steps.value.at(-1)].some((step) => step && step.kind !== 'checkpoint'),
)
</script>

<template>
  <AppDialog
    :title="route ? 'Edit the route' : 'New route'"
    :submit="save"
    :submit-disabled="legs.length === 0 || isOpenEnded"
    :width="620"
  >
    <TextField v-model="name" label="Name" name="name" placeholder="In and out of the lab" />
    <ol v-if="steps.length > 0" class="stack gap-4 breaks">
      <li v-for="(step, index) in steps" :key="index" class="row" :class="{ well: step.kind === 'checkpoint' }">
        <strong v-if="step.kind === 'checkpoint'" class="grow">{{ wordsOf(step) }}</strong>
        <template v-else>
          <span class="grow">{{ wordsOf(step) }}</span>
          <select v-if="!isFetchedBack(step, index)" v-model="step.place" :aria-label="`Where ${step.name} goes`">
            <option v-if="step.kind === 'putDown'" :value="undefined">On the ground</option>
            <option v-for="place in places?.[step.kind]" :key="place.id" :value="place.id">{{ place.name }}</option>
          </select>
        </template>
        <button
          type="button"
          class="button plain"
          :disabled="index === 0"
          :aria-label="`Move ${wordsOf(step)} earlier`"
          @click="moveEarlier(index)"
        >
          <IconEarlier />
        </button>
        <RemoveButton :label="`Remove ${wordsOf(step)}`" @click="steps.splice(index, 1)" />
      </li>
    </ol>
    <div class="row wrap">
      <AddSelect
        label="Add a checkpoint"
        :things="checkpoints ?? []"
        @pick="steps.push({ kind: 'checkpoint', id: $event.id })"
      />
      <button
        v-for="(verb, kind) in VERBS"
        :key="kind"
        type="button"
        class="button"
        :disabled="legs.length === 0"
        @click="runAction(() => addStop(kind))"
      >
        {{ verb }} a thing…
      </button>
    </div>
    <p v-if="isOpenEnded" class="warning small">
      A route begins and ends with a checkpoint. Add the way out, or move the stop earlier.
    </p>
    <p v-else class="hint">
      A checkpoint may come twice, as the way in and the way out. Each keeps its own bans and travellers.
    </p>
  </AppDialog>
</template>

<style scoped>
ol {
  flex: none;
  padding: 0;
}

li {
  padding: 3px 8px;
}

select {
  max-width: 240px;
}
</style>
