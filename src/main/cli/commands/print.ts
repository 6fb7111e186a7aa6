import { prepsIn } from '../../views/prep'
import { pageOf, readFrom, renderPdfs, type PageOptions } from '../printing'
import { parseOrRefuse } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
import { DEFAULT_SHEETS, SHEET_KINDS } from '@shared/sheets'
import type { Command } from 'commander'
import { extname } from 'node:path'
import { packetToPrint } from '../../operations/sheets'
import { packetRequestSchema } from '../../sheets/request'
import { isStowageFile } from '../../files/kinds'
import type { Store } from '../../store/store'
import { writeWhole } from '../../files/write-whole'

interface Options extends PageOptions {
  output: string
  for?: string
  gm?: boolean
  kind?: string
}

function requestOf(store: Store, options: Options) {
  const { read } = store
  // A prep is named by the number of its game session, as its id is shown nowhere.
  const prep = /prep/i.test(options.kind ?? '')
    ? prepsIn(read).find(({ number }) => String(number) === options.for)
    : undefined
  const usual = read.find('checkpoints', options.for ?? '') ? ['checkpoint'] : DEFAULT_SHEETS
  const kinds = options.kind === 'all' ? SHEET_KINDS : (options.kind?.toLowerCase().split(/\s*,\s*/) ?? usual)
  return parseOrRefuse(packetRequestSchema, {
    kinds,
    only: prep?.id ?? options.for,
    gm: options.gm,
    ...pageOf(store, options),
  })
}

async function print(file: string, options: Options): Promise<void> {
  if (extname(options.output).toLowerCase() === '.json' || isStowageFile(options.output)) {
    throw new Refusal(`${options.output}: a PDF would overwrite a campaign there. Name a .pdf file.`)
  }
  const packet = await readFrom(file, (store) => packetToPrint({ store }, requestOf(store, options)))
  for (const pdf of renderPdfs([packet])) writeWhole(options.output, pdf)
}

export function register(program: Command): void {
  program
    .command('print')
    .description('write sheets as a PDF: by default the party’s loadouts and vehicles, in the players’ version')
    .argument('<file>', 'a .stowage or a campaign JSON')
    .requiredOption('-o, --output <pdf>', 'the file to write')
    .option(
      '--for <id>',
      'one character, vehicle, stash, shop or checkpoint; with --kind prep, a game session’s number',
    )
    .option('--gm', 'the GM’s version, with every secret')
    .option('--kind <kinds>', `all, or any of ${SHEET_KINDS.join(',')}`)
    .option('--session <number>', 'as things stood at the end of that game session')
    .option('--paper <size>', 'A4 or Letter', 'A4')
    .action(print)
}
