import type { HolderView } from '@shared/board'
import { computed, watch } from 'vue'
import { useIsShown } from '../kept-panes'
import { useCampaign } from '../stores/campaign'

/** Returns a holder's roster entry and view. The view is fetched, and kept fresh for as long as the component lives. */
export function useHolder(id: () => string) {
  const campaign = useCampaign()
  watch(id, (now, _before, onCleanup) => onCleanup(campaign.watchHolder(now)), { immediate: true })
  const isShown = useIsShown()
  // A hidden card keeps its last view, so that it is not drawn again for every change.
  const view = computed<HolderView | undefined>((last) => (isShown.value ? campaign.views.get(id()) : last))
  return { entry: computed(() => campaign.entry(id())), view }
}
