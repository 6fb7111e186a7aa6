<script setup lang="ts">
import type { Looks } from '@shared/board'
import type { LoadChange } from '@shared/catch-up'
import GameIcon from '../components/GameIcon.vue'

defineProps<{ of: Looks & { name: string }; about: string; loads: LoadChange[] }>()
</script>

<template>
  <section class="card" :aria-label="of.name">
    <div class="row wrap heading">
      <GameIcon :icon="of.icon" :picture="of.picture" />
      <h3 class="breaks">{{ of.name }}</h3>
      <span v-if="about" class="quiet small breaks">{{ about }}</span>
      <slot name="source" />
      <span class="grow" />
      <slot name="heading" />
      <span v-for="({ name, text, verdict, tone }, at) in loads" :key="at" class="load" :class="tone">
        {{ loads.length > 1 ? `${name}: ` : '' }}{{ text }}{{ verdict ? `, ${verdict.toLowerCase()}` : '' }}
      </span>
    </div>
    <slot />
  </section>
</template>

<style scoped>
.card {
  flex: none;
  padding: 0;
  overflow: hidden;
}

.heading {
  gap: 2px 10px;
  min-height: 40px;
  padding: 4px 12px;

  > .game-icon {
    --icon: 26px;
  }
}

h3 {
  font-size: 15px;
}

.load {
  font-weight: 600;
}
</style>
