<script setup lang="ts">
import { getDocumentProxy } from 'unpdf'
import { shallowRef, watch } from 'vue'
import VirtualRows from '../components/VirtualRows.vue'
import { latestOnly } from '../latest-only'
import PdfPage from './PdfPage.vue'

/** `pdf` is in base64. */
const { pdf } = defineProps<{ pdf: string }>()

const opened = shallowRef<Awaited<ReturnType<typeof getDocumentProxy>>>()

const openings = latestOnly()

watch(
  () => pdf,
  (base64, _before, onCleanup) => {
    const opening = getDocumentProxy(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)))
    onCleanup(() => void opening.then(({ loadingTask }) => loadingTask.destroy()))
    void openings.run(
      () => opening,
      (document) => (opened.value = document),
    )
  },
  { immediate: true },
)
</script>

<template>
  <VirtualRows
    v-if="opened"
    v-slot="{ row: number }"
    :rows="Array.from({ length: opened.numPages }, (_, at) => at + 1)"
    :height="1140"
  >
    <PdfPage :key="number" :document="opened" :number />
  </VirtualRows>
</template>
