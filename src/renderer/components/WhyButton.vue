<script setup lang="ts">
import { ref, useId, useTemplateRef } from 'vue'

/** Shows a figure that opens into its explanation. The `why` slot is rendered only while the explanation is open. */
defineProps<{ label: string }>()
defineOptions({ inheritAttrs: false })

const id = useId()
const open = ref(false)
const button = useTemplateRef('button')

function onToggle({ newState, target }: ToggleEvent) {
  // The explanation is about to be removed, and the focus would go with it.
  if ((target as Element).contains(document.activeElement)) button.value?.focus()
  open.value = newState === 'open'
}
</script>

<template>
  <button ref="button" type="button" class="figure" v-bind="$attrs" :popovertarget="id" :title="label"><slot /></button>
  <div :id popover class="floating why" role="dialog" :aria-label="label" @beforetoggle="onToggle">
    <div v-if="open" class="scroll stack gap-4 selectable" tabindex="0">
      <strong>{{ label }}</strong>
      <slot name="why" />
    </div>
  </div>
</template>

<style scoped>
.figure {
  flex: none;
  font-variant-numeric: tabular-nums;
  white-space: nowrap;
  text-decoration: underline dotted var(--quiet) 1px;
  text-underline-offset: 3px;
}

.why {
  position-area: bottom span-left;
  position-try-fallbacks:
    flip-inline,
    flip-block,
    flip-block flip-inline,
    left span-all,
    right span-all;
  width: 340px;
  text-align: left;
  white-space: normal;
  cursor: default;
}

.scroll {
  max-height: min(420px, 60vh);
}

strong {
  padding: 2px 6px;
}
</style>
