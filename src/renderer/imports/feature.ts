import type { ImportRequest } from '@main/contract'
import { act } from '../actions'
import type { Input } from '../api'
import type { Feature } from '../features'
import { openDialog } from '../stores/dialogs'
import { saySaved } from '../stores/notice'

export const startImport = (start: Pick<ImportRequest, 'paths' | 'pasted'> = {}): Promise<void> =>
  openDialog(import('./ImportDialog.vue'), { start })

export const exportSpreadsheet = (input: Input<'exportSpreadsheet'>) => act('exportSpreadsheet', input, saySaved)

export default {
  commands: {
    importGear: () => startImport(),
    exportInventory: () => exportSpreadsheet({ what: 'inventory' }),
    exportCatalogue: () => exportSpreadsheet({ what: 'catalogue' }),
  },
} satisfies Feature
