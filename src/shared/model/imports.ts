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
export const importRecordSchema = z.strictObject({
  id: field.sourceKey,
  /** A checksum for each field that it gave. */
  stated: z.record(field.text(40), z.int()).optional(),
  /** The quantity or purse that it gave. */
  amount: field.money.optional(),
  attachment: attachmentSchema.optional(),
})

export type VehicleTemplate = z.output<typeof vehicleTemplateSchema>
export type Attachment = z.output<typeof attachmentSchema>
export type ImportRecord = z.output<typeof importRecordSchema>
