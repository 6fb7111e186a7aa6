import type { Character, Item } from '@shared/model'
import { newId } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
import { newCopyOf } from '../rules/copies'
import { headsOf } from '../rules/groups'
import { sumOf } from '../rules/trade'
import { allItems } from '../rules/tree'
import type { Workspace } from '../store/workspace'

const MOST_CONTAINERS = 2000

/**
 * Turns some heads of a group into one holder that has all their gear and money. For all heads, that is the group
 * itself.
 */
export function pooled(work: Workspace, group: Character, heads: number): Character {
  const all = headsOf(group)
  if (heads > all) throw new Refusal(`There ${all === 1 ? 'is' : 'are'} only ${all} of ${group.name}.`)
  if (all === 1) return group
  if (heads * allItems(group.items).filter(({ container }) => container).length > MOST_CONTAINERS)
    throw new Refusal(`That would make more than ${MOST_CONTAINERS} containers. Take fewer at a time.`)
  const id = heads === all ? group.id : newId()
  const copyForPool = (item: Item) => newCopyOf(item, (owner) => (owner === group.id ? id : owner))
  const fresh = () =>
    work.addHolder<Character>({
      ...structuredClone({ ...group, items: [], carries: [] }),
      id,
      sourceKey: undefined,
      items: group.items.map(copyForPool),
    })
  const pool = heads === all ? group : fresh()
  group.count = all - heads
  pool.count = undefined
  pool.purse = sumOf([pool.purse * heads])
  for (const item of [...pool.items]) {
    if (!item.container) item.quantity *= heads
    else for (let head = 1; head < heads; head++) work.add(copyForPool(item), pool.id)
  }
  return pool
}
