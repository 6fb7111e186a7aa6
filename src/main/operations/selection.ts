import { LIMITS } from '@shared/limits'
import type { Item } from '@shared/model'
import { idRef, newId } from '@shared/model/fields'
import { z } from 'zod'
import { walk } from '../rules/tree'
import type { Located, Workspace } from '../store/workspace'

export const idList = z.array(idRef).min(1, 'must name something').max(LIMITS.quantity)

/** The selected items, less those inside a selected container, which go with it. */
export function outermost(work: Workspace, ids: readonly string[]): Located[] {
  const selected = new Set(ids)
  return [...selected].map((id) => work.locate(id)).filter(({ around }) => !around.some(({ id }) => selected.has(id)))
}

/** A new item like this one, contents and all. It is nobody's import, so importing again leaves it alone. */
export function newCopyOf(item: Item, owner: (owner: string | undefined) => string | undefined = (same) => same): Item {
  const copy = structuredClone(item)
  walk([copy], (part) =>
    Object.assign(part, {
      id: newId(),
      sourceKey: undefined,
      seizedAs: undefined,
      cameFrom: [],
      owner: owner(part.owner),
    }),
  )
  return copy
}
