<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import { provideIsShown } from '../kept-panes'

/** Fills its positioned parent. It is first drawn when it is first shown. */
const { isShown } = defineProps<{ isShown: boolean }>()

const pane = useTemplateRef('pane')
const wasShown = computed((before?: boolean) => before || isShown)

provideIsShown(() => isShown)
watch(
  () => isShown,
  () => pane.value?.querySelector<HTMLElement>(':popover-open')?.hidePopover(),
)
</script>

<template>
  <div v-if="wasShown" ref="pane" class="pane" :data-hidden="isShown ? undefined : ''"><slot /></div>
</template>

<style scoped>
.pane {
  position: absolute;
  inset: 0;
  z-index: 1;
  contain: strict;
}

/* This keeps the layout and the scroll positions, which `display: none` and Vue's KeepAlive would lose. */
.pane[data-hidden] {
  z-index: 0;
  content-visibility: hidden;
}
</style>
