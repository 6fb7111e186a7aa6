import { LIMITS } from '@shared/limits'
import { idRef } from '@shared/model/fields'
import { z } from 'zod'
import type { Located, Workspace } from '../store/workspace'

export const idList = z.array(idRef).min(1, 'must name something').max(LIMITS.quantity)

/** The selected items, less those inside a selected container, which go with it. */
export function outermost(work: Workspace, ids: readonly string[]): Located[] {
  const selected = new Set(ids)
  return [...selected].map((id) => work.locate(id)).filter(({ around }) => !around.some(({ id }) => selected.has(id)))
}
