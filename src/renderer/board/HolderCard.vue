<script setup lang="ts">
import { TILE_HEIGHTS, type PlaceView } from '@shared/board'
import { computed } from 'vue'
import IconUnfolded from '~icons/lucide/chevron-down'
import IconFolded from '~icons/lucide/chevron-right'
import { runCommand } from '../shell/commands'
import { useCampaign } from '../stores/campaign'
import { useInspector } from '../stores/inspector'
import { useSelection } from '../stores/selection'
import { useView } from '../stores/view'
import { windowSize } from '../window-size'
import { vPlace } from './drag'
import HolderActions from './HolderActions.vue'
import HolderHeading from './HolderHeading.vue'
import LapsedMark from './LapsedMark.vue'
import PanelPlace from './PanelPlace.vue'
import PlaceTiles from './PlaceTiles.vue'
import ShopShelves from './ShopShelves.vue'
import { useGauge } from './use-gauge'
import { useHolder } from './use-holder'

/** Shows a character, vehicle or stash with all its gear. The card is a drop target, and works on any screen. */
const { id, fold, fit } = defineProps<{
  id: string
  /** Lets the card fold to its heading, and says whether it starts open. */
  fold?: 'open' | 'closed'
  /** The card is a column of the board, so its tiles turn slim before it has to scroll. */
  fit?: boolean
}>()

/** These are rough heights in pixels. `rest` is the part of the window that holds no tiles. */
const HEIGHTS = { gap: 2, frame: 30, rest: 190 }

const campaign = useCampaign()
const selection = useSelection()
const inspector = useInspector()
const viewing = useView()
const { entry, view } = useHolder(() => id)
const { outline } = useGauge(() => view.value?.main)

const heightOf = ({ tiles }: PlaceView): number =>
  tiles.reduce(
    (sum, { heft, inside }) =>
      sum + HEIGHTS.gap + (inside ? HEIGHTS.frame + heightOf(inside) : (TILE_HEIGHTS[heft] ?? 0)),
    0,
  )

const open = computed(() => !fold || (selection.unfolded.get(id) ?? fold === 'open'))
const plain = computed(
  () => view.value?.list ?? (fit && view.value && heightOf(view.value.main) > windowSize.height.value - HEIGHTS.rest),
)
const carrier = computed(() => campaign.entry(entry.value?.parentId ?? '')?.name)
const isBare = computed(() => view.value?.main.tiles.every((tile) => tile.fixed && !tile.inside?.tileCount))

/** A closing dialog hands the focus back to a card. That must not replace the holder that the dialog selected. */
function onFocus({ relatedTarget }: FocusEvent) {
  if (!(relatedTarget as Element | null)?.closest('dialog')) selection.holderId = id
}

function addGear() {
  selection.holderId = id
  runCommand('find')
}
</script>

<template>
  <section
    v-if="entry"
    v-place="id"
    class="card stack gap-4 holder"
    :class="[outline, { current: selection.holderId === id && !viewing.readOnly }]"
    :style="{ '--colour': campaign.colours.get(id) }"
    :aria-label="entry.name"
    :data-holder="id"
    @focusin="onFocus"
    @pointerdown="selection.holderId = id"
  >
    <HolderHeading :entry :view>
      <button
        v-if="fold"
        class="button plain fold"
        :aria-expanded="open"
        :aria-label="`Contents of ${entry.name}`"
        @click="selection.unfolded.set(id, !open)"
        @dblclick.stop
      >
        <component :is="open ? IconUnfolded : IconFolded" />
      </button>
    </HolderHeading>
    <div class="stack gap-4 body">
      <HolderActions v-if="!viewing.readOnly && (!entry.party || entry.away)" :holder="entry" />
      <div v-if="open && view" class="stack scroll gear">
        <p v-if="view.about" class="quiet breaks modifiers">{{ view.about }}</p>
        <p v-if="carrier" class="quiet">Carried by {{ carrier }}</p>
        <button v-if="view.modifiers.length > 0" class="quiet modifiers" @click="inspector.open('holder', id)">
          {{ view.modifiers.join(' · ') }}
        </button>
        <ShopShelves v-if="entry.shop" :place="view.main" :holder-id="id" />
        <PlaceTiles v-else :place="view.main" :holder-id="id" :plain />
        <p v-if="isBare && !viewing.readOnly" class="quiet">
          Drag gear here, or <button class="link" @click="addGear">add some</button>.
        </p>
        <LapsedMark v-if="view.lapsed && !viewing.readOnly" :id />
        <PanelPlace v-for="panel in campaign.panelsOf(id)" :id="panel.id" :key="panel.id" :plain />
      </div>
    </div>
  </section>
</template>

<style scoped>
.holder {
  min-height: 0;
  padding: 6px 5px 5px;
  outline-offset: -2px;
}

.body {
  grid-row: -2;
  min-height: 0;
}

.body:empty {
  display: none;
}

.current {
  border-color: var(--control-line);
}

.fold {
  min-width: 18px;
  margin-right: -6px;
  padding: 0;
}

.gear {
  gap: 3px;
  margin: -2px -4px;
  padding: 2px 4px;
  overflow: hidden auto;
  font-size: 11px;
}

.modifiers {
  flex: none;
  font-style: italic;
  line-height: 1.2;
}
</style>
