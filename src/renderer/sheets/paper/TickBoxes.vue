<script setup lang="ts">
defineProps<{ count: number }>()

const MOST_BOXES = 20
</script>

<template>
  <span v-if="count <= MOST_BOXES"><span v-for="box in count" :key="box" class="tick" /></span>
  <span v-else class="minor">used: ________</span>
</template>
