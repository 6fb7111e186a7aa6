<script setup lang="ts">
import {
  DropdownMenuContent,
  DropdownMenuItem,
  DropdownMenuPortal,
  DropdownMenuRoot,
  DropdownMenuSeparator,
} from 'reka-ui'
import IconTick from '~icons/lucide/check'
import { runAction } from '../actions'
import { useMenu, type MenuEntry } from '../stores/menu'

const { anchor } = defineProps<{ anchor: HTMLElement; entries: MenuEntry[] }>()

const menu = useMenu()

/** The anchor gets the focus first, so that a dialog which the entry opens returns the focus there. */
function close(chosen?: MenuEntry) {
  menu.current = undefined
  anchor.focus()
  if (chosen) void runAction(() => chosen.run())
}

/** The second press of a double click on the menu's own button leaves the menu open. */
function onInteractOutside({ target }: Event) {
  if (!anchor.ariaHasPopup || !anchor.contains(target as Node)) menu.current = undefined
}

const focusFirst = ({ target }: FocusEvent) =>
  (target as HTMLElement).querySelector<HTMLElement>('[role=menuitem]')?.focus()
</script>

<template>
  <DropdownMenuRoot open :modal="false">
    <DropdownMenuPortal :to="anchor.closest('dialog') ?? 'body'">
      <DropdownMenuContent
        class="floating popup-menu"
        align="start"
        loop
        :reference="anchor"
        :aria-label="anchor.ariaLabel ?? 'Actions'"
        :aria-labelledby="undefined"
        prioritize-position
        @escape-key-down.prevent="close()"
        @keydown.tab.prevent="close()"
        @interact-outside="onInteractOutside"
        @close-auto-focus.prevent
        @focus.once="focusFirst"
      >
        <template v-for="entry in entries" :key="entry.label">
          <DropdownMenuSeparator v-if="entry.apart" />
          <!-- Without `pointerup.prevent`, letting go of the press that opened the menu would choose an entry. -->
          <DropdownMenuItem class="row" :text-value="entry.label" @pointerup.prevent @select="close(entry)">
            <span class="grow">{{ entry.label }}</span>
            <IconTick v-if="entry.checked" role="img" aria-label="(chosen)" />
            <kbd v-if="entry.keys" aria-hidden="true">{{ entry.keys }}</kbd>
          </DropdownMenuItem>
        </template>
      </DropdownMenuContent>
    </DropdownMenuPortal>
  </DropdownMenuRoot>
</template>

<style>
.popup-menu {
  z-index: 20;
  min-width: 200px;
  max-width: 340px;
  max-height: 96vh;
  overflow: auto;
  outline: 0;

  [role='menuitem'] {
    gap: 16px;
    padding: 2px 8px;
    border-radius: 5px;
    outline: 0;
    cursor: pointer;
  }

  [data-highlighted] {
    background: var(--accent-wash);
  }

  [role='separator'] {
    margin: 3px 0;
    border-top: 1px solid var(--line);
  }
}
</style>
