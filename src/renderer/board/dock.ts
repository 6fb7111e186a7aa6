import type { CommandName } from '@shared/commands'
import type { DockTab } from '../stores/board'

/** Says what each tab of the dock is for, and which commands add to it. */
export const DOCK: Record<DockTab, { about: string; adding: [command: CommandName, label: string, short: string][] }> =
  {
    vehicles: {
      about: 'A ship, a van or a cart has a hold, and may have smuggling panels.',
      adding: [['newVehicle', 'New vehicle', 'Vehicle']],
    },
    stashes: {
      about: 'A stash is a loot pile, a locker or a safe house.',
      adding: [
        ['newStash', 'New stash', 'Stash'],
        ['newLoot', 'Roll loot', 'Loot'],
      ],
    },
    shops: {
      about: 'Drag from a shop to a character, and it is a purchase.',
      adding: [['newShop', 'New shop', 'Shop']],
    },
    others: {
      about: 'Foes, guards and anyone else outside the party. Players see none of them.',
      adding: [['newFoes', 'New foes', 'Foes']],
    },
  }
