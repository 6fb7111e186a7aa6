import type { ImportRequest } from '@main/contract'
import { act } from '../act'
import type { Input } from '../api'
import type { Feature } from '../features'
import { saySaved } from '../shell/feature'
import { openDialog } from '../stores/dialogs'

export const startImport = (start: Pick<ImportRequest, 'paths' | 'pasted'> = {}): Promise<void> =>
  openDialog(import('./ImportDialog.vue'), { start })

export const exportSpreadsheet = async (input: Input<'exportSpreadsheet'>): Promise<void> =>
  saySaved(await act('exportSpreadsheet', input))

export default {
  commands: {
    importGear: () => startImport(),
    exportInventory: () => exportSpreadsheet({ what: 'inventory' }),
    exportCatalogue: () => exportSpreadsheet({ what: 'catalogue' }),
  },
} satisfies Feature
