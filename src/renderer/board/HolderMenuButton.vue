<script setup lang="ts">
import type { RosterEntry } from '@main/contract'
import IconMore from '~icons/lucide/ellipsis-vertical'
import { useMenu } from '../stores/menu'
import { useView } from '../stores/view'
import { holderMenu } from './holder-menu'

defineProps<{ holder: RosterEntry }>()

const menu = useMenu()
const view = useView()
</script>

<template>
  <button
    v-if="!view.readOnly"
    class="button plain more"
    aria-haspopup="menu"
    :aria-label="`Actions for ${holder.name}`"
    @dblclick.stop
    @click="menu.open($event, holderMenu(holder))"
  >
    <IconMore />
  </button>
</template>

<style scoped>
.button.more {
  min-width: 18px;
  margin: 0 0 0 -7px;
  padding: 0;
  color: var(--quiet);
}
</style>
