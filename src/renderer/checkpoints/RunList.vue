<script setup lang="ts">
import VirtualRows from '../components/VirtualRows.vue'
import type { Output } from '../api'
import { useView } from '../stores/view'

defineProps<{ runs: Output<'listRuns'> }>()

const view = useView()
</script>

<template>
  <section v-if="runs.length > 0" aria-label="Runs">
    <h3>Runs</h3>
    <VirtualRows v-slot="{ row: run }" :rows="runs" :height="34"
      ><p :key="run.id" class="small">
        <button class="link" @click="view.go('checkpoints', run.id)">{{ run.name }}, session {{ run.session }}</button>:
        {{ run.summary }}<span v-if="run.held" class="warning">; {{ run.held }} still confiscated</span>
      </p></VirtualRows
    >
  </section>
</template>
