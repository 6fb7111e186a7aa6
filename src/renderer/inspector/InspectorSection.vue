<script setup lang="ts">
import IconAdd from '~icons/lucide/plus'
import IconRemove from '~icons/lucide/x'

/** `add` and `remove` are the labels of the section's buttons. Without a label there is no button. */
defineProps<{ title: string; add?: string; remove?: string }>()
defineEmits<{ add: []; remove: [] }>()
</script>

<template>
  <div class="stack gap-4 part" role="group" :aria-label="title">
    <div class="row">
      <h3 class="grow">{{ title }}</h3>
      <button v-if="add" class="button plain" @click="$emit('add')"><IconAdd />{{ add }}</button>
      <button v-if="remove" class="button plain" @click="$emit('remove')"><IconRemove />{{ remove }}</button>
    </div>
    <slot />
  </div>
</template>

<style scoped>
/* A section that is scrolled out of sight is not laid out. The margin leaves room for a field's focus ring. */
.part {
  content-visibility: auto;
  contain-intrinsic-block-size: auto 80px;
  overflow-clip-margin: 4px;
  padding-top: 4px;
  border-top: 1px solid var(--line);
}

h3 {
  font-size: 12px;
  line-height: 24px;
}

.button {
  gap: 3px;
  color: var(--accent);
}
</style>
