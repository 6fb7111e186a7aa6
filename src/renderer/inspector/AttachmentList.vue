<script setup lang="ts">
import { act } from '../actions'
import type { Output } from '../api'
import GameIcon from '../components/GameIcon.vue'

/** Without `hostId`, the attachments are those of a catalogue entry, and cannot be taken off. */
defineProps<{ hostId?: string; parts: Output<'inspectItem'>['parts'] }>()
</script>

<template>
  <div
    v-for="{ id, name, icon, picture, does, secret, description } in parts"
    :key="id"
    class="row"
    :title="description"
  >
    <GameIcon :icon :picture />
    <p class="grow breaks">
      {{ name }} <span v-if="secret" class="badge">secret</span>
      <span v-for="line in does" :key="line" class="quiet block">{{ line }}</span>
    </p>
    <template v-if="hostId">
      <button v-if="secret" class="link" @click="act('revealAttachment', { hostId, id })">Reveal</button>
      <button class="link" :aria-label="`Take off ${name}`" @click="act('removeAttachment', { hostId, id })">
        Take off
      </button>
    </template>
  </div>
</template>
