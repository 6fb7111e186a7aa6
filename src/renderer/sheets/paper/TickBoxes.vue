<script setup lang="ts">
/** Draws rings to cross off as things are used. Those beyond `left` are crossed already. */
const { count, left = Infinity } = defineProps<{ count: number; left?: number; unit?: string; most?: number }>()
</script>

<template>
  <span v-if="count <= (most ?? 15)" class="rings">
    <span v-if="unit" class="minor">{{ unit }}</span>
    <i v-for="ring in count" :key="ring" :class="{ spent: ring > left }" />
  </span>
  <span v-else class="minor count"
    >{{ left <= count ? `${left} of ${count}${unit ? ` ${unit}` : ''}` : 'used' }} _____</span
  >
</template>

<style scoped>
.rings {
  display: inline-flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.5mm;
}

i {
  width: 2.4mm;
  height: 2.4mm;
  border: 0.25mm solid #000;
  border-radius: 50%;
}

.spent {
  background: #000;
}

.count {
  white-space: nowrap;
}
</style>
