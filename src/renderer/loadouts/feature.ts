import type { Feature } from '../features'
import { openDialog } from '../stores/dialogs'

const open = (characterId?: string) => openDialog(import('./LoadoutsDialog.vue'), { characterId })

export default {
  commands: { loadouts: () => open() },
  holderMenu: ({ id, kind }) => (kind === 'character' ? [{ label: 'Loadouts…', run: () => open(id) }] : []),
} satisfies Feature
