import { act } from '../actions'
import { keepingFocus } from '../board/tile-focus'
import { call } from '../api'
import type { Feature } from '../features'
import { useCampaign } from '../stores/campaign'
import { openDialog } from '../stores/dialogs'
import { saySaved, useNotice } from '../stores/notice'
import { useSelection } from '../stores/selection'
import { SCREENS, useView } from '../stores/view'
import { exportBoard } from './exporting'

const step = (direction: 'undo' | 'redo') => () => {
  useSelection().select([])
  return keepingFocus(() => act(direction, null))
}

export default {
  commands: {
    ...Object.fromEntries(SCREENS.map((screen) => [screen, () => useView().go(screen)])),
    undo: step('undo'),
    redo: step('redo'),
    newCampaign: () => openDialog(import('./NewCampaignDialog.vue'), {}),
    openCampaign: () => act('openCampaign', {}),
    openSample: () => act('openSample', null, (tip) => (useNotice().tip = tip)),
    saveCopy: () => act('saveCopy', { andOpen: false }, saySaved),
    exportJson: () => exportBoard((beforeDraft) => call('exportJson', { beforeDraft }).then(saySaved)),
    backups: () => openDialog(import('./BackupsDialog.vue'), { of: 'open' }),
    keys: () => openDialog(import('./KeysDialog.vue'), {}),
    playerView: () => useCampaign().showTo(useView().players ? undefined : {}),
  },
} satisfies Feature
