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

/** Remembers that something was imported once, so that importing again does not bring back what was used up. */
export const importRecordSchema = z.strictObject({ id: field.sourceKey })

export type VehicleTemplate = z.output<typeof vehicleTemplateSchema>
export type ImportRecord = z.output<typeof importRecordSchema>
