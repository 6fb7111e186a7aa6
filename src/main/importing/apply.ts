import type { Answers, CatchUpCard, Message } from '@shared/catch-up'
import { IMPORT_SORTS, type ImportAction, type ImportPreview, type ImportRow } from '@shared/import'
import type { Game } from '@shared/game'
import { newHolder, underClothes } from '@shared/model'
import { Refusal } from '@shared/refusal'
import { counted, firstFew, formatNumber, listed } from '@shared/words'
import { HolderNames } from '../catching-up/grammar/holders'
import { applyMessages, type MessageTools } from '../catching-up/messages'
import { ImportRecords } from '../catching-up/records'
import { Review, rowsOf } from '../catching-up/review'
import { checkChange } from '../checks'
import type { Wording } from '../store/history'
import { Store } from '../store/store'
import { Workspace } from '../store/workspace'
import { addCampaigns } from './applying/campaigns'
import { importCatalogue } from './applying/catalogue'
import { ImportReport } from './applying/context'
import { importKits } from './applying/kits'
import { applySheets } from './applying/sheets'
import { COLUMNS, USUAL_COLUMNS } from './formats/spreadsheet/columns'
import { noticesFor } from './reading/notices'
import { countParsed, emptyImport, skippedRow, type ParsedImport } from './reading/parsed'
import { completeItem } from './reading/validate'

export interface ImportOptions {
  /** What was imported before and has since been used up or deleted is added again. */
  restore?: boolean
  /** Keys are looked up in this data set, which is not itself imported. */
  reference?: ParsedImport
  messages?: readonly Message[]
  answers?: Answers
  /** It is told the share done, and may throw to stop. */
  progress?: (done: number) => void
}

export interface ImportResult {
  rows: ImportRow[]
  cards: CatchUpCard[]
}

/** Adds to an import the catalogues of the other campaigns that it names. */
export function readOtherCampaigns(parsed: ParsedImport): void {
  for (const { place, path } of parsed.campaignFiles) {
    const other = Store.peek(path)
    try {
      const records = new ImportRecords(other.read)
      const found = <Stored extends { id: string; name: string; sourceKey?: string }>({ id, ...fields }: Stored) => ({
        place,
        id,
        key: `${id} in a campaign`,
        record: records.get(fields.sourceKey),
        fields,
        notices: [],
      })
      for (const entry of other.read.list('catalogue')) parsed.entries.push(found(entry))
      for (const template of other.read.list('vehicleTemplates')) parsed.templates.push(found(template))
      parsed.remarks.push(`${place}: only its catalogue and vehicle templates are taken.`)
    } finally {
      other.close()
    }
  }
}

/** A thing that a message names and no catalogue has still gets the figures that its name suggests. */
const itemCalled: MessageTools['itemCalled'] = (name, { quantity, words } = { quantity: 1 }) => ({
  ...completeItem({ name, quantity }, { words }, []),
  id: '',
  contents: [],
})

/** The holder that the command line names for a message. As with a table, an unknown name is a new character's. */
function speakerCalled(work: Workspace, names: HolderNames, name: string): string {
  const found = [
    work.read.roster().filter((entry) => entry.id === name || entry.name === name),
    names.called(name),
  ].find(({ length }) => length > 0)
  if (found && found.length > 1)
    throw new Refusal(`“${name}” may be ${listed(found.map((entry) => entry.name))}. Give the whole name.`)
  const known = found?.[0] ?? work.scene.holders.find((holder) => holder.name === name)
  return (known ?? work.addHolder({ ...newHolder('character', { name }), items: [underClothes()] })).id
}

/** Works an import into the campaign. Messages come before sheets, so that a sheet that says the same agrees. */
function importInto(store: Store, work: Workspace, parsed: ParsedImport, options: ImportOptions): ImportResult {
  const { restore = false, reference = emptyImport(), messages = [], answers, progress } = options
  // A player may well carry more than fits, and a file may hold its places overfull.
  work.forced = true
  const total = countParsed(parsed)
  if (total > parsed.messages.length) work.totals.restateAll()
  const campaigns = addCampaigns(work, parsed.campaigns)
  let done = 0
  const report = new ImportReport(work.scene.game, () => progress?.(Math.min(1, ++done / total)))
  const [records, review] = [new ImportRecords(work.read), new Review(work, answers)]
  const context = { store, work, records, report, review, restore }
  const lookup = importCatalogue(context, parsed, reference)
  importKits(context, parsed.kits, lookup)
  for (const picture of parsed.pictures) work.pictures.add(picture)
  const catalogued = report.rows.splice(0)
  let finishMessages
  if (messages.length + parsed.messages.length > 0) {
    const holders = new HolderNames(work.read.roster())
    const read = parsed.messages.map(({ text, holder }) => ({
      text,
      holder: holder && speakerCalled(work, holders, holder),
    }))
    finishMessages = applyMessages(review, [...messages, ...read], {
      store,
      records,
      holders,
      itemCalled,
      matcher: lookup.matcher(),
    })
  }
  if (parsed.sheets.length > 0) applySheets(context, parsed, lookup)
  finishMessages?.()
  records.save(work)
  const failures = parsed.failures.map(({ place, cause }) =>
    skippedRow(place, 'file', place.split('/').at(-1) ?? place, cause),
  )
  return { rows: [...campaigns, ...report.rows, ...catalogued, ...failures, ...parsed.skipped], cards: review.finish() }
}

