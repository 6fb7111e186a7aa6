import { LIMITS } from '@shared/limits'
import { itemFieldsSchema, type Item, type ItemFields } from '@shared/model'
import { plainName, type FoundItem } from '../../formats/import/reading'
import { allItems, contentsOf, everyItem, isCharacter } from '../../rules/tree'
import type { Holders } from './holders'
import { ADDED, GONE, idFor, updated, type Ledger } from './ledger'
import { amountAfter, changeOf, checksumsOf, overwrite, reconcile, reveals } from './reconcile'
import { resolveItem } from './resolve'
import type { Shelves } from './shelves'

/** Where a thing is, how it is worn and how many are left are the packing, which an export does not undo. */
const EXPORTED = Object.keys(itemFieldsSchema.shape).filter(
  (key) => !['quantity', 'state', 'owner', 'container', 'seizedAs'].includes(key),
)

/** Brings the stacks that came from one row to a new total: a gain goes to the first, a loss comes off the last. */
function restack(stacks: readonly Item[], total: (present: number) => number): string[] {
  const present = stacks.reduce((sum, stack) => sum + stack.quantity, 0)
  let change = total(present) - present
  let after = present
  for (const stack of change > 0 ? stacks : stacks.toReversed()) {
    const most = stack.container ? 1 : LIMITS.quantity
    const least = stack.contents.length > 0 ? stack.quantity : 0
    const step = Math.min(most, Math.max(least, stack.quantity + change)) - stack.quantity
    stack.quantity += step
    change -= step
    after += step
  }
  return after === present ? [] : [changeOf('quantity', present, after)]
}

/** Adds the gear that is new, and updates the rest where it now lies. */
export function bringGear(ledger: Ledger, incoming: readonly FoundItem[], holders: Holders, shelves: Shelves): void {
  const { work } = ledger
  const stored = everyItem(work.scene)
  const byId = new Map(stored.map((item) => [item.id, item]))
  const bySource = Map.groupBy(stored, (item) => item.sourceKey)
  const byKey = new Map<string, Item>()
  const characterId = (key: string | undefined) => {
    const holder = holders.need(key)
    return holder && isCharacter(holder) ? holder.id : undefined
  }

  const containers = new Map<string, Map<string, Item>>()
  function containersOf(key: string): Map<string, Item> {
    const holder = holders.need(key)
    const held = () => (holder ? allItems(contentsOf(holder)) : []).filter((item) => item.container)
    const byName = containers.get(key) ?? new Map(held().map((item) => [plainName(item.name), item]))
    containers.set(key, byName)
    return byName
  }

  function stacksOf(found: FoundItem): Item[] {
    const exported = found.id ? byId.get(found.id) : undefined
    if (found.id) return exported ? [exported] : []
    const namesake = found.nameOnly ? containersOf(found.holder).get(plainName(found.fields.name)) : undefined
    return bySource.get(found.key) ?? (namesake ? [namesake] : [])
  }

  function update(found: FoundItem, fields: ItemFields, stack: Item): string[] {
    const { holder, around } = work.locate(stack.id)
    const isUnmoved = holder === holders.find(found.holder) && around.length === 0
    const { container } = stack
    const fitting = {
      ...fields,
      state: isUnmoved ? fields.state : stack.state,
      container: stack.quantity > 1 ? undefined : fields.container,
    }
    if (!found.id) return reconcile(stack, fitting, ledger.records.get(found.key)?.stated)
    if (reveals(found)) work.revealed.add(stack.id)
    if (!container || !fitting.container) return overwrite(stack, fields, EXPORTED, found)
    const { improvised, lapsed, hiddenBy } = container
    return overwrite(
      stack,
      { ...fields, container: { ...fitting.container, improvised, lapsed, hiddenBy } },
      [...EXPORTED, 'container'],
      found,
    )
  }

  function add(found: FoundItem, fields: ItemFields): Item | undefined {
    const holder = holders.need(found.holder)
    if (!holder) return undefined
    const item: Item = {
      ...fields,
      id: idFor(found, (id) => work.isTaken(id)),
      contents: [],
      owner: characterId(found.owner),
    }
    if (!found.id) item.sourceKey = found.key
    if (!isCharacter(holder)) item.state = 'carried'
    if (item.container && found.hiddenBy) item.container.hiddenBy = characterId(found.hiddenBy)
    const container = byKey.get(found.inside ?? '')
    return work.add(item, container?.container && container.quantity > 0 ? container.id : holder.id)
  }

  for (const read of incoming) {
    if (!ledger.isFirst(read, 'Gear')) continue
    const found = { ...read, notices: [...read.notices] }
    const keeper = holders.find(found.holder)
    const fields = resolveItem(found, keeper ? isCharacter(keeper) : holders.isNew(found.holder), shelves)
    const stacks = stacksOf(found)
    const isFresh = ledger.restore || holders.isNew(found.holder) || holders.isNew(found.owner)
    // A row of our own export whose holder is still here, but whose item is not, is of something used up since.
    const isGone = !isFresh && (found.id ? keeper !== undefined : ledger.wasImported(found))
    const item = stacks[0] ?? (isGone ? undefined : add(found, fields))
    const last = found.id ? found.exportedQuantity : ledger.records.get(found.key)?.amount
    const totalAfter = (present: number) =>
      found.id
        ? found.fields.quantity === undefined || fields.quantity === last
          ? present
          : amountAfter(present, last ?? present, fields.quantity)
        : amountAfter(present, last, fields.quantity)
    const changes = found.nameOnly
      ? []
      : [...stacks.flatMap((stack) => update(found, fields, stack)), ...restack(stacks, totalAfter)]
    if (!found.id) ledger.remember({ id: found.key, stated: checksumsOf(fields), amount: fields.quantity })
    if (item) byKey.set(found.key, item)
    const what = item ? `Gear of ${work.locate(item.id).holder.name}` : 'Gear'
    if (!found.nameOnly || stacks.length === 0)
      ledger.report(found, what, item ?? fields, stacks.length > 0 ? updated(changes) : item ? ADDED : GONE)
  }
}
