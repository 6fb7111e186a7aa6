import type { Feature } from '../features'
import { openDialog } from '../stores/dialogs'

export default { commands: { lift: () => openDialog(import('./LiftDialog.vue'), {}) } } satisfies Feature
