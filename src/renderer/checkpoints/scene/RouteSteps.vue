<script setup lang="ts">
import IconDone from '~icons/lucide/check'
import IconNext from '~icons/lucide/chevron-right'

/** In a run, `leg` is the checkpoint that the travellers have come to. */
const { leg = -1 } = defineProps<{ steps: readonly { words: string; leg?: number }[]; leg?: number }>()
</script>

<template>
  <ol class="row wrap gap-4 quiet small breaks" aria-label="The route">
    <li v-for="(step, at) in steps" :key="at" class="row gap-4" :aria-current="step.leg === leg ? 'step' : undefined">
      <IconNext v-if="at > 0" aria-hidden="true" />{{ step.words }}
      <IconDone v-if="step.leg !== undefined && step.leg < leg" role="img" aria-label="passed" />
    </li>
  </ol>
</template>

<style scoped>
ol {
  padding: 0 8px;
  row-gap: 0;
  list-style: none;
}

[aria-current] {
  color: var(--text);
  font-weight: 600;
}
</style>
