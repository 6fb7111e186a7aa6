<script setup lang="ts" generic="Row">
import { computed, onMounted, onUpdated, shallowRef, useTemplateRef, watch } from 'vue'
import { useIsShown } from '../kept-panes'
import { useVirtualList } from './use-virtual-list'

/** Draws a list inside a scrolling box, and of a long list only the rows in view. Each row must be one element. */
const {
  rows,
  height,
  as = 'div',
  count,
} = defineProps<{
  rows: readonly Row[]
  /** The rough height of a row. Each row is measured once it is drawn. */
  height: number
  as?: 'div' | 'ul' | 'tbody'
  /** The number of rows in all, where `rows` has only the first of them. */
  count?: number
}>()
const emit = defineEmits<{ reach: [index: number] }>()

/** A list up to this many pixels high is drawn whole. */
const MOST_DRAWN_WHOLE = 1000
const SPACERS = { div: 'div', ul: 'li', tbody: 'tr' }
const root = useTemplateRef<HTMLElement>('root')
const scroller = shallowRef<HTMLElement | null>(null)
const isShown = useIsShown()
const margin = shallowRef(0)
const isLong = computed(() => (count ?? rows.length) * height > MOST_DRAWN_WHOLE)
const virtualizer = useVirtualList(() => ({
  enabled: isLong.value,
  count: count ?? rows.length,
  getScrollElement: () => scroller.value,
  estimateSize: () => height,
  scrollMargin: margin.value,
  overscan: 4,
}))
const inView = computed(() => virtualizer.value.getVirtualItems())
const drawn = computed(() =>
  (isLong.value ? inView.value.map(({ index }) => index) : [...rows.keys()]).filter((index) => index < rows.length),
)
const above = computed(() => (inView.value[0]?.start ?? margin.value) - margin.value)
const below = computed(() => {
  const last = inView.value[drawn.value.length - 1]
  return virtualizer.value.getTotalSize() - (last ? last.end - margin.value : above.value)
})

function measure() {
  if (!isLong.value || !root.value || !isShown.value) return
  let box = scroller.value ?? root.value.parentElement
  while (box && !/auto|scroll/.test(getComputedStyle(box).overflowY)) box = box.parentElement
  scroller.value = box
  if (box)
    margin.value = Math.round(root.value.getBoundingClientRect().top - box.getBoundingClientRect().top + box.scrollTop)
  drawn.value.forEach((index, at) => {
    const row = root.value?.children[at + 1] as HTMLElement | undefined
    if (!row) return
    row.dataset.index = String(index)
    virtualizer.value.measureElement(row)
  })
}

onMounted(measure)
onUpdated(measure)
watch(isShown, measure, { flush: 'post' })
watch(
  () => inView.value.at(-1)?.index,
  (index) => index !== undefined && emit('reach', index),
)
defineExpose({ show: (index: number) => virtualizer.value.scrollToIndex(index, { align: 'center' }) })
</script>

<template>
  <component :is="as" ref="root" class="rows">
    <component :is="SPACERS[as]" v-if="isLong" aria-hidden="true" :style="{ height: `${above}px` }" />
    <slot v-for="index in drawn" :row="rows[index] as Row" :index />
    <component :is="SPACERS[as]" v-if="isLong" aria-hidden="true" :style="{ height: `${below}px` }" />
  </component>
</template>

<style scoped>
.rows {
  flex: none;
  padding: 0;
  list-style: none;
  overflow-anchor: none;
}
</style>
