import { onScopeDispose } from 'vue'

interface Editor {
  isEdited(): boolean
  commit(): Promise<unknown>
}

const editors = new Set<Editor>()

/** Lists fields that are edited in place, for as long as the calling component lives. */
export function registerEditor(editor: Editor): void {
  editors.add(editor)
  onScopeDispose(() => editors.delete(editor))
}

/** Saves what has been typed in place. Returns nothing if there is none, so that the caller can go on at once. */
export function saveOpenEdits(): Promise<unknown> | undefined {
  const edited = [...editors].filter((editor) => editor.isEdited())
  return edited.length > 0 ? Promise.all(edited.map((editor) => editor.commit())) : undefined
}
