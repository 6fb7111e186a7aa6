import type { ImportRequest } from '@main/contract'
import type { Message } from '@shared/catch-up'
import { act, runAction } from '../actions'
import { call, type Input } from '../api'
import type { Feature } from '../features'
import { exportBoard } from '../shell/exporting'
import { openDialog } from '../stores/dialogs'
import { saySaved } from '../stores/notice'

export const startImport = (start: Partial<ImportRequest['sources']> = {}): Promise<void> =>
  openDialog(import('./ImportDialog.vue'), { start })

/** Opens the import's screen on the party, and rereads the sheets that have changed. */
export async function catchUp(): Promise<void> {
  const reread = (await call('changedSheets', null)).map(({ path }) => path)
  void openDialog(import('./ImportDialog.vue'), { start: { reread }, showsParty: true })
}

export function readMessage(message: Message): void {
  void openDialog(import('./ImportDialog.vue'), { start: {}, message })
}

export const exportSpreadsheet = (input: Input<'exportSpreadsheet'>) =>
  runAction(() => exportBoard((beforeDraft) => call('exportSpreadsheet', { ...input, beforeDraft }).then(saySaved)))

export default {
  commands: {
    catchUp,
    importGear: () => startImport(),
    exportInventory: () => exportSpreadsheet({ what: 'inventory' }),
    exportCatalogue: () => exportSpreadsheet({ what: 'catalogue' }),
  },
  holderMenu: ({ id, party }) =>
    party
      ? [
          {
            label: 'Paste their message',
            run: () => act('clipboardText', null, (text) => readMessage({ holder: id, text })),
          },
        ]
      : [],
} satisfies Feature
