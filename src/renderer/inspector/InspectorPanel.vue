<script setup lang="ts">
import { nextTick, useTemplateRef, watch } from 'vue'
import { useInspector, type Subject } from '../stores/inspector'
import HolderInspector from './HolderInspector.vue'
import ItemInspector from './ItemInspector.vue'

defineProps<{ subject: Subject }>()

const inspector = useInspector()
const panel = useTemplateRef('panel')

/** Focuses a field if the inspector was opened on purpose. While it follows the selection, the board keeps the focus. */
function takeFocus() {
  // The story takes the focus itself, once it has been fetched.
  if (inspector.focusOn === 'story') return
  const field = (name?: string) => panel.value?.querySelector<HTMLInputElement>(`[name="${name}"]`)
  const input = inspector.focusOn && (field(inspector.focusOn) ?? field('name'))
  if (!input) return
  input.focus()
  input.select()
  inspector.focusOn = undefined
}

async function show() {
  inspector.hasRoom = true
  await nextTick()
  takeFocus()
}

watch(() => inspector.focusOn, takeFocus, { flush: 'post' })
</script>

<template>
  <aside
    v-show="inspector.hasRoom"
    ref="panel"
    class="card inspector"
    aria-label="Details"
    @keydown.esc="inspector.close"
  >
    <HolderInspector v-if="subject.of === 'holder'" :id="subject.id" :key="subject.id" @ready="show" />
    <ItemInspector
      v-else
      :id="subject.id"
      :key="subject.of + subject.id"
      :is-entry="subject.of === 'entry'"
      @ready="show"
    />
  </aside>
</template>

<style>
.card.inspector {
  position: relative;
  flex: 0 0 326px;
  margin: 0 6px 4px 0;
  padding: 0 10px 12px;
  overflow: hidden auto;
  font-size: 12px;
  scroll-padding-top: 80px;

  > .stack {
    gap: 7px;
  }

  :is(input:not([type='checkbox']), select, textarea) {
    min-height: 24px;
    padding: 2px 6px;
    border-color: var(--line);
    background: var(--well);
  }

  textarea {
    max-height: 220px;
    field-sizing: content;
    resize: none;
  }

  .fields {
    gap: 5px 6px;
  }

  :is(.field > label, .hint) {
    font-size: 11px;
  }

  .link {
    align-self: start;
  }
}
</style>
