<script setup lang="ts">
import { ref } from 'vue'
import IconCampaign from '~icons/lucide/book-open'
import IconFiles from '~icons/lucide/files'
import IconFolder from '~icons/lucide/folder-open'
import type { Input } from '../api'
import TextField from '../components/TextField.vue'

defineProps<{ hovering: boolean }>()
const emit = defineEmits<{ choose: [what: Input<'chooseImportSources'>]; paste: [rows: string] }>()

const typed = ref('')

/** Rows that are pasted into the empty field are read at once. */
function onPaste(event: ClipboardEvent) {
  const rows = event.clipboardData?.getData('text/plain') ?? ''
  if (!typed.value && rows.trim().includes('\n')) emit('paste', rows)
}
</script>

<template>
  <div class="empty zone" :class="{ hovering }">
    <h3>Drop files, a folder or a zip here</h3>
    <p>OggDude · Hyperdrive · Foundry exports and packs · CSV, TSV and xlsx · campaign JSON</p>
    <div class="row">
      <button type="button" class="button" autofocus @click="emit('choose', 'files')">
        <IconFiles />Choose files…
      </button>
      <button type="button" class="button" @click="emit('choose', 'folder')"><IconFolder />Choose a folder…</button>
      <button type="button" class="button" @click="emit('choose', 'campaign')">
        <IconCampaign />Reuse another campaign’s catalogue…
      </button>
    </div>
  </div>
  <TextField
    v-model="typed"
    label="Or paste rows from a spreadsheet"
    placeholder="With headings such as Item, Qty, Enc, Cost, Owner and Location, or with none"
    :rows="5"
    @paste="onPaste"
  />
  <div>
    <button type="button" class="button" :disabled="!typed.trim()" @click="emit('paste', typed)">
      Read these rows
    </button>
  </div>
</template>

<style scoped>
.zone {
  border: 2px dashed var(--control-line);
  border-radius: 10px;
}

.hovering {
  border-color: var(--accent);
  background: var(--accent-wash);
}

h3 {
  color: var(--text);
  font-size: 15px;
}
</style>
