<script setup lang="ts">
import type { PlaceView } from '@shared/board'
import { stackName } from '@shared/words'
import { computed } from 'vue'
import { layOut, type Piece } from '../../board/layout'

const { place, rowHeight, mostRows } = defineProps<{ place: PlaceView; rowHeight: number; mostRows: number }>()

const COLUMNS = 10
const ZONE_MARKS = { free: '', over: 'setback', lost: 'and strain' }
const layout = computed(() => layOut(place, COLUMNS, mostRows))
const marked = computed(() => place.lostAt !== undefined && layout.value.scale === 1)
/** A character's cells have a strip at the foot that no tile covers, for the penalty. */
const strip = computed(() => (marked.value ? 2.8 : 0))

const box = ({ row, from, to }: Piece, inset: number, foot = 0) => ({
  top: `${row * rowHeight + inset}mm`,
  height: `${rowHeight - 2 * inset - foot}mm`,
  left: `calc(${(100 * from) / COLUMNS}% + ${inset}mm)`,
  width: `calc(${(100 * (to - from)) / COLUMNS}% - ${2 * inset}mm)`,
})
</script>

<template>
  <div v-if="layout.rows > 0" class="whole">
    <div class="grid" :style="{ height: `${layout.rows * rowHeight}mm` }">
      <div v-for="(cell, index) in layout.cells" :key="index" class="cell" :class="cell.zone" :style="box(cell, 0.25)">
        <template v-if="marked">
          <span>{{ index + 1 }}</span>
          <span>{{ ZONE_MARKS[cell.zone] }}</span>
        </template>
      </div>
      <template v-for="{ tile, main, rest } in layout.tiles" :key="tile.id">
        <div v-for="(piece, index) in [main, ...rest]" :key="index" class="tile" :style="box(piece, 0.9, strip)">
          <span>{{ index === 0 ? stackName(tile.name, tile.quantity) : '…' }}</span>
        </div>
      </template>
      <div v-for="(piece, index) in layout.pooled" :key="index" class="tile" :style="box(piece, 0.9, strip)">
        <span v-if="piece.to - piece.from >= 0.9">Smaller things</span>
      </div>
    </div>
    <p v-if="layout.scale > 1" class="minor">One cell is {{ layout.scale }}.</p>
  </div>
</template>

<style scoped>
.whole {
  break-inside: avoid;
}

.grid {
  position: relative;
}

.grid > * {
  position: absolute;
  overflow: hidden;
  border-radius: 0.8mm;
}

.cell {
  display: flex;
  align-items: end;
  justify-content: space-between;
  padding: 0 0.7mm 0.3mm;
  border: 0.2mm solid #888;
  font-size: 5.3pt;
  white-space: nowrap;
}

.over {
  background: #e6e6e6;
}

.lost {
  border-style: dashed;
  background: #c4c4c4;
}

.tile {
  padding: 0.3mm 0.9mm;
  border: 0.35mm solid #000;
  background: #fff;
  font-size: 7pt;
  line-height: 1.1;
  overflow-wrap: normal;
}

.tile span {
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
  text-overflow: ellipsis;
}
</style>
