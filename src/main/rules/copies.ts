import type { Item, Scene } from '@shared/model'
import { copyItem } from '@shared/model/compact'
import { newId } from '@shared/model/fields'
import { link, walk } from './tree'

/** A copy in which the item, its contents and all their attachments have new ids, so that it shares no secret. */
export function withNewIds(item: Item): Item {
  const copy = copyItem(item)
  walk([copy], (part) => [part, ...part.attachments].forEach((one) => (one.id = newId())))
  return copy
}

/** A new item like this one, with none of its history. Importing the original again leaves the copy alone. */
export function newCopyOf(item: Item, ownerOf = (owner: string | undefined) => owner): Item {
  const copy = withNewIds(item)
  walk([copy], (part) =>
    Object.assign(part, { sourceKey: undefined, seizedAs: undefined, cameFrom: [], owner: ownerOf(part.owner) }),
  )
  return copy
}

const cloneItem = (item: Item): Item => ({
  ...item,
  container: item.container && { ...item.container },
  contents: item.contents.map(cloneItem),
})

/** Copies a scene so that its gear can be rearranged. This is many times quicker than `structuredClone`. */
export const cloneScene = ({ game, holders }: Scene): Scene => ({
  game,
  holders: link(holders.map((holder) => ({ ...holder, items: holder.items.map(cloneItem) }))),
})
