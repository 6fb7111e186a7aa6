import type { Feature } from '../features'
import { openDialog } from '../stores/dialogs'

export default { commands: { about: () => openDialog(import('./AboutDialog.vue'), {}) } } satisfies Feature
