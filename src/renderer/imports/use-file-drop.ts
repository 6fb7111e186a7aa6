import { useEventListener } from '@vueuse/core'
import { ref, type Ref } from 'vue'

/** Takes files and folders that are dropped on the window while `isWanted`. Returns whether any hover over it now. */
export function useFileDrop(take: (paths: string[]) => unknown, isWanted = () => true): Ref<boolean> {
  const hovering = ref(false)
  const isOurs = (event: DragEvent) => Boolean(event.dataTransfer?.types.includes('Files')) && isWanted()
  useEventListener('dragover', (event) => {
    hovering.value = isOurs(event)
    if (hovering.value) event.preventDefault()
  })
  useEventListener('dragleave', (event) => void (event.relatedTarget ?? (hovering.value = false)))
  useEventListener('drop', (event) => {
    hovering.value = false
    if (!isOurs(event)) return
    event.preventDefault()
    const paths = [...(event.dataTransfer?.files ?? [])].map((file) => window.stowage.pathOf(file)).filter(Boolean)
    if (paths.length > 0) void take(paths)
  })
  return hovering
}
