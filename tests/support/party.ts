import { sceneOf } from '@main/formats/campaign-holders'
import { allItems, contentsOf } from '@main/rules/tree'

const item = (id, fields = {}) => ({ id, name: id[0].toUpperCase() + id.slice(1), ...fields })

/** A small campaign with a little of everything, by ids that read as names. */
export const PARTY = {
  purse: 100,
  characters: [
    {
      id: 'ilsa',
      name: 'Ilsa',
      purse: 50,
      items: [
        item('carbine', { encumbrance: 4, owner: 'ilsa' }),
        item('pack', {
          state: 'worn',
          thresholdBonus: 4,
          container: { capacity: 6 },
          contents: [item('knife', { encumbrance: 1 }), item('torch', { encumbrance: 1, quantity: 3 })],
        }),
        item('coat', {
          state: 'worn',
          container: { concealment: 2, improvised: 2 },
          contents: [item('chip', { bulk: 0.5, quantity: 4 })],
        }),
      ],
    },
    {
      id: 'teo',
      name: 'Teo',
      purse: 20,
      items: [
        item('plate', { encumbrance: 5, armor: true, quantity: 3 }),
        item('stim', { quantity: 5, consumable: true }),
      ],
    },
  ],
  vehicles: [
    {
      id: 'ship',
      name: 'Ship',
      capacity: 100,
      items: [item('chest', { container: {} })],
      panels: [{ id: 'panel', name: 'Panel', capacity: 8 }],
    },
  ],
  stashes: [
    {
      id: 'loot',
      name: 'Loot',
      items: [item('bag', { container: {}, contents: [item('purse', { container: { capacity: 0 } })] })],
    },
  ],
}

/** Of a scene or a campaign. */
export const holdersOf = (world) => (world.holders ? world : sceneOf(world)).holders

export const everyItem = (world) => holdersOf(world).flatMap(({ items }) => allItems(items))

/** "Name ×n" for all that a holder has, at any depth. */
export function gearOf({ store }, holderId) {
  const holder = holdersOf(store.read.scene([holderId])).find(({ id }) => id === holderId)
  return allItems(contentsOf(holder)).map(({ name, quantity }) => `${name} ×${quantity}`)
}

/** How many there are of each thing, and all the money in hundredths. */
export function wealthOf(campaign) {
  const wealth = {
    money: [campaign, ...campaign.characters].reduce((sum, { purse }) => sum + Math.round(purse * 100), 0),
  }
  for (const { name, quantity } of everyItem(campaign)) if (quantity > 0) wealth[name] = (wealth[name] ?? 0) + quantity
  return wealth
}
