import type { Feature } from '../features'
import { openDialog } from '../stores/dialogs'

export default {
  commands: { balance: () => openDialog(import('./ShareDialog.vue'), {}) },
  holderMenu: ({ id, kind }) =>
    kind === 'stash'
      ? [{ label: 'Share out among the party…', run: () => openDialog(import('./ShareDialog.vue'), { pileId: id }) }]
      : [],
} satisfies Feature
