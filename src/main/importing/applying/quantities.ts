// Makes the gains, losses and moves that were decided.
import type { Holder, Item, ItemFields } from '@shared/model'
import { formatNumber } from '@shared/words'
import { createItem, spill } from '../../actions/gear'
import { canGrow, grow, handOver, takeAway, takeFrom } from '../../catching-up/gear-changes'
import { isSupply, shownName, totalOf } from '../../catching-up/holdings'
import { reloadWith } from '../../catching-up/reloads'
import { addToDetail } from '../../catching-up/review'
import { sheetTotal, thenTotal } from '../../catching-up/things'
import { nameKey } from '../../matching/words'
import { withNewIds } from '../../rules/copies'
import { isPartys } from '../../rules/ownership'
import { isThing } from '../../rules/totals'
import { allItems, isCharacter } from '../../rules/tree'
import { plainName, type ParsedItem } from '../reading/parsed'
import { ADDED, idFor, type ImportContext } from './context'
import type { Decision } from './deciding'
import type { Holders } from './holders'
import { copiesOf } from './parts'
import { changeOf } from './reconcile'
import { resolveItem, type ResolvedItem } from './resolve'
import { NO_LOOKUP } from './lookup'
import type { Sheet, SheetLine } from './sheet'

/** A loss falls first on what is spent, then on the stacks whose row has gone or shrunk, and last on those with something fitted. */
function inOrderOfLoss({ thing }: Decision): Item[] {
  const lineOf = new Map(thing.lines.flatMap((line) => line.stacks.map((stack) => [stack, line] as const)))
  const listed = new Set(thing.records.flatMap(({ id, stack, amount }) => (amount ? [id, stack] : [])))
  const rank = (stack: Item) => {
    const line = lineOf.get(stack)
    const surplus = line
      ? totalOf(line.stacks) > line.quantity
        ? 1
        : 3
      : listed.has(stack.id) || (stack.sourceKey && listed.has(stack.sourceKey))
        ? 0
        : 2
    return stack.consumable && stack.charges?.left === 0 ? -1 : 2 * surplus + Number(!canGrow(stack))
  }
  return thing.here
    .filter(isThing)
    .toReversed()
    .sort((one, other) => rank(one) - rank(other))
}

/** A gain goes to the rows that have fewer on the board than they list. */
function shareOutGain({ thing: { lines }, change }: Decision): void {
  let left = change
  for (const line of lines) left -= line.toAdd = Math.min(left, Math.max(0, line.quantity - totalOf(line.stacks)))
  if (lines[0]) lines[0].toAdd += left
}

/** More of a thing is like what they have, as the GM may have described that and a sheet may give only its name. */
function figuresOfMore({ fields, stacks, stackId }: SheetLine): ItemFields {
  const like = stackId ? undefined : stacks.find(({ face, container }) => !face && !container)
  if (!like) return fields
  const { encumbrance, bulk, weight, tags, consumable, weapon, armor, chemical, price, estimated } = like
  const alike = { encumbrance, bulk, weight, tags, consumable, weapon, armor, chemical, price, estimated }
  // The rounds in something with charges follow its own count.
  return { ...fields, ...alike, metalRounds: like.charges ? fields.metalRounds : like.metalRounds }
}

export class Quantities {
  /** What each row has become, for the rows that lie inside it. */
  private readonly byKey = new Map<string, Item>()

  constructor(
    private readonly context: ImportContext,
    private readonly holders: Holders,
  ) {}

  private placeFor({ holder, isLeft, place }: ParsedItem): Holder | undefined {
    return isLeft ? this.holders.stashOf(holder, place) : this.holders.need(holder)
  }

  /** The stacks that leave a sheet: those that it loses, and gear that it strikes off while that lies elsewhere. */
  private leaving(decision: Decision): { stacks: Item[]; count: number } {
    const { thing, change, finding, listable } = decision
    if (change < 0) return { stacks: inOrderOfLoss(decision), count: -change }
    const isInReach = (stack: Item) => !stack.consumable && isPartys(this.context.work.locate(stack.id).holder)
    const count = finding === 'agreed' ? Math.min(listable, thenTotal(thing) - sheetTotal(thing)) : 0
    return { stacks: count > 0 ? thing.elsewhere.filter(isInReach) : [], count }
  }

