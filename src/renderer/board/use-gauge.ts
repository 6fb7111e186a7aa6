import type { Gauge } from '@shared/board'
import { computed } from 'vue'
import { useDrag } from './drag'

/** Returns a place's verdict and, during a drag, how the drop would leave the place. */
export function useGauge(place: () => (Gauge & { id: string }) | undefined) {
  const drag = useDrag()
  const id = () => place()?.id ?? ''
  const own = computed(() => (drag.overId === id() ? drag.current : drag.consequences.get(id())))
  const after = computed(() => {
    const gauges = [drag.current?.gauges, own.value?.gauges].find((known) => known && Object.hasOwn(known, id()))
    return gauges?.[id()]
  })
  return {
    after,
    /** The reason why the place would refuse the drop. */
    refusal: computed(() => (own.value && !Object.hasOwn(own.value.gauges, id()) ? own.value.brief : undefined)),
    verdict: computed(() => (after.value ?? place())?.verdict),
    outline: computed(() => drag.overId === id() && `drop-${own.value?.tone ?? 'fine'}`),
  }
}
