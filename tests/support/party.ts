import { inspectItem } from '@main/operations'
import { Workspace } from '@main/store/workspace'
import { sceneOf } from '@main/campaign-json/holders'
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

/** How many there are of each thing and attachment, and all the charges and money. A group counts once for each head. */
export function wealthOf(campaign, holders = holdersOf(campaign)) {
  const wealth = { money: Math.round(campaign.purse * 100) }
  const add = (key, count) => count > 0 && (wealth[key] = (wealth[key] ?? 0) + count)
  for (const { items, attachments = [], purse = 0, party, count = 1 } of holders) {
    const heads = party ? 1 : count
    wealth.money += Math.round(purse * 100) * heads
    for (const item of [...allItems(items), ...attachments]) {
      if (item.container?.fixed || item.container?.makeshift) continue
      for (const { name, charges } of [item, ...item.attachments]) {
        add(name, item.quantity * heads)
        add('charges', (charges?.left ?? 0) * item.quantity * heads)
      }
    }
  }
  return wealth
}

/** The party at a market, with a squad to fight. */
export const AT_MARKET = {
  ...PARTY,
  characters: [
    ...PARTY.characters,
    {
      id: 'squad',
      name: 'Trooper',
      party: false,
      count: 6,
      purse: 10,
      items: [
        item('rifle', { encumbrance: 4, price: 900, owner: 'squad' }),
        item('belt', { state: 'worn', price: 25, container: {}, contents: [item('cell', { quantity: 2, price: 10 })] }),
        item('cipher', { gmOnly: true, price: 500 }),
      ],
    },
  ],
  stashes: [
    ...PARTY.stashes,
    {
      id: 'stall',
      name: 'Stall',
      purse: 300,
      shop: { markup: 20, ownPurse: true },
      items: [item('salve', { quantity: 9, price: 12.5 }), item('lamp', { quantity: 4, price: 5, encumbrance: 1 })],
    },
  ],
}

export const fieldsOf = (context, id) => inspectItem(context, { id, isEntry: false }).fields

export const parentOf = ({ store }, id) => new Workspace(store.read).locate(id).parent.id

/** The market, with attachments, charges and a hoard in prep. */
export const WITH_EVERYTHING = {
  ...AT_MARKET,
  characters: [
    ...AT_MARKET.characters,
    {
      id: 'bo',
      name: 'Bo',
      purse: 30,
      items: [
        item('scoped', { name: 'Rifle', quantity: 2, attachments: [item('scope', { attachesTo: 'item' })] }),
        item('plain', { name: 'Rifle', quantity: 5 }),
        item('flask', { quantity: 3, charges: { left: 2, max: 4 } }),
        item('full', { name: 'Flask', charges: { left: 4, max: 4 } }),
        item('spare', { name: 'Cell', price: 10 }),
        item('compartment', { attachesTo: 'vehicle', panel: { capacity: 5 } }),
      ],
    },
  ],
  vehicles: [...PARTY.vehicles, { id: 'skiff', name: 'Skiff', capacity: 9 }],
  preps: [{ id: 'next' }],
  stashes: [
    ...AT_MARKET.stashes,
    { id: 'hoard', name: 'Hoard', prep: 'next', purse: 300, items: [item('gem', { quantity: 5, price: 100 })] },
  ],
}
