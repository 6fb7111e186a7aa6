import type { Item } from '@shared/model'
import { sameFields } from '@shared/model/compact'

/** Attachments' ids tell no two things apart. */
const likeIn = (host: Item) => (part: Item, at: number) => ({ ...part, id: host.attachments[at]?.id ?? '' })

/** Only stacks that differ in nothing but quantity are one kind of thing: a name is not enough. */
export const canMerge = (one: Item, other: Item): boolean =>
  one !== other &&
  one.name === other.name &&
  !one.container &&
  one.state === 'carried' &&
  sameFields(one, { ...other, quantity: one.quantity, attachments: other.attachments.map(likeIn(one)) })
