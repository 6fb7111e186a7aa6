<script setup lang="ts">
import { useTemplateRef, watch } from 'vue'
import { useMenu, type MenuEntry } from '../stores/menu'

const menu = useMenu()
const list = useTemplateRef('list')
const buttons = () => [...(list.value?.querySelectorAll('button') ?? [])]

function step(by: number) {
  const all = buttons()
  all.at((all.indexOf(document.activeElement as HTMLButtonElement) + by) % all.length)?.focus()
}

function close() {
  menu.current?.anchor.focus()
  menu.current = undefined
}

function choose(entry: MenuEntry) {
  close()
  entry.run()
}

watch(
  () => menu.current,
  (current) => {
    if (!current) return
    list.value?.showPopover({ source: current.anchor })
    buttons()[0]?.focus()
  },
  { flush: 'post' },
)
</script>

<template>
  <!-- Not a light-dismiss pop-over: the release of the right button that opened it would close it. -->
  <div
    v-if="menu.current"
    ref="list"
    popover="manual"
    role="menu"
    class="floating"
    @keydown.down.prevent="step(1)"
    @keydown.up.prevent="step(-1)"
    @keydown.esc.prevent="close"
    @keydown.tab.prevent="close"
    @focusout="list?.contains($event.relatedTarget as Node) || (menu.current = undefined)"
    @mousedown.prevent
  >
    <button
      v-for="entry in menu.current.entries"
      :key="entry.label"
      role="menuitem"
      class="row"
      :class="{ apart: entry.apart }"
      @pointermove="($event.currentTarget as HTMLElement).focus()"
      @click="choose(entry)"
    >
      <span class="grow clip">{{ entry.label }}</span>
      <kbd v-if="entry.keys" aria-hidden="true">{{ entry.keys }}</kbd>
    </button>
  </div>
</template>

<style scoped>
[role='menu'] {
  position-area: bottom span-right;
  position-try-fallbacks:
    flip-inline,
    flip-block,
    flip-block flip-inline,
    right span-all,
    left span-all;
  min-width: 200px;
  max-width: 340px;
  max-height: 90vh;
}

button {
  gap: 16px;
  width: 100%;
  padding: 4px 8px;
  border-radius: 5px;
}

button:focus {
  outline: 0;
  background: var(--accent-wash);
}

.apart {
  position: relative;
  margin-top: 7px;
}

.apart::before {
  content: '';
  position: absolute;
  inset: -4px 0 auto;
  border-top: 1px solid var(--line);
}
</style>
