import { idRef } from '@shared/model/fields'
import { DEFAULT_SHEETS, SHEET_KINDS } from '@shared/sheets'
import { z } from 'zod'

export const packetRequestSchema = z.strictObject({
  kinds: z.array(z.enum(SHEET_KINDS)).default(DEFAULT_SHEETS),
  /** One holder or checkpoint. By default: the party, the vehicles and every checkpoint. */
  only: idRef.optional(),
  gm: z.boolean().default(false),
  session: idRef.optional(),
  paper: z.enum(['A4', 'Letter']).default('A4'),
})

export type PacketRequest = z.output<typeof packetRequestSchema>
