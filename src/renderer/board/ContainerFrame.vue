<script setup lang="ts">
import type { PlaceView, Tile } from '@shared/board'
import { computed } from 'vue'
import IconUnfolded from '~icons/lucide/chevron-down'
import IconFolded from '~icons/lucide/chevron-right'
import { useCampaign } from '../stores/campaign'
import { useSelection } from '../stores/selection'
import { useQuery } from '../use-query'
import { vPlace } from './drag'
import PlaceFigure from './PlaceFigure.vue'
import PlaceStanding from './PlaceStanding.vue'
import TileButton from './TileButton.vue'
import { useGauge } from './use-gauge'

/** Draws a container as a frame round its contents. The slot draws the contents. */
const { tile, holderId } = defineProps<{
  tile: Tile
  holderId: string
  tabStop: boolean
}>()

defineSlots<{ default(props: { inside: PlaceView }): unknown }>()

const campaign = useCampaign()
const selection = useSelection()
const open = computed(() => selection.unfolded.get(tile.id) ?? tile.inside !== undefined)
const { data: fetched } = useQuery(
  'place',
  () => (open.value && !tile.inside && tile.quantity > 0 ? { id: tile.id } : undefined),
  () => !tile.inside && campaign.views.get(holderId),
)
const inside = computed(() => tile.inside ?? fetched.value)
const { after, outline, refusal } = useGauge(() => inside.value)
const isEmpty = computed(() => inside.value?.tileCount === 0)
const hasStanding = computed(() => {
  const { verdict, features = [], measure } = inside.value ?? {}
  return features.length > 0 || (!isEmpty.value && (verdict !== undefined || measure === 'bulk'))
})
</script>

<template>
  <div v-place="tile.id" class="frame" :class="[outline, { vacant: isEmpty }]" role="group" :aria-label="tile.name">
    <div class="row top">
      <TileButton class="grow" shape="heading" :tile :tab-stop />
      <template v-if="inside && !hasStanding">
        <span v-if="isEmpty && (!after || refusal)" :class="refusal ? 'danger' : 'quiet'">{{
          refusal ? 'no' : 'empty'
        }}</span>
        <span v-else-if="after?.verdict && inside.measure === 'bulk'" :class="after.verdict.tone">{{
          after.verdict.brief ?? after.verdict.text
        }}</span>
        <PlaceFigure
          v-else-if="inside.limit !== undefined || inside.used > 0"
          :class="refusal ? 'danger' : (after?.verdict?.tone ?? 'quiet')"
          :place="inside"
          :after
        />
      </template>
      <!-- This button is not a Tab stop, because Enter on the container's name does the same. -->
      <button
        v-if="!isEmpty"
        class="fold quiet"
        tabindex="-1"
        :aria-expanded="open"
        :aria-label="`Contents of ${tile.name}`"
        @click="selection.unfolded.set(tile.id, !open)"
      >
        <component :is="open ? IconUnfolded : IconFolded" />
      </button>
    </div>
    <PlaceStanding v-if="inside && hasStanding" :place="inside" />
    <slot v-if="inside && open" :inside />
  </div>
</template>

<style scoped>
.top {
  gap: 3px;
  padding-right: 2px;
}

.fold {
  display: grid;
  margin-right: -2px;
}

.vacant {
  border-style: dashed;
  background: none;
}
</style>
