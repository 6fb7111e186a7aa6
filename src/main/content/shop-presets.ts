import type { Recipe, Shop } from '@shared/model'

export interface ShopPreset {
  name: string
  about: string
  shop: Pick<Shop, 'markup' | 'buysAt' | 'rarity'>
  recipe: Pick<Recipe, 'kinds' | 'rarity' | 'legality' | 'size'>
}

const EVERYDAY: Recipe['kinds'] = ['gear', 'supply', 'container', 'ammunition']
const ARMS: Recipe['kinds'] = ['weapon', 'ammunition', 'armor', 'attachment']

export const SHOP_PRESETS: ShopPreset[] = [
  {
    name: 'General store',
    about: 'Everyday gear and supplies, at list price.',
    shop: { markup: 0, buysAt: 25, rarity: 0 },
    recipe: { kinds: EVERYDAY, rarity: 4, legality: 'legal', size: 18 },
  },
  {
    name: 'Frontier stall',
    about: 'A few common things, and dear.',
    shop: { markup: 25, buysAt: 25, rarity: 2 },
    recipe: { kinds: [...EVERYDAY, 'weapon'], rarity: 5, legality: 'legal', size: 10 },
  },
  {
    name: 'Clinic',
    about: 'Medicines and implants.',
    shop: { markup: 10, buysAt: 25, rarity: 0 },
    recipe: { kinds: ['supply', 'cyberware'], rarity: 6, legality: 'legal', size: 14 },
  },
  {
    name: 'Arms dealer',
    about: 'Legal weapons, armour and attachments.',
    shop: { markup: 10, buysAt: 35, rarity: 0 },
    recipe: { kinds: ARMS, rarity: 6, legality: 'legal', size: 20 },
  },
  {
    name: 'Pawnbroker',
    about: 'A little of anything. It pays well.',
    shop: { markup: -15, buysAt: 40, rarity: 0 },
    recipe: { kinds: [], rarity: 5, legality: 'legal', size: 14 },
  },
  {
    name: 'City emporium',
    about: 'Nearly everything that is legal.',
    shop: { markup: 0, buysAt: 25, rarity: -1 },
    recipe: { kinds: [], rarity: 7, legality: 'legal', size: 50 },
  },
  {
    name: 'Black market',
    about: 'Restricted goods, at a price.',
    shop: { markup: 50, buysAt: 50, rarity: 0 },
    recipe: { kinds: [], rarity: 9, legality: 'restricted', size: 16 },
  },
]
