<script setup lang="ts">
import { ref } from 'vue'
import type { Output } from '../api'
import { useView } from '../stores/view'

defineProps<{ runs: Output<'listRuns'> }>()

const view = useView()
const most = ref(3)
</script>

<template>
  <section v-if="runs.length > 0" aria-label="Runs">
    <h3>Runs</h3>
    <p v-for="run in runs.slice(0, most)" :key="run.id" class="small">
      <button class="link" @click="view.go('checkpoints', run.id)">{{ run.name }}, session {{ run.session }}</button>:
      {{ run.summary }}<span v-if="run.held" class="warning">; {{ run.held }} still confiscated</span>
    </p>
    <button v-if="runs.length > most" class="link small" @click="most += 20">Show earlier runs</button>
  </section>
</template>
