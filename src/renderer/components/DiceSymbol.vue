<script setup lang="ts">
import { SYMBOLS, type SymbolName } from './dice-shapes'

defineProps<{ symbol: SymbolName }>()
</script>

<template>
  <svg viewBox="0 0 12 12" width="11" height="11" aria-hidden="true">
    <path :d="SYMBOLS[symbol].path" fill="currentColor" />
  </svg>
</template>
