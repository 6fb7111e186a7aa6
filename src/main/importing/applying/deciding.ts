// Puts the comparison of each thing to the GM as a row.
import type { CatchUpRow } from '@shared/catch-up'
import { itemOf } from '@shared/model/compact'
import { formatNumber } from '@shared/words'
import { secretWarning } from '../../catching-up/gear-changes'
import { totalOf } from '../../catching-up/holdings'
import { isAllSeized, listableOf, type Thing } from '../../catching-up/things'
import { usualSide, type Finding } from '../../catching-up/three-way'
import { iconOf } from '../../icons/choose'
import { pressingNotices } from '../reading/notices'
import type { ThingComparison } from './comparing'
import type { ImportContext } from './context'
import type { SignOfElsewhere } from './elsewhere'
import type { Pairing } from './same-things'
import type { Sheet, SheetLine } from './sheet'
import type { Signs } from './signs'
import { detailOf, noteChoice, sidesOf, STANDINGS } from './sides'

export interface Decision {
  sheet: Sheet
  thing: Thing<SheetLine>
  finding: Finding
  row?: CatchUpRow
  /** The character is to have this many more or, if it is negative, fewer. */
  change: number
  /** This many of those elsewhere were still listed when the catch-up began. */
  listable: number
  /** These were sold from where they lay. */
  sold?: SignOfElsewhere['sale']
  /** The gain is of these, which have come back. */
  fetched?: SignOfElsewhere['fetchable']
}

