import { z } from 'zod'
import { LIMITS } from '../limits'
import * as field from './fields'

export const vehicleTemplateSchema = z.strictObject({
  id: field.ownId,
  name: field.name,
  /** null: the source gave none. */
  capacity: field.whole(0, LIMITS.capacity).nullable(),
  description: field.note.optional(),
  price: field.money.optional(),
  sourceKey: field.sourceKey.optional(),
})

const effect = field.whole(-LIMITS.capacity, LIMITS.capacity).optional()

/** What an OggDude attachment does to the item or vehicle that it is fitted to. */
export const attachmentSchema = z.strictObject({
  name: field.name,
  encumbrance: effect,
  thresholdBonus: effect,
  capacity: effect,
  compartments: field.whole(0, 100).optional(),
})

/** What a source last said of one thing, so that importing again applies only what has changed there since. */
const importedSchema = z.strictObject({
  id: field.sourceKey,
  /** A checksum for each field that it gave. */
  stated: z.record(field.text(40), z.int()).optional(),
  /** The quantity or purse that it gave. */
  amount: field.money.optional(),
  attachment: attachmentSchema.optional(),
})

/** Things of one sort or one owner share a record, as a row for each would double the cost of an import. */
export const importRecordSchema = z.strictObject({ id: field.sourceKey, things: field.list(importedSchema) })

export type VehicleTemplate = z.output<typeof vehicleTemplateSchema>
export type Attachment = z.output<typeof attachmentSchema>
export type Imported = z.output<typeof importedSchema>
