// This file ranks gear by how much its carrier needs it, so that balancing the load moves needed gear last.
import type { Character, Item } from '@shared/model'
import type { Need } from '@shared/plans'
import { encumbranceEach, tagsOf } from '../rules/effects'
import { isHidingPlace, walkPresent } from '../rules/tree'

/** Balancing gives up gear in this order. */
export const NEEDS: readonly Need[] = ['supply', 'packed', 'tool', 'arms']

const LARGEST = 10

/** A false face hides what kind of thing it is, and a plan must not act on more than the players know. */
const isOfKind = (item: Item, tag: string) => !item.face && tagsOf(item).includes(tag)

export const isWeapon = (item: Item): boolean =>
  !item.consumable && !item.gmOnly && ((!item.face && item.weapon !== undefined) || isOfKind(item, 'weapon'))

export function needOf(person: Character, item: Item, around: readonly Item[]): Need {
  const isTheirs = item.owner === undefined || item.owner === person.id
  if (!isTheirs || item.job || item.consumable || item.attachesTo || isOfKind(item, 'ammunition')) return 'supply'
  if (isWeapon(item) || item.armor || isOfKind(item, 'armor')) return 'arms'
  if (item.owner === person.id && item.quantity === 1) return 'tool'
  if (item.quantity > 1) return 'supply'
  return around.every(isHidingPlace) ? 'tool' : 'packed'
}

/** Lists how much a person needs each of their items. */
export function needsOf(person: Character): Need[] {
  const needs: Need[] = []
  walkPresent(person.items, (item, around) => needs.push(needOf(person, item, around)))
  return needs
}

/**
 * Notes a person's gear, and returns a function that totals what they have since given up. A large item counts for more,
 * as it is likelier to be their main one. If they keep one item of a name, the others were spares.
 */
export function lossesOf(person: Character): () => Record<Need | 'lastWeapon', number> {
  const needs = new Map<string, { need: Need; size: number }>()
  let wasArmed = false
  walkPresent(person.items, (item, around) => {
    const need = needOf(person, item, around)
    if (NEEDS.indexOf(need) > NEEDS.indexOf(needs.get(item.name)?.need ?? 'supply'))
      needs.set(item.name, { need, size: Math.min(LARGEST, encumbranceEach(item)) })
    wasArmed ||= need === 'arms' && isWeapon(item)
  })
  return () => {
    const missing = new Map(needs)
    let isArmed = false
    walkPresent(person.items, (item) => {
      missing.delete(item.name)
      isArmed ||= needs.has(item.name) && isWeapon(item)
    })
    const losses = { lastWeapon: Number(wasArmed && !isArmed), arms: 0, tool: 0, packed: 0, supply: 0 }
    for (const { need, size } of missing.values()) losses[need] += 1 + size
    return losses
  }
}
