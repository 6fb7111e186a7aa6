<script setup lang="ts">
import IconRemove from '~icons/lucide/x'

defineProps<{ label: string }>()
</script>

<template>
  <button type="button" class="button plain" :title="label"><IconRemove class="quiet" /></button>
</template>
