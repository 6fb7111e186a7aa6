// Notes what a sheet says now, which is what its next version is compared with.
import type { Imported } from '@shared/model'
import { isPartys } from '../../rules/ownership'
import { shownName, totalOf } from '../../catching-up/holdings'
import { purseKeyOf } from '../../catching-up/records'
import { sheetTotal, thenTotal } from '../../catching-up/things'
import { nameKey } from '../../matching/words'
import type { ImportContext } from './context'
import type { Decision } from './deciding'
import { partRecords } from './fitting-out'
import type { Holders } from './holders'
import { checksumsOf } from './reconcile'
import type { Pairing } from './same-things'
import { thenPurse, type Sheet, type SheetLine } from './sheet'

/** How many of a thing the board now has by the sheet's way of counting, and how many elsewhere it leaves out. */
function boardAfter({ sheet, thing, finding, listable, row }: Decision): Pick<Imported, 'board' | 'struckOff'> {
  const [onSheet, here, elsewhere] = [sheetTotal(thing), totalOf(thing.here), totalOf(thing.elsewhere)]
  const isBehind = finding !== 'agreed' && finding !== 'late' && row?.isChange === false
  const most = finding === 'late' ? elsewhere : Math.min(listable, elsewhere)
  const listed =
    onSheet > 0 && isBehind && thenTotal(thing) !== here ? most : Math.min(most, Math.max(0, onSheet - here))
  // A thing that has only just been left elsewhere may yet be written down.
  const board = here + (onSheet === 0 && thenTotal(thing) === 0 && sheet.hasThen ? most : listed)
  return { board: board === onSheet ? undefined : board, struckOff: elsewhere - listed || undefined }
}

function lineRecord({ work }: ImportContext, holders: Holders, { sheet, thing }: Decision, line: SheetLine): Imported {
  const { key, name, entry, quantity, fields, isBare, previous, parsed, stacks } = line
  const stack = stacks.find(({ id }) => work.has(id))
  const place = parsed.isLeft ? holders.stashOf(parsed.holder) : holders.find(parsed.holder)
  const alias =
    [...stacks, ...thing.here].map(shownName).find((other) => nameKey(other) !== nameKey(name)) ?? previous?.alias
  return {
    ...{ id: key, name, entry, alias, amount: quantity, isLeft: parsed.isLeft || undefined },
    stated: sheet.exported ? undefined : (isBare && previous?.stated) || checksumsOf({ ...fields, attachments: [] }),
    chargesLeft: sheet.exported ? undefined : parsed.hints.charges?.left,
    stack: line.stackId ?? stack?.id ?? previous?.stack,
    at: place && place !== sheet.holder && place.kind !== 'panel' ? place.id : undefined,
    gmOnly: line.gmOnly || thing.isSecret || undefined,
  }
}

function thingRecords(context: ImportContext, holders: Holders, decision: Decision, { apart }: Pairing): Imported[] {
  const { sheet, thing } = decision
  const figures = thing.isSecret ? {} : boardAfter(decision)
  if (thing.lines.length === 0) {
    const isWanted = (figures.board ?? figures.struckOff) && sheet.holder?.kind === 'character' && !sheet.exported
    const record = {
      id: `${sheet.key}/#${nameKey(thing.name)}`,
      name: thing.name,
      entry: thing.entry,
      amount: 0,
      ...figures,
    }
    return isWanted ? [{ ...record, isApart: apart.has(thing) || undefined }] : []
  }
  return thing.lines.flatMap((line, at) => [
    { ...lineRecord(context, holders, decision, line), ...(at === 0 && figures) },
    ...partRecords(
      context,
      { key: line.key, previousKey: line.previous?.id },
      line.stacks[0]?.attachments ?? [],
      line.parts,
    ),
  ])
}

export function rememberSheet(
  context: ImportContext,
  holders: Holders,
  sheet: Sheet,
  decisions: readonly Decision[],
  pairing: Pairing,
  purseAfter: number | undefined,
): void {
  const { work, records } = context
  const { key, holder, source, otherKey, file, purse, purseRecords } = sheet
  const isAsExported =
    decisions.every(({ thing }) => sheetTotal(thing) === thenTotal(thing)) &&
    (purse === undefined || purse === thenPurse(sheet))
  if (sheet.exported && (isAsExported || sheet.isNew)) return
  const money = { id: purseKeyOf(key), amount: purse, board: purseAfter === purse ? undefined : purseAfter }
  const now = [
    ...decisions.flatMap((decision) => thingRecords(context, holders, decision, pairing)),
    ...(purse === undefined ? purseRecords : [money]),
  ]
  const kept = new Set(now.map(({ id }) => id))
  for (const { id } of sheet.isNew || sheet.isReassigned
    ? records.under(key).filter(({ amount }) => amount !== undefined)
    : [...sheet.records, ...purseRecords]) {
    for (const old of [{ id }, ...records.partsOf(id)]) if (!kept.has(old.id)) records.forget(old.id)
  }
  for (const record of now) records.remember(record)
  if (sheet.exported || (holder && !isPartys(holder))) return
  const { path, stamp, tables } = file ?? {}
  work.put('sheetSources', {
    ...{ id: key, holder: holder?.id, name: file?.name ?? sheet.place, session: work.read.currentSession().id },
    otherKeys: [...new Set([...(source?.otherKeys ?? []), ...(otherKey ? [otherKey] : [])])],
    prefers: sheet.prefers ?? source?.prefers,
    file: path && stamp ? { path, stamp, tables } : source?.file,
  })
}
