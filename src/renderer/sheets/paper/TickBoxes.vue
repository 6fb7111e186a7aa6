<script setup lang="ts">
/** Draws boxes to tick off as things are used. The boxes beyond `left` are filled already. */
const { count, left = Infinity } = defineProps<{ count: number; left?: number; unit?: string }>()

const MOST_BOXES = 15
</script>

<template>
  <span v-if="count <= MOST_BOXES">
    <span v-if="unit" class="minor">{{ unit }}&nbsp;</span>
    <span><span v-for="box in count" :key="box" class="tick" :class="{ spent: box > left }" /></span>
  </span>
  <span v-else class="minor">{{ unit && `${left} of ${count} ${unit}; ` }}used: ________</span>
</template>

<style scoped>
.spent {
  background: #999;
}
</style>
