<script setup lang="ts" generic="Option extends { key: string; group?: string }">
import { ListboxContent, ListboxFilter, ListboxItem, ListboxRoot } from 'reka-ui'
import { computed, ref, useId, useTemplateRef, watch } from 'vue'

/** A search field over a list: type, move with the arrows, Home and End, and pick with Enter. */
const { options } = defineProps<{ label: string; placeholder?: string; options: readonly Option[] }>()
const emit = defineEmits<{ pick: [option: Option | undefined, event: KeyboardEvent | MouseEvent] }>()
const text = defineModel<string>({ required: true })

const id = useId()
const list = useTemplateRef<{ highlightFirstItem(): void }>('list')
const highlighted = ref<unknown>()
const current = computed(() => options.find(({ key }) => key === highlighted.value) ?? options[0])

watch(
  () => options.map(({ key }) => key).join(),
  () => ((highlighted.value = undefined), list.value?.highlightFirstItem()),
  { immediate: true },
)
defineExpose({ current: () => current.value })
</script>

<template>
  <ListboxRoot ref="list" class="stack" highlight-on-hover @highlight="highlighted = $event?.value">
    <div class="stack" @keydown.enter.capture.prevent.stop="emit('pick', current, $event)">
      <ListboxFilter
        v-model="text"
        autofocus
        role="combobox"
        autocomplete="off"
        :aria-label="label"
        :placeholder
        :aria-expanded="options.length > 0"
        :aria-controls="id"
      />
    </div>
    <ListboxContent v-show="options.length > 0" :id :aria-label="label" class="options">
      <template v-for="(option, index) in options" :key="option.key">
        <div v-if="option.group && option.group !== options[index - 1]?.group" class="group hint" aria-hidden="true">
          {{ option.group }}
        </div>
        <ListboxItem
          :value="option.key"
          class="row"
          :class="{ current: option === current }"
          @mousedown.prevent
          @click="emit('pick', option, $event)"
        >
          <slot :option />
        </ListboxItem>
      </template>
    </ListboxContent>
  </ListboxRoot>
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

.current {
  background: var(--accent-wash);
}
</style>
