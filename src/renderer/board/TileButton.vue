<script setup lang="ts">
import type { Tile } from '@shared/board'
import { formatNumber, stackName } from '@shared/words'
import { computed, onBeforeUnmount, watch } from 'vue'
import IconClosed from '~icons/lucide/chevron-down'
import IconOpen from '~icons/lucide/chevron-up'
import IconGmOnly from '~icons/lucide/eye-off'
import IconPinned from '~icons/lucide/pin'
import { useDrag, vCargo, vPlace } from '../stores/drag'
import { useMenu } from '../stores/menu'
import { useSelection } from '../stores/selection'
import { actionsFor } from './tile-actions'
import { tileElement } from './tile-focus'
import { activate, onTileClick, onTileKey, type TileSpot } from './tile-keys'

const props = defineProps<{
  tile: Tile
  placeId: string
  neighbours: readonly Tile[]
  shape: 'cells' | 'chip' | 'listed'
  /** A part of the tile on another row, before or after its main part. */
  continuation?: 'before' | 'after'
  showSize?: boolean
  unit?: string
  /** Each place is one stop for the Tab key; the arrows do the rest. */
  tabStop?: boolean
}>()

const selection = useSelection()
const drag = useDrag()
const menu = useMenu()
const spot: TileSpot = props

const isThing = computed(() => props.tile.kind !== 'extra')
const selected = computed(() => selection.tiles.has(props.tile.id))
const isContainer = computed(() => props.tile.look === 'container')
const size = computed(() => `${formatNumber(props.tile.size)}${props.unit ?? ''}`)
const bulk = computed(() => props.tile.bulk !== undefined && `Bulk ${formatNumber(props.tile.bulk)}`)
const detail = computed(() => {
  const { state, benefit, owner } = props.tile
  return [benefit ? `worn ${benefit}` : state, owner && `${owner}’s`].filter(Boolean).join(', ')
})
const description = computed(() => {
  const { name, quantity, doubt, gmOnly, pinned } = props.tile
  return [
    stackName(name, quantity),
    `takes ${size.value}`,
    bulk.value,
    detail.value,
    doubt,
    gmOnly && 'GM only',
    pinned && 'pinned',
  ]
    .filter(Boolean)
    .join(', ')
})
const nextId = computed(() => props.neighbours[props.neighbours.indexOf(props.tile) + 1]?.id)
const dropTone = computed(
  () => isContainer.value && drag.overId === props.tile.id && drag.consequences.get(props.tile.id)?.tone,
)

const cargo = () => ({ ids: selection.including(props.tile).map(({ id }) => id) })

watch(
  () => props.tile,
  (tile) => selected.value && selection.tiles.set(tile.id, tile),
  { immediate: true },
)
// A row of a long list comes and goes as it scrolls; any other tile that leaves the screen leaves the selection.
onBeforeUnmount(() => {
  const { id } = props.tile
  if (selected.value && props.shape !== 'listed') setTimeout(() => tileElement(id) || selection.tiles.delete(id))
})
</script>

<template>
  <div v-if="!isThing" class="tile look-extra" :class="shape" :title="description">
    <span v-if="!continuation" class="name"
      >{{ tile.name }}<template v-if="showSize"> · {{ size }}</template></span
    >
  </div>
  <div
    v-else
    v-cargo="cargo"
    v-place="isContainer ? tile.id : undefined"
    class="tile"
    :class="[
      shape,
      `look-${tile.look}`,
      dropTone && `drop-${dropTone}`,
      { selected, spent: tile.quantity === 0, lifted: selected && drag.cargo },
    ]"
    :role="continuation ? undefined : 'button'"
    :tabindex="continuation ? undefined : tabStop ? 0 : -1"
    :aria-pressed="continuation ? undefined : selected"
    :title="description"
    :data-tile="continuation ? undefined : tile.id"
    :data-piece="tile.id"
    :data-next="nextId"
    @click="onTileClick($event, spot)"
    @dblclick="(isContainer && !tile.shownBelow) || activate(tile)"
    @keydown="onTileKey($event, spot)"
    @focus="selection.focused(tile)"
    @pointerdown="selection.focusing = 'keeps'"
    @contextmenu.stop="menu.open($event, actionsFor(selection.including(tile)))"
  >
    <span v-if="!continuation" class="name">
      <IconGmOnly v-if="tile.gmOnly" /><IconPinned v-if="tile.pinned" />{{ stackName(tile.name, tile.quantity)
      }}<template v-if="tile.doubt">{{ ' ' }}?</template>
      <component
        :is="selection.unfolded.get(tile.id) ? IconOpen : IconClosed"
        v-if="isContainer && !tile.shownBelow"
        class="fold"
      />
      <template v-if="showSize && shape !== 'listed'"> · {{ size }}</template>
      <span v-if="detail" class="detail">{{ ' ' }}{{ detail }}</span>
    </span>
    <span v-else class="name run-on" aria-hidden="true">{{
      continuation === 'before' ? `${tile.name} …` : `… ${tile.name}`
    }}</span>
    <span v-if="showSize && shape === 'listed'" class="number"
      ><template v-if="unit && bulk">{{ bulk }} · </template>{{ size }}</span
    >
  </div>
</template>

<style scoped>
.tile {
  min-width: 0;
  overflow: hidden;
  background: var(--look);
  font-size: 11px;
  cursor: grab;
}

.look-gear {
  --look: var(--gear);
}

.look-weapon {
  --look: var(--weapon);
}

.look-armor {
  --look: var(--armor);
}

.look-container {
  --look: var(--container);
}

.look-being {
  --look: var(--being);
}

.look-extra {
  --look: var(--raised);
  box-shadow: inset 0 0 0 1px var(--control-line);
  cursor: default;
}

.cells {
  contain: strict;
  border-radius: 4px;
  line-height: 1.15;
  text-rendering: geometricPrecision;
}

.cells .name {
  display: -webkit-box;
  margin: 2px 4px;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
  text-overflow: ellipsis;
}

.narrow .name {
  margin: 3px 1px 0 2px;
  font-size: 9.5px;
  letter-spacing: -0.035em;
}

.chip {
  padding: 2px 8px;
  border-radius: 10px;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.listed {
  display: flex;
  flex: 1;
  align-items: center;
  justify-content: space-between;
  gap: 8px;
  height: 22px;
  padding: 0 7px;
  border-radius: 4px;
  font-size: 12px;
}

.listed .name {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.name svg {
  margin-right: 2px;
  vertical-align: -2px;
}

.cells .run-on {
  display: block;
  white-space: nowrap;
}

.name .fold {
  margin: 0 -2px 0 1px;
}

.detail {
  font-style: italic;
}

.spent {
  --look: var(--raised);
  color: var(--quiet);
}

.selected {
  box-shadow: inset 0 0 0 2px var(--accent);
}

.lifted {
  opacity: 0.5;
}
</style>
