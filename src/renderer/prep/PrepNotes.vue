<script setup lang="ts">
import type { PrepView } from '@main/contract'
import { computed, useTemplateRef } from 'vue'
import { act } from '../actions'
import { call } from '../api'
import RefusalMessage from '../components/RefusalMessage.vue'
import TextField from '../components/TextField.vue'
import { useEditInPlace } from '../components/use-edit-in-place'
import { printSheet } from '../sheets/feature'

const { prep } = defineProps<{ prep: PrepView }>()

const { id } = prep
const root = useTemplateRef('root')
const stored = computed(() => ({ title: prep.title, notes: prep.notes }))
const { fields: edited, refusal } = useEditInPlace(
  root,
  () => stored.value,
  (fields, was) => call('editPrep', { id, fields, was }),
)
</script>

<template>
  <section ref="root" class="card stack notes" aria-label="Notes">
    <template v-if="edited">
      <TextField v-model="edited.title" label="Title" name="title" />
      <TextField v-model="edited.notes" class="words" label="GM’s notes" name="notes" :rows="3" optional />
    </template>
    <RefusalMessage v-if="refusal" class="well wash-danger" :refusal />
    <div class="row">
      <button class="button grow" @click="printSheet(id, 'prep', true)">Print the packet…</button>
      <button class="button" @click="printSheet(id, 'prep')">Handouts…</button>
    </div>
    <button class="link small" @click="act('deletePrep', { id })">Delete these notes, and keep the rest</button>
  </section>
</template>

<style scoped>
.notes {
  flex: 1;
  gap: 8px;
  min-height: 0;
  padding: 8px 10px;
}

.words,
.words :deep(textarea) {
  flex: 1;
  resize: none;
}
</style>
