import type { RosterEntry } from '@main/contract'
import type { CommandName } from '@shared/commands'
import type { MenuEntry } from './stores/menu'

/** What a folder adds to the rest of the window, as the default export of its `feature.ts`. */
export interface Feature {
  commands?: Partial<Record<CommandName, () => unknown>>
  /** Entries for a holder's menu on the board. */
  holderMenu?: (holder: RosterEntry) => MenuEntry[]
  /** Buttons on the card of a holder outside the party. */
  holderButtons?: (holder: RosterEntry) => MenuEntry[]
}
