import type { Feature } from '../features'
import { useCampaign } from '../stores/campaign'
import { openDialog } from '../stores/dialogs'

export const arrange = (characterId: string, checkpointId?: string): Promise<void> =>
  openDialog(import('./ArrangeDialog.vue'), { characterId, checkpointId })

export default {
  holderMenu: ({ id, kind }) => [
    ...(kind === 'character' || kind === 'vehicle'
      ? [{ label: 'Quick check…', run: () => openDialog(import('./QuickCheckDialog.vue'), { holderId: id }) }]
      : []),
    ...(kind === 'character' && useCampaign().game?.hiding === 'bulk'
      ? [{ label: 'Arrange hidden gear…', run: () => arrange(id) }]
      : []),
  ],
} satisfies Feature
