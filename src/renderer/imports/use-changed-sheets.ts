import { useEventListener } from '@vueuse/core'
import { computed, ref, type ComputedRef } from 'vue'
import type { Output } from '../api'
import { useCampaign } from '../stores/campaign'
import { useQuery } from '../use-query'

/** The files are looked at again whenever the GM comes back to the window, as from saving a player's sheet. */
export function useChangedSheets(): ComputedRef<Output<'changedSheets'>> {
  const campaign = useCampaign()
  const returns = ref(0)
  useEventListener('focus', () => returns.value++)
  const { data } = useQuery(
    'changedSheets',
    () => (campaign.paintedRevision > 0 ? null : undefined),
    () => `${returns.value} ${campaign.revisionOf('sheetSources')}`,
  )
  return computed(() => data.value ?? [])
}
