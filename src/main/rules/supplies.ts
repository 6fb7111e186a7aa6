import type { Item } from '@shared/model'
import { kindOf } from './gear-kind'

/** Whether a thing's charges are what it is for, as with a canteen or a magazine, and not a load that it takes. */
export const isMadeOfCharges = (item: Item): boolean =>
  item.charges !== undefined && item.charges.from === undefined && kindOf(item) !== 'weapon'
