import { parseOrRefuse } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
import { DEFAULT_SHEETS, SHEET_KINDS } from '@shared/sheets'
import type { Command } from 'commander'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { extname, join } from 'node:path'
import { openAnyCampaign } from '../../formats/campaign-files'
import { packetToPrint } from '../../operations/sheets'
import type { Packet } from '../../sheets/packet'
import { packetRequestSchema } from '../../sheets/request'
import { isStowageFile } from '../../store/file'
import type { Store } from '../../store/store'
import { writeWhole } from '../../store/write-whole'
import { runApp } from '../electron'

interface Options {
  output: string
  for?: string
  gm?: boolean
  kind?: string
  session?: string
  paper: string
}

function requestOf({ read }: Store, options: Options) {
  const session =
    options.session === undefined
      ? undefined
      : read.list('sessions').find(({ number }) => String(number) === options.session)
  if (options.session !== undefined && !session)
    throw new Refusal(`--session: there is no game session ${options.session}.`)
  const usual = options.for !== undefined && read.find('checkpoints', options.for) ? ['checkpoint'] : DEFAULT_SHEETS
  const kinds = options.kind === 'all' ? SHEET_KINDS : (options.kind?.toLowerCase().split(/\s*,\s*/) ?? usual)
  const paper = options.paper.charAt(0).toUpperCase() + options.paper.slice(1).toLowerCase()
  return parseOrRefuse(packetRequestSchema, { kinds, only: options.for, gm: options.gm, session: session?.id, paper })
}

function renderPdf(packet: Packet): Buffer {
  const folder = mkdtempSync(join(tmpdir(), 'stowage-print-'))
  try {
    const job = join(folder, 'packet.json')
    writeFileSync(job, JSON.stringify(packet))
    // A profile of its own, so that it neither waits for an open window nor disturbs it. Chromium's chatter shows only on failure.
    const { status, stderr, error } = runApp([`--print-job=${job}`, `--user-data-dir=${join(folder, 'profile')}`], {
      stdio: 'pipe',
    })
    if (status !== 0) throw new Refusal(`Electron could not make the PDF.\n${error?.message ?? String(stderr)}`)
    return readFileSync(`${job}.pdf`)
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 })
  }
}

async function print(file: string, options: Options): Promise<void> {
  if (extname(options.output).toLowerCase() === '.json' || isStowageFile(options.output)) {
    throw new Refusal(`${options.output}: a PDF would overwrite a campaign there. Name a .pdf file.`)
  }
  const store = openAnyCampaign(file)
  let packet: Packet
  try {
    packet = await packetToPrint({ store }, requestOf(store, options))
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(`${file}: ${error.message}`) : error
  } finally {
    store.close()
  }
  writeWhole(options.output, renderPdf(packet))
}

export function register(program: Command): void {
  program
    .command('print')
    .description('write sheets as a PDF: by default the party’s loadouts and vehicles, in the players’ version')
    .argument('<file>', 'a .stowage or a campaign JSON')
    .requiredOption('-o, --output <pdf>', 'the file to write')
    .option('--for <id>', 'one character, vehicle, stash or checkpoint')
    .option('--gm', 'the GM’s version, with every secret')
    .option('--kind <kinds>', `all, or any of ${SHEET_KINDS.join(',')}`)
    .option('--session <number>', 'as things stood at the end of that game session')
    .option('--paper <size>', 'A4 or Letter', 'A4')
    .action(print)
}