  /** A thing that leaves one sheet and arrives on another is moved, so that it keeps its attachments and its story. */
  private moveBetween(decisions: readonly Decision[]): void {
    const { work } = this.context
    const isOurs = ({ sheet }: Decision) => !sheet.holder || isPartys(sheet.holder) || sheet.exported !== undefined
    const givers = decisions
      .filter(isOurs)
      .map((decision) => ({ decision, ...this.leaving(decision) }))
      .filter(({ count }) => count > 0)
    const byName = Map.groupBy(givers, ({ decision }) => nameKey(decision.thing.name))
    const byEntry = Map.groupBy(givers, ({ decision }) => decision.thing.entry)
    for (const taker of givers.length > 0 ? decisions.filter((one) => one.change > 0 && isOurs(one)) : []) {
      const { name, entry, lines } = taker.thing
      for (const giver of new Set([...(byName.get(nameKey(name)) ?? []), ...((entry && byEntry.get(entry)) || [])])) {
        const { decision } = giver
        for (const line of decision.sheet === taker.sheet ? [] : lines) {
          const place = line.toAdd > 0 ? this.placeFor(line.parsed) : undefined
          const stacks = giver.stacks.filter(
            ({ id }) =>
              work.has(id) &&
              work.locate(id).holder !== place &&
              !lines.some((one) => one.stacks.some((own) => own.id === id)),
          )
          const count = Math.min(giver.count, line.toAdd, totalOf(stacks))
          if (!place || count === 0) continue
          takeFrom(stacks, count, (stack, share) => {
            spill(work, stack)
            const moved = handOver(work, stack, share, place.id, { isGift: !taker.sheet.exported })
            if (!line.stackId) moved.sourceKey = line.key
            giver.stacks = giver.stacks.filter((one) => one !== moved)
            for (const thing of [decision.thing])
              for (const list of ['here', 'elsewhere'] as const)
                thing[list] = thing[list].filter((one) => one !== moved)
            for (const own of decision.thing.lines) own.stacks = own.stacks.filter((one) => one !== moved)
            for (const list of [line.stacks, taker.thing.here]) if (!list.includes(moved)) list.push(moved)
          })
          ;[giver.count, line.toAdd] = [giver.count - count, line.toAdd - count]
          if (decision.change < 0) decision.change += count
          if (decision.sold) decision.sold.count -= count
          line.changes.push(`comes from ${decision.sheet.card.name}`)
          const some = count === 1 ? '' : ` ${formatNumber(count)}`
          relabel(taker, `Take${some} from ${decision.sheet.card.name}`, line.toAdd === 0)
          relabel(decision, `Give${some} to ${taker.sheet.card.name}`, decision.change === 0)
        }
      }
    }
  }

  private fetch({ thing, fetched = [] }: Decision): void {
    const { work } = this.context
    for (const line of fetched.length > 0 ? thing.lines : []) {
      const place = this.placeFor(line.parsed)
      const stacks = fetched.filter((one) => work.has(one.id) && !thing.here.includes(one))
      if (!place) continue
      takeFrom(stacks, line.toAdd, (stack, share) => {
        const moved = Object.assign(handOver(work, stack, share, place.id), { sourceKey: line.key })
        thing.elsewhere = thing.elsewhere.filter((one) => one !== moved && work.has(one.id))
        for (const list of [line.stacks, thing.here]) if (!list.includes(moved)) list.push(moved)
        line.toAdd -= share
        line.changes.push('comes back')
      })
    }
  }

  private remove(decision: Decision): void {
    const { work, report } = this.context
    const { thing, sheet, change } = decision
    const before = totalOf(thing.here)
    const stacks = inOrderOfLoss(decision).filter(({ id }) => work.has(id))
    const staysListed = thing.lines.length > 0 && sheetTotal(thing) === 0
    takeFrom(stacks, -change, (stack, share) => {
      const isUsedUp = staysListed || (share < stack.quantity && stack.consumable)
      if (!isUsedUp && share === stack.quantity) {
        thing.here = thing.here.filter((one) => one !== stack)
        for (const line of thing.lines) line.stacks = line.stacks.filter((one) => one !== stack)
      }
      takeAway(work, stack, share, { isUsedUp })
    })
    this.reload(decision, stacks)
    const why = changeOf('quantity', before, totalOf(thing.here))
    if (thing.lines[0]) thing.lines[0].changes.push(why)
    else
      report.add(
        { place: sheet.place, notices: [] },
        'item',
        { name: thing.name },
        { action: 'update', why, holder: sheet.card.name, isOnCard: true },
      )
  }

  private reload({ sheet, change, row }: Decision, spent: readonly Item[]): void {
    const [supply] = spent
    ;(sheet.spent ??= []).push(...spent)
    if (!supply || !sheet.holder || !isCharacter(sheet.holder) || sheet.exported || !isSupply(supply)) return
    const isCounted = (gun: Item) =>
      sheet.lines.some(({ stacks, parsed }) => parsed.hints.charges && stacks.includes(gun))
    addToDetail(row, reloadWith(this.context.work, sheet.holder, { supply, count: -change }, isCounted))
  }

