<script setup lang="ts">
import type { PlaceView } from '@shared/board'
import { vPlace } from '../stores/drag'
import PlaceBody from './PlaceBody.vue'
import PlaceFigure from './PlaceFigure.vue'
import PlaceStatus from './PlaceStatus.vue'
import { useDropLook } from './use-drop-look'

/** A hiding place, an open container or a panel, inside its holder's card. */
const { place } = defineProps<{ place: PlaceView; holderId: string; columns: number }>()

const { dropLook, previewing } = useDropLook(() => place.id)
</script>

<template>
  <div v-place="place.id" class="inner stack" :class="dropLook" role="group" :aria-label="place.name">
    <div class="row small heading">
      <span class="clip name" :title="place.name">{{ place.name }}</span>
      <PlaceFigure v-if="!previewing" class="quiet" :place />
      <PlaceStatus class="grow" :place />
      <slot />
    </div>
    <p v-if="place.features.length > 0" class="quiet clip features">{{ place.features.join(' · ') }}</p>
    <PlaceBody :place :holder-id :columns />
  </div>
</template>

<style scoped>
.inner {
  gap: 3px;
  border-radius: 6px;
  outline-offset: 2px;
}

.heading {
  gap: 6px;
  min-height: 20px;
}

.features {
  margin-top: -5px;
  font-size: 11px;
}

.name {
  flex: 0 1 auto;
  min-width: 48px;
}

.heading .status {
  flex: 1 1 auto;
  max-width: fit-content;
  margin-left: auto;
}
</style>
