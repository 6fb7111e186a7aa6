import { act } from '../act'
import { keepingFocus } from '../board/tile-focus'
import type { Feature } from '../features'
import { useBoard } from '../stores/board'
import { useCampaign } from '../stores/campaign'
import { openDialog } from '../stores/dialogs'
import { useNotice } from '../stores/notice'
import { useSelection } from '../stores/selection'
import { SCREENS, useView } from '../stores/view'

const step = (direction: 'undo' | 'redo') => () => {
  useSelection().select([])
  return keepingFocus(() => act(direction, null))
}

export function saySaved(path: string | undefined): void {
  if (path) useNotice().say(`Saved ${path}`)
}

export default {
  commands: {
    ...Object.fromEntries(SCREENS.map((screen) => [screen, () => useView().go(screen)])),
    vehicles() {
      if (useCampaign().vehicles.length > 0) useBoard().tab = 'vehicles'
      useView().go('vehicles')
    },
    undo: step('undo'),
    redo: step('redo'),
    newCampaign: () => openDialog(import('./NewCampaignDialog.vue'), {}),
    openCampaign: () => act('openCampaign', {}),
    openSample: async () => (useNotice().tip = await act('openSample', null)),
    saveCopy: async () => saySaved(await act('saveCopy', { andOpen: false })),
    exportJson: async () => saySaved(await act('exportJson', null)),
    backups: () => openDialog(import('./BackupsDialog.vue'), { of: 'open' }),
    keys: () => openDialog(import('./KeysDialog.vue'), {}),
    playerView: () => useCampaign().turnTo(useView().players ? undefined : {}),
  },
} satisfies Feature
