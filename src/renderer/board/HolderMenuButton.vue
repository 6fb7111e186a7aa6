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
    @click="menu.open($event, holderMenu(holder))"
  >
    <IconMore />
  </button>
</template>

<style scoped>
.button.more {
  margin: 0 -8px 0 -4px;
  padding: 0;
  color: var(--quiet);
}
</style>
