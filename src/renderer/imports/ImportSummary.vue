<script setup lang="ts">
// What an import brings besides its cards, and what went wrong in reading it.
import type { ImportPreview } from '@shared/import'
import { counted, listed } from '@shared/words'
import { computed } from 'vue'

const { preview } = defineProps<{ preview: ImportPreview }>()

const MOST_SHOWN = 3
/** Remarks are about what is added, so they are folded away where there are only sheets to compare. */
const openRemarks = computed(() => (preview.cards.length > 0 && preview.summary.length === 0 ? 0 : MOST_SHOWN))
</script>

<template>
  <p v-for="warning in preview.warnings" :key="warning" class="warning">
    <strong>{{ warning }}</strong>
  </p>
  <h3 v-if="preview.summary.length > 0">To add or update: {{ listed(preview.summary) }}</h3>
  <h3 v-else-if="preview.cards.length === 0">Nothing to add or update</h3>
  <p v-if="preview.counts.estimated > 0" class="quiet">
    Some figures are estimated for {{ counted(preview.counts.estimated, 'item') }}. You can review them in the
    Catalogue.
  </p>
  <p v-for="remark in preview.remarks.slice(0, openRemarks)" :key="remark" class="quiet">{{ remark }}</p>
  <details v-if="preview.remarks.length > openRemarks" class="quiet">
    <summary>
      {{ counted(preview.remarks.length - openRemarks, openRemarks ? 'more remark' : 'remark') }} on the files
    </summary>
    <p v-for="remark in preview.remarks.slice(openRemarks)" :key="remark">{{ remark }}</p>
  </details>
  <p v-for="failure in preview.failures.slice(0, MOST_SHOWN)" :key="failure" class="danger">{{ failure }}</p>
  <p v-if="preview.failures.length > MOST_SHOWN" class="danger">
    {{ counted(preview.failures.length - MOST_SHOWN, 'more file') }} could not be read: see Skip.
  </p>
</template>
