// Catches the board up with the sheets of an import. A character's first import goes the same way, with nothing to ask.
import { toHundredths } from '@shared/hundredths'
import type { SheetSource } from '@shared/model'
import { isOfThing } from '../../catching-up/records'
import { QUESTION_ICON } from '../../catching-up/review'
import { thenTotal } from '../../catching-up/things'
import { isTable } from '../../catching-up/to-write-down'
import { nameKey } from '../../matching/words'
import { encumbranceEach } from '../../rules/effects'
import { isMember } from '../../rules/ownership'
import type { ParsedImport, ParsedSheet } from '../reading/parsed'
import { comparePurse, compareThing } from './comparing'
import { ADDED, GONE, updated, type ImportContext } from './context'
import { Deals } from './deals'
import { decideThing, type Decision } from './deciding'
import { featuresOfItem } from './features'
import { updateFigures } from './figures'
import { returns, signsOfElsewhere } from './elsewhere'
import { rememberExports, withoutGoneHolders } from './exports'
import { offerGifts } from './gifts'
import { Holders } from './holders'
import { identify, type Identity } from './identify'
import type { Lookup } from './lookup'
import { PastBoards } from './past-boards'
import { settlePurse } from './purses'
import { Quantities } from './quantities'
import { rememberSheet } from './remembering'
import { resolveHolder } from './resolve'
import { joinSameThings } from './same-things'
import type { Sheet } from './sheet'
import { BoardIndex, shareOutStacks, sheetFrom } from './sheet-on-board'
import { giftSigns, signsOf } from './signs'

/** A table under a new name that has under half of what its owners had last time may be another list, such as loot. */
function markPartial(sheets: readonly Sheet[]): void {
  const renamed = sheets.filter(
    ({ key, hasThen, file, source }) => isTable(key) && hasThen && (!file?.isFile || file.name !== source?.name),
  )
  for (const together of Map.groupBy(renamed, ({ file }) => file?.name).values()) {
    const isKept = together.flatMap(({ things, purse, purseRecords }) => [
      ...[...things.all].filter((thing) => thenTotal(thing) > 0).map(({ lines }) => lines.length > 0),
      ...(purseRecords.length > 0 ? [purse !== undefined] : []),
    ])
    if (2 * isKept.filter(Boolean).length < isKept.length) for (const sheet of together) sheet.isPartial = true
  }
}

/** An owner has no rows left in a table once they have handed over all that they had. They have an empty sheet. */
function emptiedSheets({ work, records }: ImportContext, { sheets, items }: ParsedImport): ParsedSheet[] {
  const tables = sheets.filter(({ key, file }) => isTable(key) && file?.isFile)
  if (tables.length === 0) return []
  const sources = work.read.list('sheetSources').filter(({ id }) => isTable(id))
  const present = new Map(tables.map((sheet) => [sheet.key, sheet]))
  const byFormerName = new Map(
    sources.flatMap(({ id, name }) => (present.has(id) ? [[name, present.get(id) as ParsedSheet] as const] : [])),
  )
  const arrivals = new Set(items.flatMap(({ key, fields }) => (records.get(key) ? [] : nameKey(fields.name))))
  const hasHandedAllOver = ({ id }: SheetSource) => {
    const listed = records.under(id).filter((record) => isOfThing(record) && record.amount)
    return listed.length > 0 && listed.every(({ name = '' }) => arrivals.has(nameKey(name)))
  }
  return sources.flatMap((source) => {
    const { place, file } = byFormerName.get(source.name) ?? {}
    return place && !present.has(source.id) && hasHandedAllOver(source)
      ? { key: source.id, name: source.name, place, file }
      : []
  })
}

function reportLines({ work, report }: ImportContext, sheet: Sheet): void {
  for (const { parsed, fields, stacks, isAdded, changes, previous, quantity } of sheet.lines) {
    const item = stacks.find(({ id }) => work.has(id))
    const isOnCard = !sheet.isNew && (sheet.holder !== undefined || sheet.hasThen)
    if (!item) {
      report.add(parsed, 'item', fields, { ...(previous && quantity > 0 ? GONE : updated(changes)), isOnCard })
      continue
    }
    const encumbrance = item.encumbrance === null ? null : encumbranceEach(item)
    const outcome = { ...(isAdded ? ADDED : updated(changes)), holder: work.locate(item.id).holder.name, isOnCard }
    report.add(
      parsed,
      'item',
      { ...item, encumbrance },
      { ...outcome, features: featuresOfItem(item, work.scene.game) },
    )
  }
}

function askWhose({ review }: ImportContext, { doubt, whose, card }: Sheet): void {
  if (!doubt || !whose) return
  const options = whose.options.filter(
    ({ id }, at) => id === whose.guess || id === whose.chosen || at === whose.options.length - 1,
  )
  const question = { id: whose.question, name: 'Whose sheet is it?', icon: QUESTION_ICON, detail: doubt, options }
  review.ask(card, { ...question, standing: 'decide', usual: whose.chosen, idle: options.map(({ id }) => id) })
}

