<script setup lang="ts">
import FigureLines from '../components/FigureLines.vue'
import { useQuery } from '../use-query'

const { id } = defineProps<{ id: string }>()

const { data: figures } = useQuery('placeFigures', () => ({ id }))
</script>

<template>
  <FigureLines v-if="figures" :figures />
</template>
