<script setup lang="ts">
import type { ImportRequest } from '@main/contract'
import type { Progress } from '@shared/bridge'
import type { TableChoice } from '@shared/import'
import { counted, listed } from '@shared/words'
import { computed, onUnmounted, reactive, shallowRef, useTemplateRef } from 'vue'
import { act } from '../actions'
import { call, type Input } from '../api'
import { useCopiesOffer } from '../catalogue/copies-offer'
import AppDialog from '../components/AppDialog.vue'
import CheckField from '../components/CheckField.vue'
import { useView } from '../stores/view'
import { ignoreChanges, useTask } from '../use-query'
import PreviewRows from './PreviewRows.vue'
import SourceChooser from './SourceChooser.vue'
import TableMapping from './TableMapping.vue'
import { useFileDrop } from './use-file-drop'

const { start } = defineProps<{ start: Partial<ImportRequest['sources']> }>()

const MOST_FAILURES = 3
const request = reactive({ paths: [] as string[], tables: {} as Record<string, TableChoice>, ...start })
const choices = reactive({ restore: false })
const dialog = useTemplateRef('dialog')
const applyProgress = shallowRef<Progress>()
const applying = computed((): boolean => dialog.value?.busy ?? false)

const sourceCount = computed(() => request.paths.length + Number(request.pasted !== undefined))
const hasSources = computed(() => sourceCount.value > 0)
const {
  data: preview,
  error: refusal,
  progress: readProgress,
} = useTask('previewImport', () => (hasSources.value ? { sources: request, choices } : undefined), ignoreChanges)
const progress = computed(() => (applying.value ? applyProgress.value : readProgress.value))
const changes = computed(() => {
  const { counts, cards = [] } = preview.value ?? {}
  return (
    (counts ? counts.add + counts.update : 0) + cards.flatMap(({ rows }) => rows.filter((row) => row.isChange)).length
  )
})
const add = (paths: string[]) => (request.paths = [...new Set([...request.paths, ...paths])])
const choose = (what: Input<'chooseImportSources'>) => act('chooseImportSources', what, add)
const hovering = useFileDrop(add, () => !applying.value)

const startOver = () => Object.assign(request, { paths: [], pasted: undefined, tables: {} })

onUnmounted(() => call('discardImport', null))

async function apply() {
  const onProgress = (now: Progress) => (applyProgress.value = now)
  const { offer, hasHolders } = await call('applyImport', choices, { onProgress })
  useCopiesOffer().make(offer)
  useView().go(hasHolders && !offer ? 'party' : 'catalogue')
}
</script>

<template>
  <AppDialog
    ref="dialog"
    title="Import"
    :width="hasSources ? 1100 : 720"
    :submit="hasSources ? apply : undefined"
    :submit-label="applying ? 'Importing…' : 'Import'"
    :submit-disabled="changes === 0 || progress !== undefined || applying"
  >
    <SourceChooser v-if="!hasSources" :hovering @choose="choose" @paste="request.pasted = $event" />
    <p v-else-if="refusal && !progress" class="danger" role="alert">{{ refusal }}</p>
    <div v-else-if="!preview" class="empty">
      <progress :value="progress?.done || undefined" aria-label="Reading" />
      <p class="clip reading">{{ progress?.doing ?? 'Reading' }}…</p>
    </div>
    <template v-else>
      <div role="status" class="breaks">
        <p v-for="warning in preview.warnings" :key="warning" class="warning">
          <strong>{{ warning }}</strong>
        </p>
        <h3>{{ changes > 0 ? `To add or update: ${listed(preview.summary)}` : 'Nothing to add or update' }}</h3>
        <p v-if="preview.counts.estimated > 0" class="quiet">
          Some figures are estimated for {{ counted(preview.counts.estimated, 'item') }}: Bulk, sensor figures, or what
          was read from rules text. You can review them in the Catalogue.
        </p>
        <p v-for="remark in preview.remarks.slice(0, MOST_FAILURES)" :key="remark" class="quiet">{{ remark }}</p>
        <details v-if="preview.remarks.length > MOST_FAILURES" class="quiet">
          <summary>{{ counted(preview.remarks.length - MOST_FAILURES, 'more remark') }}</summary>
          <p v-for="remark in preview.remarks.slice(MOST_FAILURES)" :key="remark">{{ remark }}</p>
        </details>
        <p v-for="failure in preview.failures.slice(0, MOST_FAILURES)" :key="failure" class="danger">{{ failure }}</p>
        <p v-if="preview.failures.length > MOST_FAILURES" class="danger">
          {{ counted(preview.failures.length - MOST_FAILURES, 'more file') }} could not be read: see Skip.
        </p>
      </div>
      <TableMapping
        v-for="table in preview.tables"
        :key="table.place"
        v-model="request.tables[table.place]"
        :inert="applying"
        :table
        :fields="preview.fields"
        :unfolded="preview.tables.length === 1"
      />
      <PreviewRows :counts="preview.counts" :is-one-source="sourceCount === 1" />
    </template>
    <template v-if="hasSources" #footer>
      <button type="button" class="button" :disabled="applying" @click="startOver">Start over</button>
      <button type="button" class="button" :disabled="applying" @click="choose('files')">Add files…</button>
      <button type="button" class="button" :disabled="applying" @click="choose('folder')">Add a folder…</button>
      <CheckField
        v-if="choices.restore || preview?.counts.gone"
        v-model="choices.restore"
        label="Bring back what was deleted"
      />
      <progress v-if="preview && (progress || applying)" :value="progress?.done || undefined" aria-label="Working" />
    </template>
  </AppDialog>
</template>

<style scoped>
.empty progress {
  width: 360px;
}

.reading {
  width: 600px;
}
</style>
