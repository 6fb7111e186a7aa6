<script setup lang="ts">
import type { RosterEntry } from '@main/contract'
import { computed } from 'vue'
import { runAction } from '../actions'
import { FEATURES } from '../all-features'

/** These buttons offer the usual actions on a shop, a pile or a foe, without a menu. */
const { holder } = defineProps<{ holder: RosterEntry }>()

const actions = computed(() => FEATURES.flatMap((feature) => feature.holderButtons?.(holder) ?? []))
</script>

<template>
  <div v-if="actions.length > 0" class="row wrap actions">
    <button v-for="{ label, run } in actions" :key="label" class="button compact" @click="runAction(run)">
      {{ label }}
    </button>
  </div>
</template>

<style scoped>
.actions {
  flex: none;
  gap: 3px;
}

.button {
  flex: 1 0 auto;
}
</style>
