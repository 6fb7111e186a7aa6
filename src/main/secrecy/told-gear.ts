import { itemSchema, type Item, type Trait } from '@shared/model'
import { bulkOf } from '../rules/bulk'
import { encumbranceEach } from '../rules/effects'
import { CONTAINER_FIELDS, ITEM_FIELDS, MASKED_FIELDS, told, TRAIT_FIELDS } from './fields'

/** An item as it is stored, without the fields that are at their defaults. */
export type StoredGear = Partial<Omit<Item, 'attachments'>> & { attachments?: StoredGear[] }

/** A false face hides attachments and effects, but whoever holds the thing feels what they add up to. */
function feltFigures(fields: StoredGear): StoredGear {
  if (!fields.attachments?.length && !fields.effects?.length) return {}
  const item = itemSchema.parse({ name: 'any', ...fields })
  item.attachments = item.attachments.filter(({ gmOnly }) => !gmOnly)
  const weights = [item, ...item.attachments].flatMap(({ weight }) => weight ?? [])
  return {
    encumbrance: item.encumbrance === null ? null : encumbranceEach(item),
    bulk: item.bulk === undefined ? undefined : bulkOf(item),
    weight: weights.length > 0 ? weights.reduce((sum, weight) => sum + weight) : undefined,
  }
}

/** An item's fields as players may know them. Behind a false face, they come with that face's name and price. */
export function toldGear(fields: StoredGear, isBearer: boolean): StoredGear {
  const shown = fields.face
    ? { ...told(fields, MASKED_FIELDS), ...feltFigures(fields), ...fields.face }
    : told(fields, ITEM_FIELDS)
  shown.container &&= told(shown.container, CONTAINER_FIELDS, isBearer) as never
  shown.stackedContainer &&= told(shown.stackedContainer, CONTAINER_FIELDS) as never
  shown.attachments &&= toldAttachments(shown.attachments)
  return shown
}

export const toldAttachments = (parts: readonly StoredGear[]): StoredGear[] =>
  parts.filter(({ gmOnly }) => !gmOnly).map((part) => ({ ...toldGear(part, false), id: part.id, owner: undefined }))

export const toldTraits = (traits: readonly Partial<Trait>[]): Partial<Trait>[] =>
  traits.flatMap((trait) => {
    const { gmOnly, face, ranks } = trait
    return gmOnly ? [] : face ? { name: face.name, description: face.description, ranks } : told(trait, TRAIT_FIELDS)
  })
