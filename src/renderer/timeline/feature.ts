import { act } from '../actions'
import type { Feature } from '../features'
import { openDialog } from '../stores/dialogs'

/** Opens the details of a game session or, without an id, the dialog that starts the next one. */
export const openSession = (id?: string) =>
  act('sessionDetails', { id }, (fields) => openDialog(import('./SessionDialog.vue'), { id, fields }))

export default {
  commands: {
    nextSession: () => openSession(),
    draft: () => act('openDraft', null),
    reopenDraft: () => act('reopenDraft', null),
  },
} satisfies Feature
