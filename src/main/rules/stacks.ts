import type { Item } from '@shared/model'
import { compactFields } from '@shared/model/compact'

const likeness = (item: Item) => JSON.stringify(compactFields({ ...item, quantity: 1 }))

/** Only stacks that differ in nothing but quantity are one kind of thing: a name is not enough. */
export const canMerge = (one: Item, other: Item): boolean =>
  one !== other &&
  one.name === other.name &&
  !one.container &&
  one.state === 'carried' &&
  likeness(one) === likeness(other)
