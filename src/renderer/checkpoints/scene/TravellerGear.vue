<script setup lang="ts">
import type { Lane } from '@main/contract'
import type { PlaceView } from '@shared/board'
import { computed, ref } from 'vue'
import IconFolded from '~icons/lucide/chevron-right'
import IconUnfolded from '~icons/lucide/chevron-down'
import { provideContraband } from '../../board/contraband'
import { vPlace } from '../../board/drag'
import LapsedMark from '../../board/LapsedMark.vue'
import PanelPlace from '../../board/PanelPlace.vue'
import PlaceTiles from '../../board/PlaceTiles.vue'
import { useGauge } from '../../board/use-gauge'
import { useHolder } from '../../board/use-holder'
import { useCampaign } from '../../stores/campaign'

/** Shows what matters on one traveller, with the rest of their gear folded away. The slots add to it. */
const { lane } = defineProps<{ lane: Lane }>()
defineSlots<{ default?(): unknown; heading?(): unknown; before?(): unknown }>()

const campaign = useCampaign()
const { entry, view } = useHolder(() => lane.id)
const { outline } = useGauge(() => view.value?.main)
const showsAll = ref(false)
provideContraband(computed(() => new Set(lane.contrabandIds)))

/** A long list has only its first rows here, so it is left whole. */
function onlyWhatMatters(place: PlaceView, ids: ReadonlySet<string>): PlaceView {
  if (place.tileCount > place.tiles.length) return place
  const tiles = place.tiles.flatMap((tile) => {
    if (ids.has(tile.id) || (tile.container && !tile.inside)) return tile
    const inside = tile.inside && onlyWhatMatters(tile.inside, ids)
    return inside?.tileCount ? { ...tile, inside } : []
  })
  return { ...place, tiles, tileCount: tiles.length }
}

const notable = computed(() => view.value && onlyWhatMatters(view.value.main, new Set(lane.notableIds)))
const place = computed(() => (showsAll.value ? view.value?.main : notable.value))
</script>

<template>
  <aside class="card stack gap-6 scroll" :aria-label="`On ${lane.name}`" tabindex="0">
    <slot name="before" />
    <div v-if="entry" v-place="lane.id" class="stack gap-4 gear" :class="outline" :data-holder="lane.id">
      <div class="row baseline">
        <h3 class="grow breaks">{{ entry.kind === 'vehicle' ? 'In' : 'On' }} {{ lane.name }}</h3>
        <slot name="heading" />
      </div>
      <PlaceTiles v-if="place" :key="lane.id" :place :holder-id="lane.id" plain />
      <PanelPlace v-for="panel in campaign.panelsOf(lane.id)" :id="panel.id" :key="panel.id" plain />
      <LapsedMark v-if="view?.lapsed" :id="lane.id" />
      <div class="row quiet">
        <button class="row gap-2 fold" :aria-expanded="showsAll" @click="showsAll = !showsAll">
          <component :is="showsAll ? IconUnfolded : IconFolded" />All the gear
        </button>
        <span class="grow number">Drag to hand over</span>
      </div>
    </div>
    <slot />
  </aside>
</template>

<style scoped>
aside {
  padding: 8px 10px;
  contain: size;
}

.gear {
  flex: none;
  border-radius: 6px;
  font-size: 11px;
}

.fold {
  flex: none;
  min-height: 24px;
}

.number {
  white-space: normal;
}
</style>
