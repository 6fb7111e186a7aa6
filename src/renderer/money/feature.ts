import type { Feature } from '../features'
import { openDialog } from '../stores/dialogs'

export default {
  commands: { money: () => openDialog(import('./MoneyDialog.vue'), {}) },
  holderMenu: ({ id, kind }) =>
    kind === 'character'
      ? [{ label: 'Money…', run: () => openDialog(import('./MoneyDialog.vue'), { purse: id }) }]
      : [],
} satisfies Feature
