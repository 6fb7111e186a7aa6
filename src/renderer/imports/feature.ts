import type { ImportRequest } from '@main/contract'
import { runAction } from '../actions'
import { call, type Input } from '../api'
import type { Feature } from '../features'
import { exportBoard } from '../shell/exporting'
import { openDialog } from '../stores/dialogs'
import { saySaved } from '../stores/notice'

export const startImport = (start: Partial<ImportRequest['sources']> = {}): Promise<void> =>
  openDialog(import('./ImportDialog.vue'), { start })

export const exportSpreadsheet = (input: Input<'exportSpreadsheet'>) =>
  runAction(() => exportBoard((beforeDraft) => call('exportSpreadsheet', { ...input, beforeDraft }).then(saySaved)))

export default {
  commands: {
    importGear: () => startImport(),
    exportInventory: () => exportSpreadsheet({ what: 'inventory' }),
    exportCatalogue: () => exportSpreadsheet({ what: 'catalogue' }),
  },
} satisfies Feature
