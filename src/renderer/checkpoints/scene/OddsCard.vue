<script setup lang="ts">
import IconRun from '~icons/lucide/dices'
import { act } from '../../actions'
import { useIsShown } from '../../kept-panes'
import PackingHints from '../../planner/PackingHints.vue'
import { goTo } from '../checkpoint-actions'

/** Before a run, the thing to do now is to take a hint or to begin. The slot says what is lacking for that. */
defineProps<{ subjectId: string; lead: string; isReady: boolean; unfinishedRunId?: string; notes?: string }>()

/** Hints are dropped when the GM leaves the screen, as an old one must not be taken on the way back. */
const isShown = useIsShown()
</script>

<template>
  <section class="card now" aria-label="Before they go">
    <div class="row top">
      <div class="grow breaks">
        <h2 v-if="isReady" class="lead">{{ lead }}.</h2>
        <slot v-else />
        <p v-if="unfinishedRunId" class="hint">A run is under way, with its own copy of the stages.</p>
        <p v-else-if="notes" class="hint prose notes" tabindex="0">{{ notes }}</p>
      </div>
      <button v-if="unfinishedRunId" class="button primary large" @click="goTo(unfinishedRunId)">
        <IconRun />Resume the run
      </button>
      <button
        v-else
        class="button primary large"
        :disabled="!isReady"
        @click="act('startRun', { id: subjectId }, goTo)"
      >
        <IconRun />Run it
      </button>
    </div>
    <PackingHints v-if="isReady && isShown" :subject-id />
  </section>
</template>

<style scoped>
.top {
  flex: none;
  gap: 16px;
}

.notes {
  max-height: 2.8em;
  overflow: auto;
}
</style>
