import { idRef } from '@shared/model/fields'
import { DEFAULT_SHEETS, SHEET_KINDS } from '@shared/sheets'
import { z } from 'zod'

export const pageSchema = z.strictObject({ session: idRef.optional(), paper: z.enum(['A4', 'Letter']).default('A4') })

export const packetRequestSchema = pageSchema.extend({
  kinds: z.array(z.enum(SHEET_KINDS)).default(DEFAULT_SHEETS),
  /** One holder or checkpoint. By default: the party, the vehicles and every checkpoint. */
  only: idRef.optional(),
  gm: z.boolean().default(false),
})

export type PacketRequest = z.output<typeof packetRequestSchema>
