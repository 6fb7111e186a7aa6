<script setup lang="ts">
// A member for whom this catch-up has no sheet or message.
import type { MemberStanding } from '@shared/catch-up'
import { counted } from '@shared/words'
import { computed, ref } from 'vue'
import { act } from '../actions'
import PlayerCard from './PlayerCard.vue'
import { sourceWords } from './words'

const { member } = defineProps<{ member: MemberStanding }>()
defineEmits<{ paste: [] }>()

const isCopied = ref(false)
const about = computed(() => {
  const { source, savedAt, isMissing } = member
  if (source === undefined) return 'No sheet'
  return isMissing ? `${source} is no longer where it was` : sourceWords({ source, savedAt })
})
const copy = () => act('copyToWriteDown', { id: member.id }, () => (isCopied.value = true))
</script>

<template>
  <PlayerCard :of="member" :about :loads="member.load ? [member.load] : []">
    <template #source>
      <button type="button" class="link small" @click="$emit('paste')">Paste their message</button>
    </template>
    <p v-if="member.toWrite" class="row to-write">
      <span class="grow quiet breaks">
        {{ member.toWrite.since === 'sheet' ? 'Yet to write down' : 'Since the last game session' }}:
        {{ member.toWrite.lines.join(' · ') }}
      </span>
      <button type="button" class="link" @click="copy">
        {{ isCopied ? 'Copied' : `Copy ${counted(member.toWrite.lines.length, 'line')} for a chat` }}
      </button>
    </p>
  </PlayerCard>
</template>

<style scoped>
.to-write {
  padding: 6px 12px;
  border-top: 1px solid var(--line);
}
</style>
