<script setup lang="ts">
import { TILE_HEIGHTS, type Tile } from '@shared/board'
import { formatMoney, formatNumber, stackName } from '@shared/words'
import { computed, onBeforeUnmount, watch } from 'vue'
import IconImplanted from '~icons/lucide/cpu'
import IconSecret from '~icons/lucide/eye-off'
import IconContraband from '~icons/lucide/octagon-alert'
import IconPinned from '~icons/lucide/pin'
import IconWorn from '~icons/lucide/shirt'
import GameIcon from '../components/GameIcon.vue'
import { useBoard } from '../stores/board'
import { useCampaign } from '../stores/campaign'
import { useMenu } from '../stores/menu'
import { useSelection } from '../stores/selection'
import { useContraband } from './contraband'
import { useDrag, vDraggable, vTile, type DrawnTile, type TileShape } from './drag'
import QuickActions from './QuickActions.vue'
import { menuFor } from './tile-actions'
import { tileElement } from './tile-focus'
import { inspect, onTileClick, onTileKey } from './tile-keys'
import { usePlace } from './tile-place'
import './tile.css'

const props = defineProps<{
  tile: Tile
  shape: TileShape
  heft?: number
  /** Only one tile of each place is a stop for the Tab key. The arrows reach the others. */
  tabStop?: boolean
}>()

const selection = useSelection()
const campaign = useCampaign()
const board = useBoard()
const drag = useDrag()
const menu = useMenu()
const banned = useContraband()
const place = usePlace()
const spot = (): DrawnTile => ({ ...props, place: place() })

const selected = computed(() => selection.tiles.has(props.tile.id))
const isContraband = computed(() => banned.value.has(props.tile.id))
const remarks = computed(() => {
  const { owner, fitted = [], face, job } = props.tile
  return [owner && `${owner}’s`, job && `for ${job}`, face && `passes for ${face}`, ...fitted]
    .filter(Boolean)
    .join(' · ')
})
const description = computed(() => {
  const { name, quantity, facts, state, gmOnly, pinned } = props.tile
  const marks = [state, gmOnly && 'GM only', pinned && 'pinned', isContraband.value && 'contraband']
  return [stackName(name, quantity), ...facts, remarks.value, ...marks].filter(Boolean).join(', ')
})
// Each of these is computed by itself, so that a filter or a drag redraws only the tiles that it changes.
const isMatch = computed(() => board.matches?.has(props.tile.id) ?? false)
const isDragged = computed(() => selected.value && drag.dragged !== undefined)
const isHost = computed(() => drag.hostId === props.tile.id)

function payload() {
  const ids = selection.including(props.tile).map(({ id }) => id)
  const isPurchase =
    ids.length === 1 && props.tile.quantity > 1 && campaign.shops.some(({ id }) => id === props.tile.soldBy)
  return {
    ids,
    quantity: isPurchase ? 1 : undefined,
    attachesTo: props.tile.soldBy ? undefined : props.tile.attachesTo,
  }
}

watch(
  () => props.tile,
  (tile) => selected.value && selection.tiles.set(tile.id, tile),
  { immediate: true },
)
// A tile that leaves the screen leaves the selection, unless it is a row of a long list that has scrolled away.
onBeforeUnmount(() => {
  const { tile, place } = spot()
  if (selected.value && place.tiles.length === place.tileCount)
    setTimeout(() => tileElement(tile.id) || selection.tiles.delete(tile.id))
})
</script>

<template>
  <div
    v-draggable="tile.kind === 'extra' ? undefined : payload"
    v-tile="spot"
    class="tile"
    :class="[
      tile.look ?? tile.kind,
      { heading: shape === 'heading', spent: tile.quantity === 0, gmOnly: tile.gmOnly },
      { selected, match: isMatch, dragged: isDragged, host: isHost },
    ]"
    :style="heft ? { '--height': `${TILE_HEIGHTS[heft]}px` } : undefined"
    @pointerenter="board.pointed = tile.id"
    @pointerleave="board.pointed = undefined"
  >
    <div v-if="tile.kind === 'extra'" class="face">
      <span class="words">{{ tile.name }}</span><span class="load">{{ tile.badge }}</span>
    </div>
    <div
      v-else
      class="face"
      role="button"
      :tabindex="tabStop ? 0 : -1"
      :aria-pressed="selected"
      :title="description"
      :data-tile="tile.id"
      :data-picture-of="tile.id"
      @click="onTileClick($event, spot())"
      @dblclick="inspect(tile)"
      @keydown="onTileKey($event, spot())"
      @focus="selection.focused(tile)"
      @pointerdown="selection.focusing = 'keeps'"
      @contextmenu.stop="menu.open($event, menuFor(selection.including(tile)))"
    >
      <GameIcon :icon="tile.icon" :picture="tile.picture" />
      <span class="words">
        <span class="name">{{ tile.name }}</span>
        <span v-if="remarks" class="remarks">{{ ' ' }}{{ remarks }}</span>
        <span v-if="tile.damage" class="remarks warning">{{ ' ' }}{{ tile.damage.words }}</span>
        <span v-if="tile.cumbersome" class="remarks warning"> Cumbersome: +{{ tile.cumbersome }} difficulty</span>
      </span>
      <span class="marks">
        <IconContraband v-if="isContraband" class="danger" />
        <IconSecret v-if="tile.gmOnly" />
        <IconPinned v-if="tile.pinned" />
        <IconWorn v-if="tile.state === 'worn' && !tile.fixed" />
        <IconImplanted v-if="tile.state === 'implanted'" />
        <span v-if="tile.quantity !== 1">{{ ' ' }}×{{ formatNumber(tile.quantity) }}</span>
        <strong v-if="tile.soldBy" class="price"
          >{{ ' ' }}{{ tile.price === undefined ? 'no price' : formatMoney(tile.price) }}</strong
        >
        <span v-else-if="tile.badge" class="load">{{ ' ' }}{{ tile.badge }}</span>
      </span>
    </div>
    <QuickActions v-if="!tile.soldBy && (tile.charges || tile.power || tile.consumable)" :tile />
  </div>
</template>
