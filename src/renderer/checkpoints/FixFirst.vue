<script setup lang="ts">
import type { OddsTable } from '@main/contract'

defineProps<{ worst: OddsTable['worst'] }>()
</script>

<template>
  <span v-if="worst" class="grow breaks">
    <span class="quiet">Fix first:</span> <strong>{{ worst.what }}</strong> {{ worst.words }}.
  </span>
</template>
