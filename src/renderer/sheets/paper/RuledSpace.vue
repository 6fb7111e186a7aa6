<script setup lang="ts">
const MOST_LINES = 36
</script>

<template>
  <!-- The ruled space takes only what is left of the first page, so it never starts a page of its own. -->
  <div class="ruled" aria-hidden="true">
    <div class="lines">
      <p class="minor">Notes</p>
      <div v-for="line in MOST_LINES" :key="line" />
    </div>
  </div>
</template>

<style scoped>
.ruled {
  flex: 1 1 0;
  min-height: 0;
  margin-top: -3.5mm;
  container-type: size;
  overflow: hidden;
}

.lines {
  padding-top: 4mm;
}

.lines div {
  height: 7.5mm;
  border-bottom: 0.2mm solid #bbb;
}

@container (height < 18mm) {
  .lines {
    display: none;
  }
}
</style>
