<script setup lang="ts">
import type { CatchUpCard, PhraseMark } from '@shared/catch-up'
import { computed, onMounted, useTemplateRef } from 'vue'

/** A message that came in a file cannot be edited. */
const { card } = defineProps<{ card: CatchUpCard; isEditable: boolean }>()
const text = defineModel<string>({ required: true })

const field = useTemplateRef('field')

/** The marks are left off while they belong to an earlier text. */
const pieces = computed(() => {
  const marks = card.text === text.value ? (card.marks ?? []) : []
  const all: { words: string; mark?: PhraseMark }[] = marks.flatMap((mark, at) => [
    { words: text.value.slice(marks[at - 1]?.end ?? 0, mark.start) },
    { words: text.value.slice(mark.start, mark.end), mark },
  ])
  return [...all, { words: `${text.value.slice(marks.at(-1)?.end ?? 0)} ` }]
})

onMounted(() => text.value || field.value?.focus())
</script>

<template>
  <div class="message">
    <textarea
      ref="field"
      v-model="text"
      rows="1"
      aria-label="Message"
      placeholder="bought 2 frags for 100, gave the lantern to Kettle, used 3 rations"
      spellcheck="false"
      :readonly="!isEditable"
    />
    <div class="marks" aria-hidden="true" @click="field?.focus()">
      <component
        :is="mark ? 'mark' : 'span'"
        v-for="({ words, mark }, at) in pieces"
        :key="at"
        :class="{ doubtful: mark?.isDoubtful }"
        :title="mark?.meaning"
        >{{ words }}</component
      >
    </div>
  </div>
</template>

<style scoped>
/* The marks lie over the field, in a copy of its text that also gives it its height. */
.message {
  display: grid;
  margin: 0 12px 8px 48px;
  font-size: 14px;
  line-height: 1.6;
}

.message > * {
  grid-area: 1 / 1;
  min-width: 0;
  padding: 3px 8px;
  white-space: pre-wrap;
  overflow-wrap: anywhere;
}

textarea {
  overflow: hidden;
  resize: none;
}

.marks {
  border: 1px solid transparent;
  color: transparent;
  pointer-events: none;
}

mark {
  border-radius: 3px;
  background: color-mix(in srgb, var(--accent) 17%, transparent);
  color: transparent;
}

.message:not(:focus-within) mark {
  pointer-events: auto;
}

.doubtful {
  background: color-mix(in srgb, var(--meter-over) 32%, transparent);
  text-decoration: underline dotted var(--warning);
}
</style>
