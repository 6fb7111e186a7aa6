import { LIMITS } from '@shared/limits'
import type { Character, Item } from '@shared/model'
import { copyItem } from '@shared/model/compact'
import { newId } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
import { headsOf } from '../rules/groups'
import { allItems, walk } from '../rules/tree'
import type { Workspace } from '../store/workspace'

const MOST_CONTAINERS = 2000

/** Takes some of a group out of it, as one holder with the gear and money of them all. With all of them, it is the group itself. */
export function pooled(work: Workspace, group: Character, heads: number): Character {
  const all = headsOf(group)
  if (heads > all) throw new Refusal(`There ${all === 1 ? 'is' : 'are'} only ${all} of ${group.name}.`)
  if (all === 1) return group
  if (heads * allItems(group.items).filter(({ container }) => container).length > MOST_CONTAINERS)
    throw new Refusal(`That would make more than ${MOST_CONTAINERS} containers. Take fewer at a time.`)
  const id = heads === all ? group.id : newId()
  const copyOf = (item: Item) => {
    const copy = copyItem(item)
    walk([copy], (part) =>
      Object.assign(part, { id: newId(), sourceKey: undefined, owner: part.owner === group.id ? id : part.owner }),
    )
    return copy
  }
  const fresh = () =>
    work.addHolder<Character>({
      ...structuredClone({ ...group, items: [], carries: [] }),
      id,
      sourceKey: undefined,
      items: group.items.map(copyOf),
    })
  const pool = heads === all ? group : fresh()
  group.count = all - heads
  pool.count = undefined
  pool.purse = Math.min(LIMITS.money, Math.round(pool.purse * heads * 100) / 100)
  for (const item of [...pool.items]) {
    if (!item.container) item.quantity *= heads
    else for (let head = 1; head < heads; head++) work.add(copyOf(item), pool.id)
  }
  return pool
}
