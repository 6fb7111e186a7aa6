<script setup lang="ts">
import { STANDARD_TAGS } from '@shared/limits'
import { computed, ref } from 'vue'
import { ignoreChanges, useQuery } from '../use-query'

/** Without a label, these are a thing's own tags. */
defineProps<{ label?: string }>()
const tags = defineModel<string[]>({ required: true })

const typed = ref('')
const { data: usual } = useQuery('offeredTags', () => null, ignoreChanges)
const seen = ref(tags.value)
const offered = computed(() => [...new Set([...(usual.value ?? STANDARD_TAGS), ...seen.value, ...tags.value])])
const chosen = computed(() => new Set(tags.value))

function toggle(tag: string) {
  tags.value = chosen.value.has(tag) ? tags.value.filter((other) => other !== tag) : [...tags.value, tag]
}

function addTyped() {
  const added = typed.value
    .toLowerCase()
    .split(',')
    .map((tag) => tag.trim())
    .filter(Boolean)
  seen.value = [...seen.value, ...added]
  tags.value = [...new Set([...tags.value, ...added])]
  typed.value = ''
}
</script>

<template>
  <div class="row wrap gap-4" role="group" :aria-label="label ?? 'Tags, which checkpoints ban'">
    <span class="hint">{{ label ?? 'Tags' }}</span>
    <button
      v-for="tag in offered"
      :key="tag"
      type="button"
      class="tag"
      :aria-pressed="chosen.has(tag)"
      @click="toggle(tag)"
    >
      {{ tag }}
    </button>
    <input
      v-model="typed"
      aria-label="Another tag"
      placeholder="another…"
      size="10"
      @keydown.enter.prevent="addTyped"
      @blur="addTyped"
    />
  </div>
</template>

<style scoped>
.tag {
  padding: 2px 8px;
  border: 1px solid var(--control-line);
  border-radius: 12px;
  font-size: 12px;
}

.tag[aria-pressed='true'] {
  border-color: var(--accent);
  background: var(--accent);
  color: var(--on-accent);
}
</style>
