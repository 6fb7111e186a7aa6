<script setup lang="ts">
/** Fills the room that is left with lines to write on. It takes none of its own, so it never starts a page. */
const { lines = 36 } = defineProps<{ heading?: string; lines?: number }>()
</script>

<template>
  <div class="ruled" aria-hidden="true">
    <div>
      <p v-if="heading" class="minor">{{ heading }}</p>
      <hr v-for="line in lines" :key="line" />
    </div>
  </div>
</template>

<style scoped>
.ruled {
  position: relative;
  flex: 1 1 0;
  overflow: hidden;
}

.ruled > div {
  position: absolute;
  inset: 0 0 auto;
}

hr {
  height: 6.6mm;
  margin: 0;
  border: 0;
  border-bottom: 0.2mm dotted #aaa;
}
</style>
