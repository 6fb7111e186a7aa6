<script setup lang="ts">
import { percent } from '@shared/words'
import { computed } from 'vue'

const { before, after, higherIsBetter } = defineProps<{ before: number; after: number; higherIsBetter?: boolean }>()

const same = computed(() => percent(before) === percent(after))
const tone = computed(() => (after > before === higherIsBetter ? 'fine' : 'danger'))
</script>

<template>
  <span v-if="same" class="number">{{ percent(after) }}</span>
  <span v-else class="number">
    <span class="quiet">{{ percent(before) }} → </span><strong :class="tone">{{ percent(after) }}</strong>
  </span>
</template>
