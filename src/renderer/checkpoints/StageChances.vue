<script setup lang="ts">
import { percent } from '@shared/words'
import { computed } from 'vue'
import { stageChances } from './words'

/** A chance that is in doubt is drawn bold. One that is certain, or that no longer matters (`moot`), is drawn small. */
const { odds } = defineProps<{ odds: Parameters<typeof stageChances>[0]; moot?: boolean }>()

const chances = computed(() => stageChances(odds))
</script>

<template>
  <span v-if="chances.length === 0" class="quiet idle"
    ><span aria-hidden="true">·</span><span class="unseen">0%</span></span
  >
  <span v-for="{ chance, word, tone } in chances" :key="word" class="chance" :class="moot ? 'quiet' : tone">
    <small v-if="chance === 1">always {{ word }}</small>
    <template v-else>
      <component :is="moot ? 'small' : 'strong'">{{ percent(chance) }}</component> <small>{{ word }}</small>
    </template>
  </span>
</template>

<style scoped>
.chance,
.idle {
  display: block;
  min-width: 24px;
  line-height: 1.2;
}

small {
  font-size: 11px;
}
</style>
