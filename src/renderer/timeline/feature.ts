import { act } from '../act'
import type { Feature } from '../features'
import { openDialog } from '../stores/dialogs'

/** Without an id, the next game session. */
export async function openSession(id?: string): Promise<void> {
  const fields = await act('sessionDetails', { id })
  if (fields) await openDialog(import('./SessionDialog.vue'), { id, fields })
}

export default {
  commands: {
    nextSession: () => openSession(),
    draft: () => act('openDraft', null),
    reopenDraft: () => act('reopenDraft', null),
  },
} satisfies Feature
