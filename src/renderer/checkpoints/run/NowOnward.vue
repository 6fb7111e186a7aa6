<script setup lang="ts">
import { reactive } from 'vue'
import { act } from '../../actions'
import type { NowOf } from './run-traveller'

/** Between two checkpoints of a route, the travellers pick things up and put them down. */
const { id } = defineProps<{ id: string; now: NowOf<'onward'> }>()

const places = reactive(new Map<string, string>())
const goOn = (withoutStops: boolean) => act('goOnAlongRoute', { id, places: Object.fromEntries(places), withoutStops })
</script>

<template>
  <div class="stack gap-4 scroll telling">
    <h2 class="title breaks">On to {{ now.name }}</h2>
    <p class="quiet breaks">Here: {{ now.summary }}.</p>
    <p v-for="{ kind, item, name, from, place } in now.stops" :key="item" class="row wrap lead breaks">
      <span v-if="kind === 'putDown'"
        >{{ from }} puts down <strong>{{ name }}</strong>.</span
      >
      <template v-else>
        <span
          >They pick up <strong>{{ name }}</strong> from {{ from }}. It goes to</span
        >
        <select
          :value="places.get(item) ?? place"
          :aria-label="`Where ${name} goes`"
          @change="places.set(item, ($event.target as HTMLSelectElement).value)"
        >
          <option v-for="option in now.places" :key="option.id" :value="option.id">{{ option.name }}</option>
        </select>
      </template>
    </p>
  </div>
  <div class="row wrap">
    <button class="button primary large" @click="goOn(false)">
      {{ now.stops.length > 0 ? 'Do it, and go on' : 'Go on' }}
    </button>
    <button v-if="now.stops.length > 0" class="button large" @click="goOn(true)">Go on without stopping</button>
    <slot />
  </div>
</template>

<style scoped>
select {
  max-width: 280px;
}
</style>
