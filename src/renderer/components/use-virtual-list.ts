import { measureElement, observeElementRect, useVirtualizer, type VirtualizerOptions } from '@tanstack/vue-virtual'
import { computed } from 'vue'

type Options = VirtualizerOptions<HTMLElement, Element>

/** A list that is hidden measures as nothing. It keeps its last sizes, so that its rows need not be drawn again. */
const keepingSizes: Pick<Options, 'observeElementRect' | 'measureElement'> = {
  observeElementRect: (list, resize) => observeElementRect(list, (box) => box.height > 0 && resize(box)),
  measureElement(row, entry, list) {
    const index = list.indexFromElement(row)
    return measureElement(row, entry, list) || (list.measurementsCache[index]?.size ?? 0)
  },
}

/** Works out which rows of a long list are in view. */
export const useVirtualList = (
  options: () => Pick<Options, 'count' | 'getScrollElement' | 'estimateSize'> & Partial<Options>,
) => useVirtualizer(computed(() => ({ ...keepingSizes, ...options() })))
