<script setup lang="ts">
import { getDocumentProxy } from 'unpdf'
import { shallowRef, watch } from 'vue'
import VirtualRows from '../components/VirtualRows.vue'
import PdfPage from './PdfPage.vue'

/** `pdf` is in base64. */
const { pdf } = defineProps<{ pdf: string }>()

const opened = shallowRef<Awaited<ReturnType<typeof getDocumentProxy>>>()

watch(
  () => pdf,
  async (base64, _before, onStale) => {
    const opening = getDocumentProxy(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)))
    let isStale = false
    onStale(() => ((isStale = true), void opening.then(({ loadingTask }) => loadingTask.destroy())))
    const document = await opening
    if (!isStale) opened.value = document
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
