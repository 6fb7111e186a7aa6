// These are the three dialogs that features share. Each function resolves when its dialog closes.
import { openDialog } from '../stores/dialogs'
import type { Confirmation, Picker, QuantityQuestion } from './dialog-types'

/** Opens a search field over a list, of which the GM picks one option. */
export const openPicker = (picker: Picker): Promise<void> => openDialog(import('./PickDialog.vue'), picker)

/** Asks for a quantity. */
export const askQuantity = (question: QuantityQuestion): Promise<void> =>
  openDialog(import('./QuantityDialog.vue'), question)

/** Asks for the one choice that an action needs before it can be done. */
export const askToConfirm = <Choice>(confirmation: Confirmation<Choice>): Promise<void> =>
  openDialog(import('./ConfirmDialog.vue'), confirmation as Confirmation<unknown>)
