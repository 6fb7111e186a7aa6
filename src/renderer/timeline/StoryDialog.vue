<script setup lang="ts">
defineProps<{ id: string; name: string }>()
</script>

<template>
  <div />
</template>
