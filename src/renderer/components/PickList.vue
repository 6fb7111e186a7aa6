<script setup lang="ts" generic="Option extends { key: string; group?: string }">
import { computed, ref, useId, watch } from 'vue'

/** A search field over a list: type, move with the arrows, pick with Enter. */
const { options } = defineProps<{ label: string; placeholder?: string; options: readonly Option[] }>()
const emit = defineEmits<{ pick: [option: Option | undefined, event: KeyboardEvent | MouseEvent] }>()
const text = defineModel<string>({ required: true })

const id = useId()
const wanted = ref(0)
const active = computed(() => Math.min(wanted.value, options.length - 1))

function step(by: number) {
  wanted.value = (active.value + by + options.length) % Math.max(1, options.length)
  document.getElementById(`${id}-${wanted.value}`)?.scrollIntoView({ block: 'nearest' })
}

watch(text, () => (wanted.value = 0))
defineExpose({ current: () => options[active.value] })
</script>

<template>
  <input
    v-model="text"
    autofocus
    role="combobox"
    autocomplete="off"
    :aria-label="label"
    :placeholder
    :aria-expanded="options.length > 0"
    :aria-controls="id"
    :aria-activedescendant="active < 0 ? undefined : `${id}-${active}`"
    @keydown.down.prevent="step(1)"
    @keydown.up.prevent="step(-1)"
    @keydown.enter.prevent="emit('pick', options[active], $event)"
  />
  <div v-show="options.length > 0" :id role="listbox" :aria-label="label" class="options">
    <template v-for="(option, index) in options" :key="option.key">
      <div v-if="option.group && option.group !== options[index - 1]?.group" class="group hint" aria-hidden="true">
        {{ option.group }}
      </div>
      <div
        :id="`${id}-${index}`"
        role="option"
        class="row"
        :aria-selected="index === active"
        @pointermove="wanted = index"
        @mousedown.prevent
        @click="emit('pick', option, $event)"
      >
        <slot :option />
      </div>
    </template>
  </div>
</template>

<style scoped>
input {
  flex: none;
  min-height: 34px;
  font-size: 14px;
}

.options {
  max-height: 380px;
  overflow: auto;
}

.group {
  padding: 6px 8px 2px;
}

[role='option'] {
  padding: 5px 8px;
  border-radius: 6px;
  cursor: pointer;
}

[aria-selected='true'] {
  background: var(--accent-wash);
}
</style>
