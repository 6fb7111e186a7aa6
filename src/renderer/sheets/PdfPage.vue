<script setup lang="ts">
import { useElementVisibility } from '@vueuse/core'
import type { getDocumentProxy } from 'unpdf'
import { shallowRef, useTemplateRef, watch } from 'vue'

const props = defineProps<{ document: Awaited<ReturnType<typeof getDocumentProxy>>; number: number }>()

const PIXELS_PER_POINT = 96 / 72
const canvas = useTemplateRef('canvas')
const isNear = useElementVisibility(canvas)
const words = shallowRef('')
let drawn: object | undefined

async function draw(target: HTMLCanvasElement) {
  const page = await props.document.getPage(props.number)
  const viewport = page.getViewport({ scale: PIXELS_PER_POINT * Math.max(1.5, devicePixelRatio) })
  const fresh = Object.assign(window.document.createElement('canvas'), {
    width: viewport.width,
    height: viewport.height,
  })
  await page.render({ canvas: fresh, viewport }).promise
  Object.assign(target, { width: fresh.width, height: fresh.height }).getContext('2d')?.drawImage(fresh, 0, 0)
  words.value = (await page.getTextContent()).items
    .map((item) => ('str' in item ? item.str + (item.hasEOL ? ' ' : '') : ''))
    .join('')
}

watch([isNear, () => props.document], ([near, document]) => {
  if (!near || !canvas.value || drawn === document) return
  drawn = document
  // Drawing fails if a newer preview closes this document meanwhile, and the page is then drawn from the new one.
  draw(canvas.value).catch(() => (drawn = undefined))
})
</script>

<template>
  <div class="page" role="group" :aria-label="`Page ${number}`">
    <canvas ref="canvas" width="210" height="297" />
    <p class="unseen">{{ words }}</p>
  </div>
</template>

<style scoped>
.page {
  position: relative;
  padding-bottom: 14px;
}

canvas {
  display: block;
  width: min(100%, 800px);
  margin: 0 auto;
  background: #fff;
  box-shadow: 0 1px 6px #0005;
}
</style>
