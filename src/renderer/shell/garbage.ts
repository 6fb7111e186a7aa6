import { watch } from 'vue'
import { useCampaign } from '../stores/campaign'

const CHANGES_BETWEEN_COLLECTIONS = 100

/** Left to itself, Chromium keeps about 100 MB of what changes have replaced on the page. */
export function collectGarbageWhenIdle(): void {
  const campaign = useCampaign()
  const { gc } = globalThis as { gc?: () => void }
  watch(
    () => Math.floor(campaign.revision / CHANGES_BETWEEN_COLLECTIONS),
    () => requestIdleCallback(() => gc?.(), { timeout: 2000 }),
  )
}
