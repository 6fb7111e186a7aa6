import { itemFieldsSchema, type Item, type ItemFields } from '@shared/model'
import { isSame } from '@shared/model/compact'

type Field = keyof ItemFields

/** Bookkeeping that nobody sees on a stack. */
const UNSEEN: Field[] = ['quantity', 'entry', 'sourceKey', 'estimated', 'cameFrom']
const SEEN = (Object.keys(itemFieldsSchema.shape) as Field[]).filter((field) => !UNSEEN.includes(field))

/** `bearerId`: on a character, what nobody owns looks like their own. */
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

/** Only stacks that look alike in every way are one kind of thing: a name is not enough. */
export const canMerge = (one: Item, other: Item, bearerId?: string): boolean =>
  areNamesakes(one, other) && !SEEN.some((field) => differ(field, one, other, bearerId))
