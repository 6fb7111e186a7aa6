import type { Item } from '@shared/model'
import { CONTAINER_FIELDS, ITEM_FIELDS, MASKED_FIELDS, told } from './fields'

/** As stored: without the fields that are at their defaults. */
export type StoredGear = Partial<Omit<Item, 'attachments'>> & { attachments?: StoredGear[] }

/** An item's fields as players may know them. Behind a false face, they come with that face's name. */
export function toldGear(fields: StoredGear, isBearer: boolean): StoredGear {
  const shown = fields.face ? { ...told(fields, MASKED_FIELDS), ...fields.face } : told(fields, ITEM_FIELDS)
  shown.container &&= told(shown.container, CONTAINER_FIELDS, isBearer) as never
  shown.attachments &&= toldAttachments(shown.attachments)
  return shown
}

export const toldAttachments = (parts: readonly StoredGear[]): StoredGear[] =>
  parts.filter(({ gmOnly }) => !gmOnly).map((part) => ({ ...toldGear(part, false), id: part.id, owner: undefined }))
