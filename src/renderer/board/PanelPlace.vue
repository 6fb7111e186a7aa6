<script setup lang="ts">
import { useSelection } from '../stores/selection'
import HolderMenuButton from './HolderMenuButton.vue'
import InnerPlace from './InnerPlace.vue'
import { useHolder } from './use-holder'

const { id } = defineProps<{ id: string; columns: number }>()

const selection = useSelection()
const { entry, view } = useHolder(() => id)
</script>

<template>
  <InnerPlace v-if="entry && view" :place="view.main" :holder-id="id" :columns @focusin.stop="selection.holderId = id">
    <span v-if="entry.gmOnly" class="badge">GM only</span>
    <HolderMenuButton :holder="entry" />
  </InnerPlace>
</template>
