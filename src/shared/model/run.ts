import { z } from 'zod'
import * as field from './fields'

/** A checkpoint as it was played at the table. */
export const runSchema = z.strictObject({
  id: field.ownId,
  /** The checkpoint's id and name when it was run; the checkpoint may since have gone. */
  checkpoint: field.idRef,
  name: field.name,
  /** The game session's id. */
  session: field.idRef,
})

export type Run = z.output<typeof runSchema>
