import { computed, watch } from 'vue'
import { whileShown } from '../kept-panes'
import { useCampaign } from '../stores/campaign'

/** Returns a holder's roster entry and view. The view is fetched, and kept fresh for as long as the component lives. */
export function useHolder(id: () => string) {
  const campaign = useCampaign()
  watch(id, (now, _before, onCleanup) => onCleanup(campaign.watchHolder(now)), { immediate: true })
  return { entry: computed(() => campaign.entry(id())), view: whileShown(() => campaign.views.get(id())) }
}
