<script setup lang="ts">
import { GEAR_KINDS, type PlaceView } from '@shared/board'
import { computed } from 'vue'
import { named } from '../components/options'
import { useFilterText } from '../kept-panes'
import { useCampaign } from '../stores/campaign'
import { IS_SECOND_SCREEN } from '../stores/view'
import PlaceTiles from './PlaceTiles.vue'

const { place } = defineProps<{ place: PlaceView; holderId: string }>()

const MOST_UNSEARCHED = 8
const campaign = useCampaign()
const text = useFilterText()
const shelves = computed(() =>
  [...Map.groupBy(named(place.tiles, text.value), ({ look = 'gear' }) => look)].map(([kind, tiles]) => ({
    heading: GEAR_KINDS[kind],
    place: { ...place, tiles, tileCount: tiles.length },
  })),
)
</script>

<template>
  <PlaceTiles v-if="place.tileCount > place.tiles.length" :place :holder-id plain />
  <template v-else>
    <input
      v-if="!IS_SECOND_SCREEN && (place.tileCount > MOST_UNSEARCHED || text)"
      v-model="text"
      type="search"
      class="compact"
      :aria-label="`Search ${place.name}`"
      placeholder="Search the shelves"
    />
    <div class="shelves">
      <section v-for="shelf in shelves" :key="shelf.heading">
        <h3 class="row shelf-heading">
          <span class="grow">{{ shelf.heading }}</span>{{ campaign.coin }}
        </h3>
        <PlaceTiles :place="shelf.place" :holder-id plain />
      </section>
    </div>
  </template>
</template>

<style scoped>
.shelves {
  flex: none;
  columns: 230px;
  column-gap: 14px;
}

section {
  break-inside: avoid;
  container-type: inline-size;
}
</style>
