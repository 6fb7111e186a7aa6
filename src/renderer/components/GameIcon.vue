<script setup lang="ts">
import { icons, pictures } from '../stores/drawings'

/** The icon is as large as the CSS variable `--icon`, and takes the text's colour. */
defineProps<{ icon: string; picture?: string }>()
</script>

<template>
  <img v-if="picture && pictures.of(picture)" class="game-icon" :src="pictures.of(picture)" alt="" draggable="false" />
  <svg v-else class="game-icon" viewBox="0 0 512 512" aria-hidden="true">
    <path class="outline" :d="icons.of(icon)" />
  </svg>
</template>

<style>
.game-icon {
  flex: none;
  width: var(--icon, 18px);
  height: var(--icon, 18px);
}

img.game-icon {
  border-radius: 3px;
  object-fit: cover;
}

/* A clip round each of a hundred icons would slow every paint. */
svg.game-icon {
  overflow: visible;
  fill: currentColor;
}
</style>
