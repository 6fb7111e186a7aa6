import { z } from 'zod'
import { LIMITS } from '../limits'
import * as field from './fields'
import { ref } from './references'

/** A line names a kind of gear and never a stack, so that it outlives splits and merges. */
const loadoutLineSchema = z.strictObject({
  name: field.name,
  entry: ref('entry').optional(),
  owner: ref('character').optional(),
  quantity: field.whole(1, LIMITS.quantity),
  worn: field.flag(false),
  /** The index of the earlier line that holds this one. */
  inside: field.whole(0, LIMITS.quantity).optional(),
})

export const loadoutSchema = z.strictObject({
  id: field.ownId,
  name: field.name,
  kits: field.list(z.strictObject({ character: ref('character'), lines: field.list(loadoutLineSchema) })),
})

export type LoadoutLine = z.output<typeof loadoutLineSchema>
export type Loadout = z.output<typeof loadoutSchema>
