<script setup lang="ts">
import type { ShownRefusal } from '../actions'

defineProps<{ refusal: ShownRefusal; forceKeys?: string }>()
</script>

<template>
  <div class="row" role="alert">
    <span class="grow prose">{{ refusal.message }}</span>
    <button v-if="refusal.force" type="button" class="button" @click="refusal.force.run">
      {{ refusal.force.label }} <kbd v-if="forceKeys">{{ forceKeys }}</kbd>
    </button>
    <slot />
  </div>
</template>
