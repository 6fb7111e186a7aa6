import type { Item } from '@shared/model'
import { sameFields } from '@shared/model/compact'

/** Only stacks that differ in nothing but quantity are one kind of thing: a name is not enough. */
export const canMerge = (one: Item, other: Item): boolean =>
  one !== other &&
  one.name === other.name &&
  !one.container &&
  one.state === 'carried' &&
  sameFields(one, { ...other, quantity: one.quantity })
