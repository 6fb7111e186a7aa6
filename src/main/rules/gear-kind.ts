import type { GearKind } from '@shared/board'
import type { Item } from '@shared/model'
import { isCyberware } from './tree'

export function kindOf(item: Item): GearKind {
  const { tags } = item
  if (item.attachesTo) return item.attachesTo === 'character' ? 'trait' : 'attachment'
  if (tags.includes('ammunition')) return 'ammunition'
  if (item.weapon || tags.includes('weapon') || tags.includes('explosive')) return 'weapon'
  if (item.armor || tags.includes('armor')) return 'armor'
  if (isCyberware(item)) return 'cyberware'
  return (item.container ?? item.stackedContainer)
    ? 'container'
    : item.consumable || tags.includes('drug')
      ? 'supply'
      : 'gear'
}
