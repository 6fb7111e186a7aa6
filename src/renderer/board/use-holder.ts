import { watch } from 'vue'
import { useWhileShown } from '../kept-panes'
import { useCampaign } from '../stores/campaign'

/** Returns a holder's roster entry and view. The view is fetched, and kept fresh for as long as the component lives. */
export function useHolder(id: () => string) {
  const campaign = useCampaign()
  watch(id, (now, _before, onCleanup) => onCleanup(campaign.watchHolder(now)), { immediate: true })
  return { entry: useWhileShown(() => campaign.entry(id())), view: useWhileShown(() => campaign.views.get(id())) }
}