/** What an import would do. It is the import itself, in a workspace that is never written. */
export function rehearse(store: Store, parsed: ParsedImport, options: ImportOptions = {}): ImportResult {
  const work = new Workspace(store.read)
  const result = importInto(store, work, parsed, options)
  checkChange(work)
  return result
}

function countsOf(rows: readonly ImportRow[]): ImportPreview['counts'] {
  const counts = { add: 0, update: 0, unchanged: 0, skip: 0, notices: 0, estimated: 0, gone: 0 }
  for (const { action, gone, needsCheck, estimated } of rows) {
    counts[action]++
    if (gone) counts.gone++
    if (needsCheck) counts.notices++
    if (action === 'add' && estimated?.length) counts.estimated++
  }
  return counts
}

const MOST_NAMED = 5

/** A character without any gear more often means a file that was not understood than empty pockets. */
export function warningsOf({ holders, items }: ParsedImport): string[] {
  const equipped = new Set(items.flatMap(({ holder, owner }) => [holder, owner]))
  const bare = holders.filter(
    ({ kind, key, id, nameOnly }) => kind === 'character' && !id && !nameOnly && !equipped.has(key),
  )
  const names = firstFew(
    bare.map(({ fields }) => fields.name.slice(0, 60)),
    MOST_NAMED,
    'character',
  )
  return names.length > 0 ? [`No gear was found for ${listed(names)}.`] : []
}

/** `rows` are those that no card accounts for. */
export function previewOf(parsed: ParsedImport, { rows, cards }: ImportResult, game: Game): ImportPreview {
  const { remarks, failures, tables } = parsed
  const changed = rows.filter(({ action }) => action === 'add' || action === 'update')
  const sorts = Map.groupBy(changed, ({ sort }) => sort)
  const inUse = new Set(tables.flatMap(({ columns }) => columns.map(({ field }) => field)))
  const offered = COLUMNS.filter((column) => USUAL_COLUMNS.includes(column) || inUse.has(column.field))
  return {
    counts: countsOf(rows),
    summary: [...sorts].map(([sort, { length }]) => counted(length, IMPORT_SORTS[sort][0], IMPORT_SORTS[sort][1])),
    warnings: warningsOf(parsed),
    remarks: noticesFor(remarks, game).notices,
    cards,
    failures: failures.map(({ place, cause, unmapped }) => `${place}: ${cause}${unmapped ? ' Choose it below.' : ''}`),
    tables,
    fields: offered.map(({ field, heading }) => ({ field, heading })),
  }
}

export function tally(rows: readonly ImportRow[]): string {
  const counts = countsOf(rows)
  const words = { add: 'added', update: 'updated', unchanged: 'unchanged', skip: 'skipped' }
  const actions = Object.keys(words) as ImportAction[]
  return actions.map((action) => `${formatNumber(counts[action])} ${words[action]}`).join(', ')
}

const MOST_CHANGES = 4
const MOST_SOURCES = 8

/** The ledger repeats the sentence, so it names each sheet. */
function wordingOf({ rows, cards }: ImportResult, title: string, { failures }: ParsedImport): Wording {
  const known = cards.filter(({ isNew }) => !isNew)
  // The title names all that was chosen, whether or not it could be read.
  const failed =
    failures.length > 0 ? ` ${counted(failures.length, 'file or table', 'files or tables')} could not be read.` : ''
  if (known.length === 0) return { label: `Import ${title}`, sentence: `Imported ${title}: ${tally(rows)}.${failed}` }
  const sources = [
    ...new Set(
      known.map(({ name, source, text, holderIds, speakerIds }) =>
        text === undefined
          ? source
          : `a message${holderIds.length > 0 ? ` ${holderIds.length > 1 || !speakerIds?.includes(holderIds[0] ?? '') ? 'about' : 'from'} ${name}` : ''}`,
      ),
    ),
  ]
  const named = sources.length > MOST_SOURCES ? counted(sources.length, 'sheet') : listed(sources)
  const changed = [...new Set(rowsOf(cards).flatMap(({ isChange, name }) => (isChange ? name : [])))]
  const others = rows.filter(({ isOnCard, action }) => !isOnCard && (action === 'add' || action === 'update'))
  const besides = others.length > 0 ? `, and imported ${counted(others.length, 'other thing')}` : ''
  return {
    label: `Catch up with ${sources.length > 1 ? counted(sources.length, 'player') : named}`,
    sentence: `Caught up with ${named}: ${listed(firstFew(changed, MOST_CHANGES)) || 'no changes'}${besides}.`,
  }
}

/** Applies an import as one transaction and one step to undo. */
export const runImport = (
  store: Store,
  parsed: ParsedImport,
  title: string,
  options: ImportOptions = {},
): ImportResult =>
  store.change((work) => {
    const result = importInto(store, work, parsed, options)
    return { ...wordingOf(result, title, parsed), result }
  }).result
