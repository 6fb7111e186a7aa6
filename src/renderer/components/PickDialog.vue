<script setup lang="ts">
import { nextTick, onScopeDispose, ref, shallowRef, useId, useTemplateRef, watch } from 'vue'
import { refuse } from '../actions'
import { latestOnly } from '../latest-only'
import { useCloseDialog } from '../stores/dialogs'
import AppDialog from './AppDialog.vue'
import type { OptionDetail, Picker, PickOption } from './dialog-types'
import GameIcon from './GameIcon.vue'
import NumberField from './NumberField.vue'

/** Shows a search field over a list. The arrows and Page keys move in the list, and Enter or a click picks. */
const { search, details, quantity, width = 640 } = defineProps<Picker>()
const text = defineModel<string>({ default: '' })

const STEPS: Partial<Record<string, number>> = { ArrowDown: 1, ArrowUp: -1, PageDown: 10, PageUp: -10 }

const id = useId()
const close = useCloseDialog()
const dialog = useTemplateRef('dialog')
const list = useTemplateRef('list')
const count = ref(quantity?.initial)
const options = shallowRef<PickOption[]>()
const fetchedDetails = shallowRef(new Map<string, OptionDetail | undefined>())
const highlighted = ref(0)
const searches = latestOnly()
const detailRequests = latestOnly()

const detailOf = (option: PickOption) => fetchedDetails.value.get(option.key) ?? option
const showRefusal = (error: Error) => refuse(error.message)

function show(found: PickOption[]) {
  options.value = found
  if (!details || found.length === 0) return
  const byKey = (answers: OptionDetail[]) => new Map(found.map(({ key }, at) => [key, answers[at]]))
  detailRequests
    .run(
      () => details(found, count.value),
      (answers) => (fetchedDetails.value = byKey(answers)),
    )
    .catch(showRefusal)
}

let picked: { event: KeyboardEvent | MouseEvent; option?: PickOption }

/** Enter may come before the answer to the last key does, so the pick waits for that answer. */
async function runPicked() {
  const { event, option: clicked } = picked
  await nextTick()
  await searches.idle()
  await nextTick()
  const option = clicked
    ? (options.value?.find(({ key }) => key === clicked.key) ?? clicked)
    : options.value?.[highlighted.value]
  if (option && (await option.run({ close, event })) !== false) close()
}

function pick(event: KeyboardEvent | MouseEvent, option?: PickOption) {
  picked = { event, option }
  dialog.value?.runIfReadable(runPicked)
}

function highlight(index: number) {
  highlighted.value = Math.max(0, Math.min(index, (options.value?.length ?? 0) - 1))
  document.getElementById(`${id}-${highlighted.value}`)?.scrollIntoView({ block: 'nearest' })
}

function onKey(event: KeyboardEvent) {
  const step = STEPS[event.key]
  if (event.isComposing) return
  if (event.key === 'Enter') pick(event)
  else if (step && !event.shiftKey) highlight(highlighted.value + step)
  else return
  event.preventDefault()
}

watch(
  [text, count, () => search],
  () => searches.run(() => search(text.value.trim(), count.value), show).catch(showRefusal),
  { immediate: true },
)
watch(
  () => options.value?.map(({ key }) => key).join(),
  () => ((highlighted.value = 0), list.value?.scrollTo({ top: 0 })),
)
onScopeDispose(() => (searches.cancel(), detailRequests.cancel()))
</script>

<template>
  <AppDialog ref="dialog" :title :width>
    <NumberField
      v-if="quantity"
      v-model="count"
      class="quantity"
      :label="quantity.most ? `How many of ${quantity.most}` : 'How many'"
      name="quantity"
      :min="1"
      :max="quantity.most"
    />
    <input
      v-model="text"
      class="search"
      autofocus
      role="combobox"
      autocomplete="off"
      maxlength="200"
      :aria-label="label"
      :placeholder
      :aria-expanded="!!options?.length"
      :aria-controls="id"
      :aria-activedescendant="options?.length ? `${id}-${highlighted}` : undefined"
      @keydown="onKey"
    />
    <!-- The options are plain elements, as fifty of reka-ui's take two frames to draw after every key. -->
    <div
      v-show="options?.length"
      :id
      ref="list"
      role="listbox"
      tabindex="-1"
      :aria-label="label"
      class="scroll options"
      @mousedown.prevent
    >
      <template v-for="(option, index) in options" :key="option.key">
        <div v-if="option.group && option.group !== options?.[index - 1]?.group" class="hint" aria-hidden="true">
          {{ option.group }}
        </div>
        <div
          :id="`${id}-${index}`"
          role="option"
          class="row"
          :aria-selected="index === highlighted"
          @pointermove="highlighted = index"
          @click="pick($event, option)"
        >
          <GameIcon v-if="option.icon" :icon="option.icon" />
          <span class="grow">
            {{ option.name }} <span v-if="option.badge" class="badge">{{ option.badge }}</span>
            <span v-if="option.note" class="quiet small">{{ option.note }}</span>
          </span>
          <span class="small detail" :class="detailOf(option).tone ?? 'quiet'">{{ detailOf(option).detail }}</span>
        </div>
      </template>
    </div>
    <p v-if="noMatch && text.trim() && options?.length === 0" class="quiet">{{ noMatch }}</p>
    <p v-if="hint" class="hint">{{ hint }}</p>
    <slot />
    <template v-if="$slots.footer" #footer><slot name="footer" /></template>
  </AppDialog>
</template>

<style scoped>
.quantity {
  width: 130px;
}
.stack input.search {
  min-height: 34px;
  font-size: 14px;
}
.options {
  max-height: 380px;
}
.options > * {
  padding: 5px 8px;
  border-radius: 6px;
}
.options > .hint {
  padding-bottom: 2px;
}
[role='option'] {
  content-visibility: auto;
  contain-intrinsic-block-size: auto 20px;
  cursor: pointer;
}
[aria-selected='true'] {
  background: var(--accent-wash);
}
.detail {
  max-width: 60%;
  text-align: right;
  white-space: pre-line;
}
</style>
