<script setup lang="ts">
import type { ListRow, Listing } from '@main/contract'
import { computed, useId, useTemplateRef, watch } from 'vue'
import { vDraggable } from '../board/drag'
import GameIcon from '../components/GameIcon.vue'
import { useVirtualList } from '../components/use-virtual-list'
import { keyOf } from '../keys'
import type { Column } from './columns'
import type { EntryList } from './use-entry-list'

const { columns, listing } = defineProps<{ columns: Column[]; listing: Listing }>()
const list = defineModel<EntryList>({ required: true })
const emit = defineEmits<{ sort: [by: Listing['sort']]; open: [] }>()

const ROW = 28
const id = useId()
const grid = useTemplateRef('grid')
const virtualizer = useVirtualList(() => ({
  count: list.value.total,
  getScrollElement: () => grid.value,
  estimateSize: () => ROW,
  overscan: 6,
  scrollPaddingEnd: ROW,
}))
const drawn = computed(() =>
  virtualizer.value.getVirtualItems().flatMap(({ index }) => {
    const row = list.value.rowAt(index)
    return row ? [{ index, row }] : []
  }),
)
const isDrawn = computed(() => drawn.value.some(({ index }) => index === list.value.cursor))
const isEstimate = (row: ListRow, { figures, text }: Column) =>
  figures?.some((field) => row.estimated.includes(field)) && !['', '?'].includes(text(row))
const direction = ({ sort }: Column) =>
  sort && sort === listing.sort ? (listing.descending ? 'descending' : 'ascending') : undefined
const payloadOf = ({ id, attachesTo }: ListRow) =>
  listing.source === 'owned' ? { ids: [id], attachesTo } : { entryId: id, attachesTo }

function onKey(event: KeyboardEvent) {
  if (event.target !== grid.value) return
  const { cursor, total, select, selectAll } = list.value
  const isCommand = event.ctrlKey || event.metaKey
  const inView = Math.floor((grid.value?.clientHeight ?? 0) / ROW) - 1
  const moves = {
    ArrowDown: cursor + 1,
    ArrowUp: cursor - 1,
    PageDown: cursor + inView,
    PageUp: cursor - inView,
    Home: 0,
    End: total - 1,
  }
  const target = moves[event.key as keyof typeof moves] as number | undefined
  if (target !== undefined) void select(target, event.shiftKey ? 'extend' : isCommand ? 'pass' : 'only')
  else if (event.key === ' ') void select(cursor, 'toggle')
  else if (isCommand && keyOf(event) === 'A') void selectAll()
  else return
  event.preventDefault()
}

const onClick = ({ shiftKey, ctrlKey, metaKey }: MouseEvent, index: number) =>
  list.value.select(index, shiftKey ? 'extend' : ctrlKey || metaKey ? 'toggle' : 'only')

watch(
  () => list.value.cursor,
  (cursor) => cursor >= 0 && virtualizer.value.scrollToIndex(cursor),
)
watch(
  () => JSON.stringify(listing),
  () => grid.value?.scrollTo({ top: 0 }),
)
defineExpose({ focus: () => grid.value?.focus() })
</script>

<template>
  <div
    ref="grid"
    class="grid"
    role="grid"
    tabindex="0"
    aria-label="Gear"
    aria-multiselectable="true"
    :aria-rowcount="list.total + 1"
    :aria-activedescendant="isDrawn ? `${id}-${list.cursor}` : undefined"
    :style="{ '--columns': columns.map(({ width }) => width).join(' '), '--row': `${ROW}px` }"
    @scroll="list.firstInView = Math.floor((grid?.scrollTop ?? 0) / ROW)"
    @keydown="onKey"
  >
    <div role="row" class="line head small quiet" aria-rowindex="1">
      <div
        v-for="column in columns"
        :key="column.label"
        role="columnheader"
        :class="{ number: column.numeric }"
        :aria-sort="direction(column)"
      >
        <button v-if="column.sort" data-repeats @click="emit('sort', column.sort)">{{ column.label }}</button>
        <template v-else>{{ column.label }}</template>
      </div>
    </div>
    <div role="rowgroup" class="body" :style="{ height: `${list.total * ROW}px` }">
      <div
        v-for="{ index, row } in drawn"
        :id="`${id}-${index}`"
        :key="row.id"
        v-draggable="() => payloadOf(row)"
        role="row"
        class="line entry"
        :class="{ cursor: index === list.cursor }"
        :style="{ top: `${index * ROW}px` }"
        :aria-rowindex="index + 2"
        :aria-selected="list.selected.has(row.id)"
        @click="onClick($event, index)"
        @dblclick="emit('open')"
      >
        <div
          v-for="column in columns"
          :key="column.label"
          role="gridcell"
          :class="{
            number: column.numeric,
            'row words': !column.numeric,
            name: column.sort === 'name',
            estimate: isEstimate(row, column),
            quiet: !column.numeric && column.sort !== 'name',
          }"
          :title="isEstimate(row, column) ? `An estimate: ${column.text(row)}` : column.text(row)"
        >
          <GameIcon v-if="column.sort === 'name'" :icon="row.icon" />{{ column.text(row)
          }}{{ isEstimate(row, column) ? '?' : '' }}
        </div>
      </div>
    </div>
  </div>
</template>

<style scoped>
.grid {
  flex: 1;
  min-height: 0;
  overflow: hidden auto;
  overflow-anchor: none;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  outline-offset: -1px;
  background: var(--card);
}

.body {
  position: relative;
}

.line {
  display: grid;
  grid-template-columns: var(--columns);
  align-items: center;
  width: 100%;
  height: var(--row);
  border-bottom: 1px solid var(--line);
}

.line > div {
  padding: 0 8px;
}

.head {
  position: sticky;
  top: 0;
  z-index: 1;
  background: var(--card);
}

[aria-sort] {
  color: var(--text);
}

[aria-sort='ascending'] button::after {
  content: ' ↑' / '';
}

[aria-sort='descending'] button::after {
  content: ' ↓' / '';
}

.entry {
  position: absolute;
  background: var(--card);
  cursor: grab;
}

.entry:hover {
  background: var(--raised);
}

.entry[aria-selected='true'] {
  background: var(--accent-wash);
}

.grid:focus .cursor {
  box-shadow: inset 3px 0 var(--accent);
}

.estimate {
  color: var(--quiet);
  font-style: italic;
}

/* A cell has room for two lines, which hold the longest names. */
.words {
  height: 100%;
  overflow: hidden;
  font-size: 11px;
  line-height: 13px;
}

.name {
  font-size: 12px;
}

.name svg {
  color: var(--gear-ink);
}
</style>
