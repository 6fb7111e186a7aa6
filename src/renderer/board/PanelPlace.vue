<script setup lang="ts">
import IconSecret from '~icons/lucide/eye-off'
import GameIcon from '../components/GameIcon.vue'
import { useInspector } from '../stores/inspector'
import { useSelection } from '../stores/selection'
import { vPlace } from './drag'
import HolderMenuButton from './HolderMenuButton.vue'
import PlaceStanding from './PlaceStanding.vue'
import PlaceTiles from './PlaceTiles.vue'
import { useGauge } from './use-gauge'
import { useHolder } from './use-holder'

const { id } = defineProps<{ id: string; plain?: boolean }>()

const selection = useSelection()
const inspector = useInspector()
const { entry, view } = useHolder(() => id)
const { outline } = useGauge(() => view.value?.main)
</script>

<template>
  <div
    v-if="entry && view"
    v-place="id"
    class="frame"
    :class="outline"
    role="group"
    :aria-label="entry.name"
    @focusin.stop="selection.holderId = id"
    @pointerdown.stop="selection.holderId = id"
  >
    <div class="row breaks top" @dblclick="inspector.open('holder', id)">
      <GameIcon :icon="view.icon" :picture="view.picture" />
      <strong class="grow">{{ entry.name }}</strong>
      <IconSecret v-if="entry.gmOnly" class="quiet" role="img" aria-label="GM only" />
      <HolderMenuButton :holder="entry" />
    </div>
    <PlaceStanding :place="view.main" />
    <PlaceTiles :place="view.main" :holder-id="id" :plain="plain || view.list" />
  </div>
</template>

<style scoped>
.top {
  --icon: 15px;
  gap: 5px;
  padding-left: 3px;
  line-height: 1.2;
}
</style>
