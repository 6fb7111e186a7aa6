<script setup lang="ts">
import type { Checkpoint, Gate } from '@shared/model'
import { ref, shallowRef } from 'vue'
import { call } from '../api'
import AppDialog from '../components/AppDialog.vue'
import TextField from '../components/TextField.vue'
import BansFields from './BansFields.vue'

const { checkpoint } = defineProps<{ checkpoint: Checkpoint }>()

const { id, stages: _stages, ...was } = checkpoint
const name = ref(checkpoint.name)
const notes = ref(checkpoint.notes ?? '')
const gate = shallowRef<Omit<Gate, 'stages'>>(was)

const save = () => call('editCheckpoint', { ...gate.value, id, was, name: name.value, notes: notes.value })
</script>

<template>
  <AppDialog title="Bans and travellers" :submit="save" :width="720">
    <TextField v-model="name" label="Name" name="name" />
    <BansFields v-model="gate" />
    <TextField v-model="notes" label="GM’s notes" name="notes" :rows="2" />
  </AppDialog>
</template>
