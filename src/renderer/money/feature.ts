import type { Feature } from '../features'
import { openDialog } from '../stores/dialogs'

export default {
  commands: {
    money: () => openDialog(import('./MoneyDialog.vue'), {}),
    upkeep: () => openDialog(import('./UpkeepDialog.vue'), {}),
  },
  holderMenu: ({ id, kind }) =>
    kind === 'character' || kind === 'stash'
      ? [{ label: 'Money…', run: () => openDialog(import('./MoneyDialog.vue'), { purse: id }) }]
      : [],
} satisfies Feature
