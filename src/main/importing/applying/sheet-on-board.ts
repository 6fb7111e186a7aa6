// Lays a sheet beside the board: what it said last time, and the stacks that may stand for its rows.
import type { Holder, Imported, Item } from '@shared/model'
import { belongsTo, IMPLIED, isImplied, isShop, openStacks, shownName, totalOf } from '../../catching-up/holdings'
import { isOfMoney, isOfThing, purseKeyOf } from '../../catching-up/records'
import { sheetTotal, Things, type Candidate } from '../../catching-up/things'
import { isTable } from '../../catching-up/to-write-down'
import { withOldPurse } from '../../old-formats/import-records'
import { isThing } from '../../rules/totals'
import { allItems, isCharacter, withPanels } from '../../rules/tree'
import type { ParsedItem, ParsedSheet } from '../reading/parsed'
import type { ImportContext } from './context'
import { withRowsFitted } from './fitted-rows'
import type { Holders } from './holders'
import type { Identity } from './identify'
import type { Lookup } from './lookup'
import { resolveItem } from './resolve'
import type { Sheet, SheetLine } from './sheet'

/** Where every stack on the board is, by the keys that a sheet can know it by. */
export class BoardIndex {
  readonly byId = new Map<string, Candidate>()
  private readonly byKey = new Map<string | undefined, Candidate[]>()
  private readonly byOwner = new Map<string | undefined, Candidate[]>()

  constructor(holders: readonly Holder[]) {
    const file = (index: Map<string | undefined, Candidate[]>, key: string | undefined, candidate: Candidate) =>
      key !== undefined && (index.get(key)?.push(candidate) ?? index.set(key, [candidate]))
    for (const holder of holders) {
      const open = new Set(openStacks(holder.items))
      for (const stack of allItems(holder.items)) {
        const candidate = {
          stack,
          at: holder.kind === 'panel' ? (holder.parent ?? '') : holder.id,
          isSecret: isThing(stack) && !open.has(stack),
        }
        this.byId.set(stack.id, candidate)
        if (isShop(holder)) continue
        file(this.byKey, stack.sourceKey, candidate)
        for (const owner of stack.owner ? [stack.owner] : stack.cameFrom.map((way) => way.holder))
          file(this.byOwner, owner, candidate)
      }
    }
  }

  withKey = (key: string): Candidate[] => this.byKey.get(key) ?? []

  ownedBy = (id: string): Candidate[] => this.byOwner.get(id) ?? []

  on = (holders: readonly Holder[]): Candidate[] =>
    holders.flatMap(({ items }) => allItems(items).flatMap(({ id }) => this.byId.get(id) ?? []))
}

/** An export lists each holder's own stacks, and follows by its id any that has moved since. */
function exportedCandidates(
  { holder, lines, records }: Pick<Sheet, 'holder' | 'lines' | 'records'>,
  board: BoardIndex,
  isNew: boolean,
): Candidate[] {
  const ids = isNew ? lines.map(({ stackId }) => stackId) : records.map(({ stack }) => stack)
  const own = board.on(holder ? [holder] : []).map((candidate) => ({ ...candidate, at: holder?.id ?? '' }))
  const isOwn = new Set(own.map(({ stack }) => stack))
  const moved = ids.flatMap((id) => board.byId.get(id ?? '') ?? []).filter(({ stack }) => !isOwn.has(stack))
  return [...own, ...moved.map((candidate) => ({ ...candidate, at: '' }))]
}

function candidatesOf(
  { work, records: all }: ImportContext,
  sheet: Pick<Sheet, 'key' | 'holder' | 'lines' | 'records'>,
  board: BoardIndex,
): Candidate[] {
  const { holder, lines, records, key } = sheet
  const isPerson = holder !== undefined && isCharacter(holder)
  const isTheirs = ({ stack }: Candidate) => !isPerson || !stack.owner || stack.owner === holder.id
  const places = [...new Set([...lines, ...records].flatMap(({ at }) => (at && work.has(at) ? at : [])))]
  // Another's sheet may say that this character carries a thing of theirs.
  const isListedByAnother = ({ stack: { sourceKey }, at }: Candidate) =>
    sourceKey !== undefined && !sourceKey.startsWith(`${key}/`) && all.get(sourceKey)?.at === at
  const keyed = [...lines.map((line) => line.key), ...records.map(({ id }) => id)]
    .flatMap(board.withKey)
    .filter(isTheirs)
  const carried = board
    .on(holder ? withPanels(holder) : [])
    .filter((one) => !isListedByAnother(one) && (isPerson || !one.stack.owner))
  const inPlaces = board
    .on(places.flatMap((id) => withPanels(work.holder(id))))
    .filter((one) => !one.stack.owner && !isListedByAnother(one))
  const found = new Map<Item, Candidate>(
    inPlaces.map((one) => [one.stack, { ...one, isOthers: !isPerson || !belongsTo(one.stack, holder.id) }]),
  )
  for (const one of [...carried, ...keyed, ...(isPerson ? board.ownedBy(holder.id) : [])]) found.set(one.stack, one)
  return [...found.values()].filter(({ stack }) => isThing(stack) && !isImplied(stack))
}

