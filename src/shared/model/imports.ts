import { z } from 'zod'
import { LIMITS } from '../limits'
import * as field from './fields'

export const vehicleTemplateSchema = z.strictObject({
  id: field.ownId,
  name: field.name,
  /** The capacity is null where the source gave none. */
  capacity: field.whole(0, LIMITS.capacity).nullable(),
  /** Some attachments enlarge a hold by it. */
  silhouette: field.whole(0, 100).optional(),
  description: field.note.optional(),
  price: field.money.optional(),
  sourceKey: field.sourceKey.optional(),
})

const effect = field.whole(-LIMITS.capacity, LIMITS.capacity).optional()

/** How format 1 remembered an OggDude attachment, which is a catalogue entry now. */
const attachmentSchema = z.strictObject({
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
  /** It said that the thing's owner did not have it with them. */
  isLeft: z.literal(true).optional(),
  attachment: attachmentSchema.optional(),
})

/** Things of one sort or one owner share a record, as a row for each would double the cost of an import. */
export const importRecordSchema = z.strictObject({ id: field.sourceKey, things: field.list(importedSchema) })

export type VehicleTemplate = z.output<typeof vehicleTemplateSchema>
export type Imported = z.output<typeof importedSchema>