export function decideThing(
  context: ImportContext,
  sheet: Sheet,
  comparison: ThingComparison,
  pairing: Pairing,
  signs: Signs,
  afar: SignOfElsewhere | undefined,
): Decision {
  const { thing, figures, finding, changes } = comparison
  const shopping = signs.shopping.get(comparison)
  const { work, review, restore } = context
  const [had, listable, onSheet] = [totalOf(thing.here), listableOf(thing), figures.sheet]
  const { then } = figures
  const decision = { sheet, thing, finding, listable, change: 0 }
  const model =
    thing.here.find(({ face }) => !face) ??
    (thing.lines[0] && itemOf('', thing.lines[0].fields)) ??
    thing.here[0] ??
    thing.elsewhere[0]
  if (sheet.isNew || (!sheet.hasThen && !sheet.holder && had === 0))
    return { ...decision, change: Math.max(0, changes.sheet ?? 0) }
  // A vehicle's hold has everybody's gear in it, which its own sheet is not expected to list.
  const isIrrelevant =
    onSheet === 0 && !then && (had === 0 || sheet.holder?.kind !== 'character' || sheet.exported !== undefined)
  if (!model || isIrrelevant || (onSheet === 0 && had + listable === 0 && !then)) return decision

  const [away] = listable > 0 ? thing.elsewhere.filter(({ quantity }) => quantity > 0) : []
  const where = away && `${work.locate(away.id).holder.name} has ${formatNumber(listable)}`
  const isUnlisted = finding === 'agreed' && then === 0 && onSheet > had && had === 0
  const isBetween =
    (finding === 'fromSheet' || (finding === 'agreed' && onSheet !== (then ?? onSheet))) &&
    onSheet > had &&
    onSheet < figures.board
  // Nobody can use up what is confiscated, so a new count is of things that they have got since.
  const isRecounted = isBetween || (finding === 'fromSheet' && onSheet > figures.board && listable > 0)
  const isReplaced = isRecounted && !sheet.exported && isAllSeized(thing)
  const isLeftOut = sheet.isPartial === true && finding !== 'agreed' && finding !== 'unwritten'
  const isTaken = finding === 'fromSheet' || finding === 'conflict' || finding === 'first'
  const warning =
    isTaken && (changes.sheet ?? 0) < 0 && (onSheet > 0 || sheet.hasThen) ? secretWarning(thing.here) : undefined
  const isDoubtful = isUnlisted || isBetween || isReplaced || isLeftOut || warning || shopping || afar
  const standing = isDoubtful ? 'decide' : STANDINGS[finding]
  const options = sidesOf(finding, figures, formatNumber).filter(({ id }) => !isBetween || id !== 'both')
  if ((isBetween || afar) && finding === 'agreed')
    options[0] = { id: 'board', label: 'The board', figure: formatNumber(had) }
  if (away && onSheet > had && !sheet.exported)
    options.push({
      id: 'carried',
      label: isAllSeized(thing) ? 'Got anew' : 'All carried',
      figure: formatNumber(onSheet),
    })
  if (afar?.sale)
    options.splice(0, Infinity, { id: 'board', label: 'Still theirs' }, { id: 'sold', label: 'Sold from there' })
  const [struckOff] = afar?.fetchable ?? []
  const keeper = struckOff && work.locate(struckOff.id).holder.name
  if (keeper) options.splice(0, 1, { id: 'fetched', label: `Back from ${keeper}` }, { id: 'sheet', label: 'A new one' })
  const isBrandNew = figures.board === 0 && finding === 'fromSheet'
  if (standing === 'plain' && options[0]) {
    const count = Math.abs(changes.sheet ?? 0)
    const verb = (changes.sheet ?? 0) > 0 ? 'Add' : 'Remove'
    options[0] = {
      id: 'sheet',
      label: count === 1 && (isBrandNew || onSheet === 0) ? verb : `${verb} ${formatNumber(count)}`,
    }
  }
  const notices =
    figures.board === 0 && isTaken && !keeper
      ? thing.lines.flatMap(({ parsed }) => pressingNotices(parsed.notices, work.scene.game))
      : []

  function gistOf(): string {
    if (isBrandNew) return keeper ? 'On the sheet again' : 'New on the sheet'
    if (onSheet === 0 && then && (finding === 'fromSheet' || finding === 'agreed')) return 'No longer on the sheet'
    if (afar && onSheet === then) return `The sheet still says ${formatNumber(onSheet)}`
    if (!isRecounted || !isDoubtful) return detailOf(finding, figures, formatNumber)
    return `The sheet has gone from ${formatNumber(then ?? 0)} to ${formatNumber(onSheet)}, and they carry ${formatNumber(had)}`
  }

  function usual(): string {
    if ((restore && figures.board === 0 && onSheet > 0) || shopping?.isExact) return 'sheet'
    if (afar?.fitting || isReplaced) return afar?.fitting ?? 'carried'
    if ((isLeftOut && onSheet === 0) || signs.halfWritten.has(comparison)) return 'board'
    return usualSide(finding, figures, sheet.source?.prefers ?? (signs.missed.has(comparison) ? 'both' : undefined))
  }

  const gist = gistOf()
  const sentences = [
    gist,
    where,
    shopping?.why,
    afar?.why,
    isLeftOut && 'This may be another list than last time',
    warning ?? secretWarning(afar?.sale?.stacks ?? []),
    ...notices,
  ].flatMap((one) => one || [])
  const row = review.ask(sheet.card, {
    id: `${sheet.key} ${thing.id}`,
    name: thing.name,
    icon: iconOf(model),
    detail: sentences.length === 1 ? gist : sentences.map((sentence) => sentence.replace(/\.?$/, '.')).join(' '),
    ...{ standing, options, idle: options.flatMap(({ id }) => (changes[id] === 0 ? id : [])) },
    usual: usual(),
    pick: onSheet > figures.board && isTaken ? pairing.sameAs(thing) : undefined,
  })
  noteChoice(context, sheet, finding, row)
  if (row.chosen === 'fetched') return { ...decision, row, change: changes.sheet ?? 0, fetched: afar?.fetchable }
  return { ...decision, row, change: changes[row.chosen] ?? 0, sold: row.chosen === 'sold' ? afar?.sale : undefined }
}