/** "Frag grenade (in van)" and "Medkit (Bo has it)" say where a thing is, which is no part of its name. */
const WHEREABOUTS = new RegExp(
  String.raw`(?<=\S) ?\((?:${[
    String.raw`(?:left )?(?:in|on|at) (?:the |my |our )?(?:van|ship|car|truck|hold|cargo|stash|locker|home|safehouse|board)`,
    String.raw`(?:aboard|lent|loaned|borrowed|stashed|confiscated)\b[^()]*`,
    '[^()]* has (?:it|them)',
  ].join('|')})\)$`,
  'i',
)

function lineOf(given: ParsedItem, keeper: Holder | undefined, holders: Holders, lookup: Lookup): SheetLine {
  const name = given.id || given.entry ? given.fields.name : given.fields.name.replace(WHEREABOUTS, '')
  const parsed = { ...given, fields: { ...given.fields, name }, notices: [...given.notices] }
  const place = holders.find(parsed.holder)
  const isOnCharacter = !parsed.isLeft && (place ? isCharacter(place) : holders.isNew(parsed.holder))
  const resolved = resolveItem(parsed, isOnCharacter, lookup)
  const { quantity, entry, gmOnly } = resolved.fields
  const at = parsed.isLeft ? holders.stashOf(parsed.holder) : place
  return {
    ...{
      ...resolved,
      parsed,
      key: parsed.key,
      name: shownName(resolved.fields),
      quantity,
      entry,
      gmOnly,
      stackId: parsed.id,
    },
    at: at === keeper || at?.kind === 'panel' ? undefined : at?.id,
    ...{ stacks: [], toAdd: 0, changes: [] },
  }
}

/** Gives each row the record and the stacks that are its own, and any others of its kind to the first row without. */
export function shareOutStacks({ things, holder }: Sheet): void {
  for (const thing of things.all) {
    const { lines, records, here, elsewhere } = thing
    const keys = new Set(lines.map(({ key }) => key))
    const byKey = new Map(records.map((record) => [record.id, record]))
    const spare = records.filter(({ id, amount }) => amount && !keys.has(id))
    const stacks = Map.groupBy([...here, ...elsewhere], ({ sourceKey }) => sourceKey)
    const left = new Map([...here, ...elsewhere].map((stack) => [stack.id, stack]))
    for (const line of lines) {
      line.previous = byKey.get(line.key) ?? spare.shift()
      const named = left.get(line.stackId ?? line.previous?.stack ?? '')
      const keyed = line.stackId ? [] : (stacks.get(line.previous?.id ?? line.key) ?? [])
      line.stacks = [...new Set([...keyed, ...(named ? [named] : [])])].filter(({ id }) => left.delete(id))
    }
    // What a character has only borrowed keeps its owner's figures.
    const own = [...left.values()].filter(({ owner }) => (owner ?? holder?.id) === holder?.id)
    // A namesake that lies elsewhere is none of these rows, if what they carry makes up the count.
    const free = totalOf(here) >= sheetTotal(thing) ? own.filter((stack) => here.includes(stack)) : own
    const bare = lines.filter((line) => line.stacks.length === 0 && !line.stackId)
    bare.forEach((line, at) => (line.stacks = free.splice(0, at === bare.length - 1 ? Infinity : 1)))
  }
}

/** What a sheet said last time. Our own export says so itself, until it has been read once. */
function thenOf({ records }: ImportContext, { key, exported }: ParsedSheet): Imported[] {
  const stored = records.under(key)
  if (exported) return stored.length > 0 ? stored : exported
  return withOldPurse(stored, records.get(key), purseKeyOf(key))
}

export function sheetFrom(
  context: ImportContext,
  parsed: ParsedSheet,
  identity: Identity,
  rows: readonly ParsedItem[],
  tools: { holders: Holders; lookup: Lookup; board: BoardIndex },
): Sheet {
  const { holders, lookup, board } = tools
  const isNew = holders.isNew(parsed.keeper)
  const holder = isNew ? holders.need(parsed.keeper) : holders.find(parsed.keeper)
  const then = isNew || identity.isReassigned ? [] : thenOf(context, parsed)
  const isKnown = parsed.exported ?? identity.source ?? context.records.get(parsed.key)
  const hasThen = !isNew && !identity.isReassigned && (then.length > 0 || isKnown !== undefined)
  const lines = (holder && !isNew && isTable(parsed.key) ? withRowsFitted(context, holder, rows) : rows)
    .filter((row) => !row.nameOnly && context.report.isFirst(row, 'item'))
    .map((row) => lineOf(row, holder, holders, lookup))
  const records = then.filter((record) => isOfThing(record) && !record.id.includes(IMPLIED))
  const own = { key: parsed.key, holder, lines, records }
  const candidates = parsed.exported ? exportedCandidates(own, board, isNew) : candidatesOf(context, own, board)
  const { name: source = parsed.place, savedAt } = parsed.file ?? {}
  const card = context.review.addCard(parsed.key, holder, {
    name: holder?.name ?? parsed.name,
    source,
    savedAt,
    isNew,
    whose: identity.whose,
  })
  return {
    ...{ ...parsed, ...identity, ...own, isNew, hasThen, card },
    implied: rows.filter(({ nameOnly }) => nameOnly),
    purseRecords: then.filter(isOfMoney),
    things: new Things(lines, records, candidates, holder?.id),
  }
}
