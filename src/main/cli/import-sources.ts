import { campaignIn } from '../campaign-json/holders'
import type { ImportRow, TableChoice } from '@shared/import'
import type { CatchUpCard } from '@shared/catch-up'
import type { Game } from '@shared/game'
import { noticesFor } from '../importing/reading/notices'
import { Refusal } from '@shared/refusal'
import { counted } from '@shared/words'
import { existsSync } from 'node:fs'
import { basename, extname, parse, resolve } from 'node:path'
import { BackupMonitor, MissingSaves } from '../backups/monitor'
import { saveCopyAt } from '../backups/replacing'
import { userDataFolder, BackupFolder } from '../backups/folder'
import { writeCampaignJson } from '../campaign-json/text'
import { countParsed, type ParsedImport } from '../importing/reading/parsed'
import { readSources, type Sources } from '../importing/reading/sources'
import { oneLine } from '../importing/reading/values'
import { readOtherCampaigns, runImport, tally, warningsOf, type ImportResult } from '../importing/apply'
import { emptyCampaign, storeOf } from '../campaign-json/whole-campaign'
import { Store } from '../store/store'

export interface ImportOptions extends TableChoice {
  into?: string
  catalogue?: string
  restore?: boolean
}

const HOW_TO_MAP = 'Name its columns with --columns, as in --columns name=2,encumbrance=3,price=4.'

async function readOrRefuse(paths: string[], more: Sources = {}): Promise<ParsedImport> {
  const parsed = await readSources({ paths, ...more })
  readOtherCampaigns(parsed)
  for (const failure of parsed.failures) if (failure.unmapped) failure.cause += ` ${HOW_TO_MAP}`
  const isEmpty = countParsed(parsed) === 0
  const fatal = parsed.failures.filter(({ named }) => named || isEmpty)
  if (fatal.length > 0) throw new Refusal(fatal.map(({ place, cause }) => oneLine(`${place}: ${cause}`)).join('\n'))
  if (isEmpty && parsed.skipped.length === 0) throw new Refusal(`${paths.join(', ')}: there is nothing to import.`)
  return parsed
}

async function readDataSet(path: string): Promise<ParsedImport> {
  const parsed = await readOrRefuse([path])
  if ([...parsed.entries, ...parsed.templates].some(({ key }) => key.startsWith('oggdude:'))) return parsed
  throw new Refusal(`${path}: --catalogue needs an OggDude data set, and there is none here.`)
}

/** Names each doubtful row with what was done about it, and each change that a message made. */
function linesOf({ name: whose, rows, text }: CatchUpCard): string[] {
  return rows.flatMap(({ name, standing, detail, options, chosen }) => {
    const { label = 'No change', figure } = options.find(({ id }) => id === chosen) ?? {}
    const outcome = figure === undefined ? label : `${label} (${figure})`
    if (standing === 'decide') return `To decide: ${whose}: ${name}: ${detail} Taken: ${outcome}.`
    if (standing === 'unwritten') return `Yet to write down: ${whose}: ${name}.`
    return standing === 'plain' && text !== undefined ? `${whose}: ${name}: ${outcome}.` : []
  })
}

function report(parsed: ParsedImport, { rows, cards }: ImportResult, game: Game): void {
  const lines = [...warningsOf(parsed), ...noticesFor(parsed.remarks, game).notices]
  for (const { action, place, name, why, notices } of rows) {
    if (action === 'skip') lines.push(`${place}: skipped ${name}. ${why}`)
    if (action === 'update') lines.push(`${place}: updated ${name}: ${why}.`)
    for (const notice of notices) lines.push(`${place}: ${name}: ${notice}`)
  }
  const estimates = Object.groupBy(
    rows.flatMap((row) => (row.action === 'add' && row.estimated) || []),
    (field) => field,
  )
  for (const [field, items = []] of Object.entries(estimates))
    if (field !== 'bulk' || game.hiding === 'bulk')
      lines.push(`Estimated ${field} for ${counted(items.length, 'item')}.`)
  if (rows.length > 0 || cards.length === 0) lines.push(`${tally(rows)}.`)
  // A file's own text must not be able to drive the terminal, or pass for a line of the report.
  process.stderr.write(`${[...lines, ...cards.flatMap(linesOf)].map(oneLine).join('\n')}\n`)
}

/** A new campaign starts as the first campaign JSON among the sources, so that one comes through whole. */
function newStore(parsed: ParsedImport, name: string): { store: Store; rows: ImportRow[] } {
  const { campaign, place } = parsed.campaigns.shift() ?? {}
  const rows: ImportRow[] =
    campaign && place ? [{ action: 'add', sort: 'campaign', name: campaign.name, place, notices: [] }] : []
  return { store: storeOf(campaign ?? emptyCampaign(name.trim().slice(0, 200) || 'Campaign')), rows }
}

function whatReadersNeed(path: string): Pick<Sources, 'currency' | 'roster'> {
  const store = Store.peek(path)
  try {
    return { currency: store.read.settings().currency, roster: store.read.roster() }
  } finally {
    store.close()
  }
}

export async function importSources(
  paths: string[],
  { into, catalogue, restore, ...table }: ImportOptions,
): Promise<void> {
  if (into !== undefined && extname(into).toLowerCase() === '.json')
    throw new Refusal(`${into}: --into takes a .stowage. Leave it out to print a campaign JSON.`)
  const isNew = into === undefined || !existsSync(into)
  const parsed = await readOrRefuse(paths, { anyTable: table, ...(!isNew && whatReadersNeed(into)) })
  const reference = catalogue === undefined ? undefined : await readDataSet(catalogue)
  const title = paths.length === 1 ? basename(resolve(paths[0] ?? '')) : counted(paths.length, 'file')
  const backupFolder = new BackupFolder(userDataFolder())
  const monitor = isNew ? undefined : new BackupMonitor(backupFolder, resolve(into))
  const { store, rows } = monitor
    ? { store: monitor.store, rows: [] }
    : newStore(parsed, into === undefined ? 'Imported' : parse(into).name)
  try {
    if (monitor?.dispute) throw new Refusal(`${new MissingSaves(monitor.path).message} Open it in Stowage to choose.`)
    if (store.history.draftStart !== undefined) {
      throw new Refusal(`${into}: a draft is open, and discarding it would lose this import. Keep or discard it first.`)
    }
    const applied = runImport(store, parsed, title, { restore, reference })
    if (into === undefined) process.stdout.write(writeCampaignJson(campaignIn(store.read)))
    else if (isNew) saveCopyAt(backupFolder, store, into)
    report(parsed, { ...applied, rows: rows.concat(applied.rows) }, store.read.game)
  } finally {
    store.close()
  }
}
