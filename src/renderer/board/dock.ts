import type { CommandName } from '@shared/commands'
import type { DockTab } from '../stores/board'

/** What each of the dock's tabs is for, and the ways to add to it. */
export const DOCK: Record<DockTab, { about: string; adding: [label: string, command: CommandName][] }> = {
  vehicles: {
    about: 'A ship, a van or a cart has a hold, and may have smuggling panels.',
    adding: [
      ['New vehicle', 'newVehicle'],
      ['New job', 'newJob'],
    ],
  },
  stashes: {
    about: 'A stash is a loot pile, a locker or a safe house.',
    adding: [
      ['New stash', 'newStash'],
      ['Roll loot', 'newLoot'],
    ],
  },
  shops: { about: 'Drag from a shop to a character, and it is a purchase.', adding: [['New shop', 'newShop']] },
  others: {
    about: 'Foes, guards and anyone else outside the party. Players see none of them.',
    adding: [['New foes', 'newFoes']],
  },
}
