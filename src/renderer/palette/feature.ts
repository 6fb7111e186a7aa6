import type { Feature } from '../features'
import { openDialog } from '../stores/dialogs'

export default { commands: { find: () => openDialog(import('./PaletteDialog.vue'), {}) } } satisfies Feature
