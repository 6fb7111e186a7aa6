import type { Feature } from '../features'
import { openDialog } from '../stores/dialogs'

export default {
  commands: {
    money: () => openDialog(import('./MoneyDialog.vue'), {}),
    upkeep: () => openDialog(import('./UpkeepDialog.vue'), {}),
  },
  // A purse in prep is in no ledger yet, and is set in its holder's details.
  holderMenu: ({ id, kind, prep }) =>
    !prep && (kind === 'character' || kind === 'stash')
      ? [{ label: 'Money…', run: () => openDialog(import('./MoneyDialog.vue'), { purse: id }) }]
      : [],
} satisfies Feature
