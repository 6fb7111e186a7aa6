<script setup lang="ts">
import { ref, useTemplateRef } from 'vue'
import { act } from '../actions'
import AppDialog from '../components/AppDialog.vue'
import GameIcon from '../components/GameIcon.vue'
import { useCloseDialog } from '../stores/dialogs'
import { useQuery } from '../use-query'
import { givePicture } from './pictures'

const props = defineProps<{ id: string; name: string; of: 'item' | 'character' | 'vehicle'; isEntry?: boolean }>()

const ACROSS = 12
const close = useCloseDialog()
const file = useTemplateRef('file')
const grid = useTemplateRef('grid')
const text = ref('')
const { data: icons } = useQuery('findIcons', () => ({ text: text.value, of: props.of }))

const choose = (icon?: string) => act('setLooks', { id: props.id, isEntry: props.isEntry, icon }, close)

/** The icons are fetched afresh, as Enter may come before the answer to the last key does. */
const chooseFirst = () => act('findIcons', { text: text.value, of: props.of }, ([first]) => first && choose(first))

async function takeFile() {
  const [chosen] = file.value?.files ?? []
  if (chosen) await givePicture(chosen, props.id, props.isEntry, close)
}

function step(event: KeyboardEvent) {
  const by = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -ACROSS, ArrowDown: ACROSS }[event.key]
  const buttons = [...(grid.value?.querySelectorAll('button') ?? [])]
  if (by === undefined) return
  event.preventDefault()
  buttons[buttons.indexOf(event.target as HTMLButtonElement) + by]?.focus()
}
</script>

<template>
  <AppDialog :title="`A picture for ${name}`" :width="640">
    <input
      v-model="text"
      type="search"
      maxlength="200"
      aria-label="Search the icons"
      placeholder="Search four thousand icons"
      @keydown.enter.prevent="chooseFirst"
      @keydown.down.prevent="grid?.querySelector('button')?.focus()"
    />
    <div ref="grid" class="icons" :style="{ '--across': ACROSS }" @keydown="step">
      <button
        v-for="(icon, at) in icons"
        :key="icon"
        type="button"
        :tabindex="at ? -1 : 0"
        :title="icon.replaceAll('-', ' ')"
        @click="choose(icon)"
      >
        <GameIcon :icon />
      </button>
    </div>
    <p v-if="icons?.length === 0" class="quiet">No icon goes by that name.</p>
    <template #footer>
      <button type="button" class="button" @click="file?.click()">Use an image…</button>
      <input ref="file" type="file" accept="image/*" hidden @change="takeFile" />
      <span class="grow quiet small">Or drop one on its tile or portrait.</span>
      <button type="button" class="button" @click="choose()">Let Stowage choose</button>
    </template>
  </AppDialog>
</template>

<style scoped>
.icons {
  --icon: 34px;
  display: grid;
  grid-template-columns: repeat(var(--across), 1fr);
  align-content: start;
  height: 390px;
  overflow: auto;
}

.icons button {
  display: grid;
  place-content: center;
  height: 48px;
  border-radius: 6px;
  outline-offset: -2px;
}

.icons button:hover {
  background: var(--accent-wash);
}
</style>