/** No two of these sheets are the same character's, so each can be compared with the board as it stands. */
function catchUpWith(
  context: ImportContext,
  sheets: readonly Sheet[],
  parsed: ParsedImport,
  holders: Holders,
  lookup: Required<Lookup>,
): void {
  markPartial(sheets)
  const read = sheets.map((sheet) => {
    askWhose(context, sheet)
    const past = new PastBoards(context.store, context.work, sheet)
    const pairing = joinSameThings(context, sheet, lookup.matcher)
    shareOutStacks(sheet)
    const things = [...sheet.things.all].map((thing) => compareThing(sheet, thing, past))
    return { sheet, past, pairing, things }
  })
  const gifts = giftSigns(read)
  const compared = read.map(({ sheet, past, pairing, things }) => {
    const deals = new Deals(things, lookup.matcher)
    const money = comparePurse(context, sheet, past, deals)
    const signs = signsOf(sheet, money, things, past, deals, gifts)
    const purse = money && settlePurse(context, sheet, money, signs)
    const arrived = toHundredths(purse ?? 0) - toHundredths(money?.figures.board ?? 0)
    const isPlayers = sheet.hasThen && !sheet.exported
    const elsewhere = new Map([
      ...(isPlayers ? returns(things, arrived, deals) : []),
      ...(isPlayers && money?.purseId ? signsOfElsewhere(context.work, things, arrived, deals) : []),
    ])
    const decisions = things.map((one): Decision =>
      one.thing.isSecret
        ? { sheet, thing: one.thing, finding: 'agreed', change: 0, listable: 0 }
        : decideThing(context, sheet, one, pairing, signs, elsewhere.get(one)),
    )
    return { sheet, past, purse, pairing, decisions }
  })
  const decided = compared.flatMap(({ decisions }) => decisions)
  new Quantities(context, holders).apply(sheets, decided, parsed.items)
  offerGifts(context, decided)
  for (const { sheet, past, purse, pairing, decisions } of compared) {
    updateFigures(context, holders, sheet, past)
    holders.update(sheet)
    reportLines(context, sheet)
    // A stash is made only once something goes into it.
    sheet.holder ??= holders.find(sheet.keeper)
    rememberSheet(context, holders, sheet, decisions, pairing, purse)
  }
}

/** The GM always sees a member's card, and any other only if it has something to do. */
function isWorthShowing({ card, holder, isNew, exported }: Sheet): boolean {
  if (card.rows.some(({ standing }) => standing === 'decide' || standing === 'plain')) return true
  return holder !== undefined && isMember(holder) && (!isNew || (card.whose !== undefined && !exported))
}

export function applySheets(context: ImportContext, given: ParsedImport, lookup: Required<Lookup>): void {
  const { work, review } = context
  const { parsed, identities } = identify(context, withoutGoneHolders(context, given))
  const gearOf = Map.groupBy(parsed.items, ({ holder }) => holder)
  const keepers = new Map(parsed.sheets.map(({ key, keeper }) => [keeper, identities.get(key)]))
  const resolved = parsed.holders.map((holder) => resolveHolder(holder, gearOf.get(holder.key) ?? [], lookup))
  const holders = new Holders(context, resolved, keepers)
  const rowsOf = Map.groupBy(parsed.items, ({ sheet }) => sheet)
  const emptied = emptiedSheets(context, parsed).map((sheet) => {
    const source = work.read.get('sheetSources', sheet.key)
    const identity: Identity = { source, holder: source.holder ? work.holder(source.holder) : undefined }
    identities.set(sheet.key, identity)
    return { ...sheet, keeper: holders.alias(sheet.key, identity.holder) }
  })
  let waiting = [...Map.groupBy([...parsed.sheets, ...emptied], ({ key }) => key).values()].map(
    (same) => ({ ...same[0], purse: same.find(({ purse }) => purse !== undefined)?.purse }) as ParsedSheet,
  )
  const hidden = new Set<unknown>()
  while (waiting.length > 0) {
    const byKeeper = [...Map.groupBy(waiting, ({ key, keeper }) => holders.find(keeper)?.id ?? key).values()]
    const tools = { holders, lookup, board: new BoardIndex(work.scene.holders) }
    const sheets = byKeeper.map(([first]) => {
      const sheet = first as ParsedSheet
      return sheetFrom(context, sheet, identities.get(sheet.key) ?? {}, rowsOf.get(sheet.key) ?? [], tools)
    })
    catchUpWith(context, sheets, parsed, holders, lookup)
    for (const sheet of sheets) if (!isWorthShowing(sheet)) hidden.add(sheet.card)
    waiting = byKeeper.flatMap((same) => same.slice(1))
  }
  rememberExports(context, parsed)
  review.cards = review.cards.filter((card) => !hidden.has(card))
}
