import { useEventListener } from '@vueuse/core'
import { onBeforeUnmount, ref, shallowRef, watch, type Ref } from 'vue'
import { Refused } from '../api'
import { inFormWords } from '../components/form-words'
import { useNotice } from '../stores/notice'

const copyOf = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value)) as Value

/**
 * Fields that are edited where they stand. A choice is saved at once, and typing when the field is left or Enter is
 * pressed. `save` is given the fields and what they were, so that only what was edited is written.
 */
export function useDraft<Fields extends object>(
  root: Readonly<Ref<HTMLElement | null>>,
  stored: () => Fields | undefined,
  save: (fields: Fields, was: Fields, force: boolean) => Promise<unknown>,
) {
  const notice = useNotice()
  const draft = ref<Fields>() as Ref<Fields | undefined>
  const problem = shallowRef<{ message: string; force?: () => unknown }>()
  let was = ''
  let saving = Promise.resolve()
  let isGone = false

  const isEdited = () => draft.value !== undefined && JSON.stringify(draft.value) !== was
  const isTyping = () => root.value?.querySelector(':is(textarea, input:not([type=checkbox])):focus') != null

  function takeUp() {
    const fields = stored()
    if (!fields) return
    was = JSON.stringify(fields)
    draft.value = copyOf(fields)
    problem.value = undefined
  }

  async function write(force: boolean) {
    if (!draft.value || !isEdited()) return void (problem.value = undefined)
    const [fields, before] = [copyOf(draft.value), was]
    was = JSON.stringify(fields)
    try {
      await save(fields, JSON.parse(before) as Fields, force)
      problem.value = undefined
    } catch (error) {
      if (!(error instanceof Refused)) throw error
      was = before
      const message = inFormWords(root.value, error.failure).message
      if (isGone) notice.refuse(`That edit was not saved. ${message}`)
      problem.value = { message, force: error.failure.forceable ? () => commit(true) : undefined }
    }
  }

  const commit = (force = false) => (saving = saving.then(() => write(force)))

  function onKey(event: KeyboardEvent) {
    if (event.key === 'Enter' && (event.target instanceof HTMLInputElement || event.defaultPrevented)) void commit()
    if (event.key !== 'Escape' || !isEdited()) return
    event.stopPropagation()
    takeUp()
  }

  watch(stored, () => isEdited() || takeUp(), { immediate: true })
  watch(draft, () => isEdited() && !isTyping() && commit(), { deep: true })
  useEventListener(root, 'focusout', () => isEdited() && commit())
  useEventListener(root, 'keydown', onKey)
  useEventListener('beforeunload', () => void write(false))
  onBeforeUnmount(() => ((isGone = true), commit()))

  return { draft, problem, commit }
}
