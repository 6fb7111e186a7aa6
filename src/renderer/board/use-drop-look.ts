import { computed } from 'vue'
import { useDrag } from '../stores/drag'

/** The outline of a place that is being dragged over, in the colour of what the drop would do. */
export function useDropLook(placeId: () => string) {
  const drag = useDrag()
  return {
    dropLook: computed(() =>
      drag.overId === placeId() ? `drop-${drag.consequences.get(placeId())?.tone ?? 'fine'}` : undefined,
    ),
    previewing: computed(() => drag.consequences.has(placeId())),
  }
}
