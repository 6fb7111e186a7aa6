// Compares the board with what a player's sheet last said.
import type { Holder, Item, SheetSource } from '@shared/model'
import { nameKey } from '../../matching/words'
import { allItems } from '../../rules/tree'
import { lastKnown } from '../../store/log'
import type { Reader } from '../../store/reader'
import { storedItem } from '../../store/rows'
import type { Store } from '../../store/store'
import { belongsTo, borrowersOf, fittedName, isImplied, isShop, openStacks, shownName, totalOf } from '../holdings'
import { ImportRecords, isOfThing, purseKeyOf } from '../records'
import { moneyName } from '../review'
import { boardTotal, listableOf, thenTotal, Things, type Candidate, type Line, type Thing } from '../things'
import { keepersOf, lenderOf, purseOf, type Correction } from './corrections'

/** More of a supply is the sheet's own row for it, though the board has it under its entry's name. */
function joinSupplies(things: Things<Line>): void {
  const listed = new Map([...things.all].flatMap((one) => (one.entry && thenTotal(one) > 0 ? [[one.entry, one]] : [])))
  for (const other of things.all) {
    const isNewSupply = other.records.length === 0 && other.here.some(({ consumable }) => consumable)
    const thing = isNewSupply && listed.get(other.entry ?? '')
    if (thing) things.join(thing, other)
  }
}

/** The name by which the player knows a thing that is no longer on the board, unless it had become a secret. */
function formerName(store: Store, { records, name }: Thing): string | undefined {
  const stacks = records.flatMap(({ stack }) => (stack && lastKnown(store, 'items', stack)) || []).map(storedItem)
  if (records.some(({ gmOnly }) => gmOnly) || stacks.some(({ gmOnly }) => gmOnly)) return undefined
  return stacks.find(({ face }) => face)?.face?.name ?? name
}

/** Of two guns with one name, nothing says which is which on the sheet, so neither is corrected. */
function chargesToCorrect(name: string, { records }: Thing, [stack, another]: readonly Item[]): Correction[] {
  const was = records[0]?.chargesLeft
  if (!stack?.charges || another || records.length > 1 || was === undefined) return []
  return [{ name: `${name}, ${stack.charges.unit || 'charges'} left`, isCharges: true, was, now: stack.charges.left }]
}

export function sinceSheet(
  store: Store,
  truth: Reader,
  known: Reader,
  holder: Holder,
  source: SheetSource,
): Correction[] {
  const records = new ImportRecords(truth)
  const listed = records.under(source.id)
  const shown = new Map(allItems(holder.items).map((item) => [item.id, item]))
  const places = listed.flatMap(({ at }) => at ?? [])
  const candidates = truth.scene([holder.id, ...borrowersOf(truth, holder.id), ...places]).holders.flatMap((one) => {
    const open = new Set(openStacks(one.items))
    const at = one.kind === 'panel' ? (one.parent ?? '') : one.id
    return allItems(isShop(one) ? [] : one.items).flatMap((stack): Candidate | [] => {
      const isSecret = one.id === holder.id ? !shown.has(stack.id) : !open.has(stack)
      const isAnothers =
        one.id === holder.id ? records.get(stack.sourceKey)?.at === at : stack.owner && stack.owner !== holder.id
      if (isAnothers || isImplied(stack) || (!isSecret && !open.has(stack))) return []
      return { stack, at, isSecret, isOthers: one.id !== holder.id && !belongsTo(stack, holder.id) }
    })
  })
  const things = new Things<Line>([], listed.filter(isOfThing), candidates, holder.id)
  joinSupplies(things)
  const putAway = [...keepersOf(store, truth, known, holder.id, source.session).values()].flat()

  /** A sheet may leave out what is elsewhere, so its player is told of that only until they send the next. */
  function justLeft(thing: Thing): Correction | undefined {
    const kept = putAway.filter(({ stack }) => thing.elsewhere.some(({ id }) => id === stack.id))
    const [first, count] = [kept[0], totalOf(kept.map(({ stack }) => stack))]
    if (!first || listableOf(thing) === 0) return undefined
    const left = { name: first.stack.name, keptBy: first.by }
    if (thenTotal(thing) === 0) return totalOf(thing.here) > 0 ? undefined : { ...left, was: 0, now: count }
    return first.by.role === 'locker' ? { ...left, was: count, now: 0 } : undefined
  }

  const corrections = [...things.all].flatMap((thing): Correction[] => {
    const was = thenTotal(thing)
    const seen = thing.here.flatMap(({ id }) => shown.get(id) ?? [])
    const stack = [...thing.here, ...thing.elsewhere].find(({ face }) => face)
    const name = seen[0]?.name ?? (stack ? shownName(stack) : was > 0 ? formerName(store, thing) : undefined)
    const left = (!thing.isSecret && justLeft(thing)) || []
    if (thing.isSecret || name === undefined) return [left].flat()
    const parts = thing.records.flatMap(({ id }) => records.partsOf(id))
    const onSheet = new Set(parts.flatMap((part) => [part.name ?? [], part.alias ?? []].flat().map(nameKey)))
    const fitted = seen.flatMap((host) =>
      host.attachments.flatMap((part) =>
        onSheet.has(nameKey(part.name)) || host.quantity === 0 ? [] : { name: fittedName(part, host), was: 0, now: 1 },
      ),
    )
    const onBoard = new Set(thing.here.flatMap(({ attachments }) => attachments.map((part) => nameKey(part.name))))
    const isShownWhole = seen.length > 0 && !stack && thing.elsewhere.length === 0
    const takenOff = (isShownWhole ? parts : []).flatMap(({ name: part, alias, gmOnly }) =>
      !part || gmOnly || onBoard.has(nameKey(alias ?? part)) ? [] : { name: `${part} on ${name}`, was: 1, now: 0 },
    )
    const isBack = thing.records.some(({ struckOff }) => struckOff)
    const changes: Correction[] = [
      { name, was, now: boardTotal(thing, was, was), lender: lenderOf(known, seen, holder.id), isBack },
      ...chargesToCorrect(name, thing, seen),
      ...fitted,
      ...takenOff,
    ]
    return changes.concat(left)
  })
  const purse = records.get(purseKeyOf(source.id))?.amount
  const money = {
    name: moneyName({ settings: known.settings() }),
    isMoney: true as const,
    was: purse ?? 0,
    now: purseOf(holder),
  }
  return purse === undefined ? corrections : [money, ...corrections]
}
