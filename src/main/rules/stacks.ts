import { itemFieldsSchema, type Item, type ItemFields } from '@shared/model'
import { isSame } from '@shared/model/compact'
import { isThing, Totals } from './totals'

type Field = keyof ItemFields

/** These fields are bookkeeping, and do not keep two stacks apart. */
const UNSEEN: Field[] = ['quantity', 'entry', 'sourceKey', 'estimated', 'cameFrom']
const SEEN = (Object.keys(itemFieldsSchema.shape) as Field[]).filter((field) => !UNSEEN.includes(field))

/** On the character `bearerId`, what nobody owns looks like their own. */
function differ(field: Field, one: Item, other: Item, bearerId?: string): boolean {
  if (field === 'owner') return (one.owner ?? bearerId) !== (other.owner ?? bearerId)
  if (field === 'tags') return !isSame(one.tags.toSorted(), other.tags.toSorted())
  if (field !== 'attachments') return !isSame(one[field], other[field])
  const [parts, others] = [one.attachments, other.attachments]
  return (
    parts.length !== others.length ||
    parts.some((part, at) => differencesOf(part, others[at] as Item, part.owner ?? others[at]?.owner).length > 0)
  )
}

export const differencesOf = (one: Item, other: Item, bearerId?: string): Field[] =>
  SEEN.filter((field) => differ(field, one, other, bearerId))

/** Whether two things could be one stack at all. */
export const areNamesakes = (one: Item, other: Item): boolean =>
  one !== other &&
  one.name === other.name &&
  !one.container &&
  !other.container &&
  one.state === 'carried' &&
  other.state === 'carried'

/** A stack of 0 is a reminder to restock, which more of the same thing beside it makes needless. */
export const isRestockedBy = (empty: Item, other: Item): boolean =>
  empty.quantity === 0 &&
  other.quantity > 0 &&
  areNamesakes(empty, other) &&
  !empty.notes &&
  empty.attachments.length === 0 &&
  ![empty, other].some(({ gmOnly, face }) => gmOnly || face)

/** Only stacks that look alike in every way are one kind of thing: a name is not enough. */
export const canMerge = (one: Item, other: Item, bearerId?: string): boolean =>
  areNamesakes(one, other) && !SEEN.some((field) => differ(field, one, other, bearerId))

/** Whether one of each has the same attachments and charges, so that taking either for the other changes no total. */
export const holdTheSame = (one: Item, other: Item): boolean =>
  new Totals().addGear([{ ...one, quantity: 1, contents: [] }]).addGear([{ ...other, quantity: 1, contents: [] }], -1)
    .anyLeft === undefined

/** An empty container as it is in a stack of its like, which is no place to put things. Anything else stays as it is. */
export const asStackedContainer = (item: Item): Item =>
  item.container && item.contents.length === 0 && item.quantity > 0 && isThing(item)
    ? { ...item, container: undefined, stackedContainer: item.container }
    : item

/** Makes the last of a stack of containers a container again, in place. */
export const unpackContainer = (item: Item): Item =>
  item.stackedContainer && item.quantity <= 1
    ? Object.assign(item, { container: item.stackedContainer, stackedContainer: undefined })
    : item
