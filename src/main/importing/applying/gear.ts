import { LIMITS } from '@shared/limits'
import { itemFieldsSchema, type Item } from '@shared/model'
import { plainName, type ParsedItem } from '../reading/parsed'
import { encumbranceEach } from '../../rules/effects'
import { allItems, everyItem, isCharacter } from '../../rules/tree'
import type { Holders } from './holders'
import { ADDED, GONE, idFor, updated, type Account } from './account'
import { amountAfter, changeOf, checksumsOf, overwrite, reconcile, reveals } from './reconcile'
import { featuresOfItem } from './features'
import type { Lookup } from './lookup'
import { copiesOf, reconcileParts, rememberParts } from './parts'
import { resolveItem, type ResolvedItem } from './resolve'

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
export class Gear {
  private readonly byId: Map<string, Item>
  private readonly bySource: Map<string | undefined, Item[]>
  /** What each thing found so far has become, for the things that lie inside it. */
  private readonly byKey = new Map<string, Item>()
  private readonly containers = new Map<string, Map<string, Item>>()

  constructor(
    private readonly account: Account,
    private readonly holders: Holders,
    private readonly lookup: Lookup,
  ) {
    const stored = everyItem(account.work.scene)
    this.byId = new Map(stored.map((item) => [item.id, item]))
    this.bySource = Map.groupBy(stored, (item) => item.sourceKey)
  }

  bring(read: ParsedItem): void {
    const { account, holders } = this
    if (!account.isFirst(read, 'item')) return
    const found = { ...read, notices: [...read.notices] }
    const keeper = holders.find(found.holder)
    const isOnCharacter = !found.isLeft && (keeper ? isCharacter(keeper) : holders.isNew(found.holder))
    const resolved = resolveItem(found, isOnCharacter, this.lookup)
    const stacks = this.stacksOf(found)
    const item = stacks[0] ?? (this.wasUsedUp(found) ? undefined : this.add(found, resolved))
    const changes = found.nameOnly ? [] : this.update(found, resolved, stacks)
    if (!found.id) this.remember(found, resolved, stacks.length > 0)
    if (item) this.byKey.set(found.key, item)
    if (found.nameOnly && stacks.length > 0) return
    if (!item) return account.report(found, 'item', resolved.fields, GONE)
    const encumbrance = item.encumbrance === null ? null : encumbranceEach(item)
    account.report(
      found,
      'item',
      { ...item, encumbrance },
      {
        ...(stacks.length > 0 ? updated(changes) : ADDED),
        holder: account.work.locate(item.id).holder.name,
        features: featuresOfItem(item),
      },
    )
  }

  private remember({ key, isLeft }: ParsedItem, { fields, parts, isBare }: ResolvedItem, wasHere: boolean): void {
    const { account } = this
    const stated =
      (isBare && wasHere && account.records.get(key)?.stated) || checksumsOf({ ...fields, attachments: [] })
    account.remember({ id: key, stated, amount: fields.quantity, ...(isLeft && { isLeft }) })
    rememberParts(account, parts)
  }

  private stacksOf({ id, key, nameOnly, holder, fields }: ParsedItem): Item[] {
    const namesake = () => (nameOnly ? this.containersOf(holder).get(plainName(fields.name)) : undefined)
    return [id ? this.byId.get(id) : (this.bySource.get(key) ?? namesake())].flat().filter((item) => item !== undefined)
  }

  private containersOf(holderKey: string): Map<string, Item> {
    const held = () => allItems(this.holders.need(holderKey)?.items ?? []).filter((item) => item.container)
    const byName = this.containers.get(holderKey) ?? new Map(held().map((item) => [plainName(item.name), item]))
    this.containers.set(holderKey, byName)
    return byName
  }

  /** A row of our own export whose holder is still here, but whose item is not, is of something used up since. */
  private wasUsedUp(found: ParsedItem): boolean {
    const { account, holders } = this
    if (account.restore || holders.isNew(found.holder) || holders.isNew(found.owner)) return false
    return found.id ? holders.find(found.holder) !== undefined : account.wasImported(found)
  }

  private update(found: ParsedItem, resolved: ResolvedItem, stacks: Item[]): string[] {
    const { fields } = resolved
    const last = found.id ? found.exportedQuantity : this.account.records.get(found.key)?.amount
    const totalAfter = (present: number) => {
      if (!found.id) return amountAfter(present, last, fields.quantity)
      return found.fields.quantity === undefined ? present : amountAfter(present, last ?? present, fields.quantity)
    }
    const changes = stacks.flatMap((stack) => [
      ...this.follow(found, stack),
      ...this.updateStack(found, resolved, stack),
    ])
    return [...changes, ...restack(stacks, totalAfter)]
  }

  /** Drops or picks up a stack as its source has since the last import, unless the GM has put it somewhere. */
  private follow({ key, holder, isLeft = false, place }: ParsedItem, stack: Item): string[] {
    const { account, holders } = this
    const { parent } = account.work.locate(stack.id)
    const wasLeft = account.records.get(key)?.isLeft ?? false
    if (isLeft === wasLeft || parent !== (wasLeft ? holders.stashOf(holder) : holders.find(holder))) return []
    const target = isLeft ? holders.stashOf(holder, place) : holders.find(holder)
    if (target) account.work.move(stack.id, target.id)
    return target ? [`moves to ${target.name}`] : []
  }

  private updateStack(found: ParsedItem, { fields, parts, isBare }: ResolvedItem, stack: Item): string[] {
    const { work, records } = this.account
    const container = stack.quantity > 1 ? undefined : fields.container
    if (!found.id) {
      const { holder, around } = work.locate(stack.id)
      const isUnmoved = holder === this.holders.find(found.holder) && around.length === 0
      const state = isUnmoved ? fields.state : stack.state
      const own = { ...fields, state, container, attachments: [] }
      return [
        ...(isBare ? [] : reconcile(stack, own, records.get(found.key)?.stated)),
        ...reconcileParts(this.account, found.key, { parts: stack.attachments, most: LIMITS.effects }, parts),
      ]
    }
    if (reveals(found)) work.revealed.add(stack.id)
    if (!stack.container || !container) return overwrite(stack, fields, EXPORTED, found)
    const { improvised, lapsed, hiddenBy } = stack.container
    return overwrite(
      stack,
      { ...fields, container: { ...container, improvised, lapsed, hiddenBy } },
      [...EXPORTED, 'container'],
      found,
    )
  }

  private characterId(key: string | undefined): string | undefined {
    const holder = this.holders.need(key)
    return holder && isCharacter(holder) ? holder.id : undefined
  }

  private add(found: ParsedItem, { fields, parts }: ResolvedItem): Item | undefined {
    const { work } = this.account
    const holder = found.isLeft ? this.holders.stashOf(found.holder, found.place) : this.holders.need(found.holder)
    if (!holder) return undefined
    const id = idFor(found, (wanted) => work.isTaken(wanted))
    const item: Item = { ...fields, id, contents: [], owner: this.characterId(found.owner) }
    if (!found.id) item.sourceKey = found.key
    if (parts.length > 0) item.attachments = copiesOf(parts)
    if (!isCharacter(holder)) item.state = 'carried'
    if (item.container && found.hiddenBy) item.container.hiddenBy = this.characterId(found.hiddenBy)
    const container = this.byKey.get(found.inside ?? '')
    return work.add(item, container?.container && container.quantity > 0 ? container.id : holder.id)
  }
}
