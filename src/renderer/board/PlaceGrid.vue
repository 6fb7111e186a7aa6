<script setup lang="ts">
import type { PlaceView } from '@shared/board'
import { computed } from 'vue'
import { useDrag } from '../stores/drag'
import { layOut, type Piece } from './layout'
import TileButton from './TileButton.vue'
import UseButton from './UseButton.vue'

const { place, columns } = defineProps<{ place: PlaceView; columns: number }>()

const EMPTY_ROW_HEIGHT = 18
const drag = useDrag()
const isSlim = computed(() => place.measure === 'bulk')
const rowHeight = computed(() => (isSlim.value ? 26 : 37))
const layout = computed(() => layOut(place, columns, isSlim.value ? 3 : 5))
const incoming = computed(() =>
  drag.overId === place.id ? layout.value.next(drag.consequences.get(place.id)?.added ?? 0) : [],
)
const firstId = computed(
  () => [...layout.value.tiles.map(({ tile }) => tile), ...layout.value.chips].find(({ kind }) => kind !== 'extra')?.id,
)

/** Rows that nothing has reached yet are drawn low, which leaves room for the rest of the party. */
function topOf(row: number): number {
  const full = Math.min(row, layout.value.filledRows)
  return full * rowHeight.value + (row - full) * EMPTY_ROW_HEIGHT
}

function box({ row, from, to }: Piece, inset: number) {
  return {
    top: `${topOf(row) + inset}px`,
    height: `${topOf(row + 1) - topOf(row) - 2 * inset}px`,
    left: `calc(${(100 * from) / columns}% + ${inset}px)`,
    width: `calc(${(100 * (to - from)) / columns}% - ${2 * inset}px)`,
  }
}
</script>

<template>
  <div v-if="layout.rows > 0" class="grid" :style="{ height: `${topOf(layout.rows)}px` }" :class="{ slim: isSlim }">
    <div v-for="(cell, index) in layout.cells" :key="index" class="cell" :class="cell.zone" :style="box(cell, 1)" />
    <template v-for="{ tile, main, rest } in layout.tiles" :key="tile.id">
      <TileButton
        v-for="(piece, index) in [main, ...rest]"
        :key="index"
        shape="cells"
        :class="{ narrow: piece.to - piece.from < 1.2 }"
        :style="box(piece, 3)"
        :tile
        :place-id="place.id"
        :neighbours="place.tiles"
        :continuation="index === 0 ? undefined : piece.row < main.row ? 'before' : 'after'"
        :show-size="layout.scale > 1"
        :tab-stop="tile.id === firstId"
      />
      <span v-if="tile.consumable" class="corner" :style="box(main, 4)"><UseButton :tile /></span>
    </template>
    <div
      v-for="(piece, index) in layout.pooled"
      :key="index"
      class="pooled"
      :style="box(piece, 3)"
      title="The small things listed below"
    />
    <div v-for="(piece, index) in incoming" :key="index" class="incoming" :style="box(piece, 3)" />
  </div>
  <div v-if="layout.chips.length > 0 || layout.scale > 1" class="chips">
    <span v-for="tile in layout.chips" :key="tile.id" class="row">
      <TileButton
        shape="chip"
        :tile
        :place-id="place.id"
        :neighbours="place.tiles"
        :show-size="tile.size !== 0"
        :tab-stop="tile.id === firstId"
      />
      <UseButton :tile />
    </span>
    <span v-if="layout.scale > 1" class="quiet scale">one cell is {{ layout.scale }}</span>
  </div>
</template>

<style scoped>
.grid {
  position: relative;
  margin: 0 -1px;
}

.grid > * {
  position: absolute;
}

.slim :deep(.cells .name) {
  display: block;
  margin-top: 3px;
  white-space: nowrap;
}

.cell {
  border-radius: 5px;
  background: var(--raised);
}

/* The two zones differ in pattern as well as colour. */
.over {
  background: repeating-linear-gradient(
      135deg,
      transparent 0 4px,
      color-mix(in srgb, var(--warning) 26%, transparent) 4px 6px
    )
    var(--warning-wash);
}

.lost {
  --stripe: transparent 0 5px, color-mix(in srgb, var(--danger) 17%, transparent) 5px 6px;
  background:
    repeating-linear-gradient(45deg, var(--stripe)),
    repeating-linear-gradient(135deg, var(--stripe)) var(--danger-wash);
}

.pooled {
  min-width: 2px;
  border-radius: 4px;
  background: repeating-linear-gradient(90deg, var(--gear) 0 5px, transparent 5px 7px);
}

.incoming {
  border: 2px dashed var(--accent);
  border-radius: 4px;
  pointer-events: none;
}

.corner {
  display: flex;
  align-items: end;
  justify-content: end;
  opacity: 0;
  pointer-events: none;
}

.grid:hover .corner {
  opacity: 1;
}

.corner > * {
  padding: 1px;
  pointer-events: auto;
}

.chips {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 4px;
}

.chips .row {
  gap: 1px;
}

.scale {
  margin-left: auto;
  font-size: 11px;
}
</style>
