import { until, useEventListener } from '@vueuse/core'
import { onBeforeUnmount, ref, shallowRef, watch, type Ref } from 'vue'
import { refuse, runAction, type RefusalOutlet } from '../actions'
import { registerEditor } from '../open-edits'
import { useView } from '../stores/view'
import { inFormWords } from './form-words'

/**
 * Edits fields where they stand, inside `root`. A choice is saved at once. Typing is saved when the field is left, when
 * Enter is pressed, and before any command. `save` also gets what the fields were, so that it writes only the edits.
 */
export function useEditInPlace<Fields extends object>(
  root: Readonly<Ref<HTMLElement | null>>,
  stored: () => Fields | undefined,
  save: (fields: Fields, was: Fields) => Promise<unknown>,
) {
  const view = useView()
  const fields = ref<Fields>() as Ref<Fields | undefined>
  const outlet: RefusalOutlet = {
    refusal: shallowRef(),
    describe: (failure) => inFormWords(root.value, failure).message,
  }
  let savedJson = ''
  let saving: Promise<unknown> = Promise.resolve()

  const isEdited = () => fields.value !== undefined && JSON.stringify(fields.value) !== savedJson
  const isTyping = () => root.value?.querySelector(':is(textarea, input:not([type=checkbox])):focus') != null

  function showStored() {
    const now = stored()
    if (!now) return
    savedJson = JSON.stringify(now)
    fields.value = JSON.parse(savedJson) as Fields
    outlet.refusal.value = undefined
  }

  async function write() {
    if (!isEdited()) return
    const before = savedJson
    savedJson = JSON.stringify(fields.value)
    await save(JSON.parse(savedJson) as Fields, JSON.parse(before) as Fields).catch((error: unknown) => {
      savedJson = before
      throw error
    })
  }

  const commit = () => (saving = saving.then(() => runAction(write, outlet)))

  function onKey(event: KeyboardEvent) {
    if (event.key === 'Enter' && (event.target instanceof HTMLInputElement || event.defaultPrevented)) void commit()
    if (event.key !== 'Escape' || !isEdited()) return
    event.stopPropagation()
    showStored()
  }

  /** Saves the fields as they leave the screen. A refusal may name a secret, so it waits for the GM's view. */
  async function saveOrSayWhyNot() {
    // Awaiting also leaves the unmounting component's scope, which would stop the watcher below.
    await (view.readOnly ? saving : commit())
    const message = outlet.refusal.value?.message
    if (!message) return
    await until(() => view.players).toBeUndefined()
    refuse(`That edit was not saved. ${message}`)
  }

  watch(stored, () => isEdited() || showStored(), { immediate: true })
  watch(fields, () => isEdited() && !isTyping() && commit(), { deep: true })
  useEventListener(root, 'focusout', () => isEdited() && commit())
  useEventListener(root, 'keydown', onKey)
  useEventListener('beforeunload', () => void runAction(write, outlet))
  registerEditor({ isEdited, commit })
  onBeforeUnmount(saveOrSayWhyNot)
  return { fields, refusal: outlet.refusal }
}