  /** It comes after the moves, as the buyer may be another player. */
  private removeSold({ thing, sold }: Decision): void {
    const { work } = this.context
    const stacks = sold?.stacks.filter((stack) => thing.elsewhere.includes(stack) && work.has(stack.id)) ?? []
    takeFrom(stacks, sold?.count ?? 0, (stack, share) => {
      if (share === stack.quantity) thing.elsewhere = thing.elsewhere.filter((one) => one !== stack)
      takeAway(work, stack, share)
    })
  }

  private characterId(key: string | undefined): string | undefined {
    const holder = this.holders.need(key)
    return holder && isCharacter(holder) ? holder.id : undefined
  }

  /** The container that a row lies in. One that the sheet only names is found by its name, or else made. */
  private containerFor(sheet: Sheet, { inside }: ParsedItem, holder: Holder): Item | undefined {
    const { work, report } = this.context
    const implied = this.byKey.has(inside ?? '') ? undefined : sheet.implied.find(({ key }) => key === inside)
    if (implied) {
      const isIt = (item: Item) =>
        item.container &&
        !item.gmOnly &&
        (item.sourceKey === inside || plainName(shownName(item)) === plainName(implied.fields.name))
      const parsed = { ...implied, notices: [...implied.notices] }
      const known = allItems(holder.items).find(isIt)
      const made = known ?? this.create(sheet, parsed, resolveItem(parsed, isCharacter(holder), NO_LOOKUP), 1)
      if (made) this.byKey.set(implied.key, made)
      if (made && !known) report.add(parsed, 'item', made, { ...ADDED, holder: holder.name, isOnCard: !sheet.isNew })
    }
    const container = this.byKey.get(inside ?? '')
    return container?.container && container.quantity > 0 && work.has(container.id) ? container : undefined
  }

  private create(
    sheet: Sheet,
    parsed: ParsedItem,
    { fields, parts }: ResolvedItem,
    quantity: number,
  ): Item | undefined {
    const { work } = this.context
    const holder = this.placeFor(parsed)
    if (!holder) return undefined
    const id = idFor(parsed, (wanted) => work.isTaken(wanted))
    let item: Item = { ...structuredClone(fields), id, quantity, contents: [], owner: this.characterId(parsed.owner) }
    if (!parsed.id) item.sourceKey = parsed.key
    if (parts.length > 0) item.attachments = copiesOf(parts)
    // A second copy of a row must not share the first one's attachments.
    if (id !== idFor(parsed, () => false)) item = withNewIds(item)
    if (!isCharacter(holder)) item.state = 'carried'
    if (item.container && quantity > 1) item.container = undefined
    if (item.container && parsed.hiddenBy) item.container.hiddenBy = this.characterId(parsed.hiddenBy)
    return createItem(work, item, (this.containerFor(sheet, parsed, holder) ?? holder).id)
  }

  private add({ sheet, thing }: Decision, line: SheetLine): void {
    const { work } = this.context
    const before = totalOf(line.stacks)
    const stack = line.stacks.find(
      (one) => thing.here.includes(one) && work.has(one.id) && (canGrow(one) || (line.stackId && !one.container)),
    )
    if (stack) grow(work, stack, line.toAdd)
    else {
      const isFirst = line.stacks.length === 0
      const fields = before > 0 ? { ...figuresOfMore(line), state: 'carried' as const } : line.fields
      const item = this.create(sheet, line.parsed, { ...line, fields }, line.toAdd)
      if (!item) return
      line.stacks.push(item)
      thing.here.push(item)
      line.isAdded = isFirst
    }
    line.changes.push(changeOf('quantity', before, totalOf(line.stacks)))
  }

  apply(sheets: readonly Sheet[], decisions: readonly Decision[], order: readonly ParsedItem[]): void {
    for (const decision of decisions) if (decision.change > 0) shareOutGain(decision)
    this.moveBetween(decisions)
    for (const decision of decisions) this.fetch(decision)
    for (const decision of decisions) if (decision.change < 0) this.remove(decision)
    for (const decision of decisions) this.removeSold(decision)
    const lines = new Map(
      decisions.flatMap((decision) => decision.thing.lines.map((line) => [line.key, { decision, line }] as const)),
    )
    for (const { stacks, key } of sheets.flatMap((sheet) => sheet.lines)) if (stacks[0]) this.byKey.set(key, stacks[0])
    // The sources list each container before its contents.
    for (const { key } of order) {
      const { decision, line } = lines.get(key) ?? {}
      if (!decision || !line || !lines.delete(key)) continue
      const isEmptyRow = line.quantity === 0 && decision.sheet.isNew && line.stacks.length === 0
      if (line.toAdd > 0 || isEmptyRow) this.add(decision, line)
      if (line.stacks[0]) this.byKey.set(key, line.stacks[0])
    }
  }
}

function relabel({ row }: Decision, label: string, isWhole: boolean): void {
  if (row?.standing === 'plain' && row.options[0] && isWhole) row.options[0].label = label
  else addToDetail(row, [`${label}.`])
}
