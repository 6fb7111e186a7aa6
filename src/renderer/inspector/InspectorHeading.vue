<script setup lang="ts">
import IconClose from '~icons/lucide/x'
import type { ShownRefusal } from '../actions'
import GameIcon from '../components/GameIcon.vue'
import RefusalMessage from '../components/RefusalMessage.vue'
import { openDialog } from '../stores/dialogs'
import { useInspector } from '../stores/inspector'

const props = defineProps<{
  id: string
  of: 'item' | 'character' | 'vehicle'
  isEntry?: boolean
  icon: string
  picture?: string
  refusal?: ShownRefusal
}>()
const name = defineModel<string>({ required: true })

const inspector = useInspector()
const changeLooks = () =>
  openDialog(import('./LooksDialog.vue'), { id: props.id, of: props.of, isEntry: props.isEntry, name: name.value })
</script>

<template>
  <div class="stack gap-6 top">
    <div class="row gap-4 heading">
      <button
        class="picture"
        title="Change the picture"
        :data-picture-of="id"
        :data-is-entry="isEntry"
        @click="changeLooks"
      >
        <GameIcon :icon :picture />
      </button>
      <div class="grow">
        <textarea v-model="name" name="name" aria-label="Name" rows="1" @keydown.enter.prevent />
        <p class="quiet small breaks where"><slot /></p>
      </div>
      <button class="button plain" aria-label="Close the details" @click="inspector.close"><IconClose /></button>
    </div>
    <RefusalMessage v-if="refusal" class="well wash-danger" :refusal />
  </div>
</template>

<style scoped>
.top {
  position: sticky;
  top: 0;
  z-index: 1;
  margin: 0 -10px;
  padding: 8px 6px 6px 10px;
  background: var(--card);
}

.heading {
  align-items: start;
}

.picture {
  --icon: 44px;
  display: grid;
  flex: none;
  place-content: center;
  width: 56px;
  height: 56px;
  border-radius: 10px;
  background: var(--raised);
  color: var(--gear-ink);
  overflow: hidden;
}

.picture:has(img) {
  --icon: 56px;
}

.heading textarea {
  display: block;
  width: 100%;
  padding: 3px 5px;
  font-size: 15px;
  font-weight: 600;
  line-height: 1.2;
}

.heading textarea:not(:hover, :focus) {
  border-color: transparent;
  background: none;
}

.where {
  padding: 3px 6px 0;
}
</style>
