import { InvalidArgumentError, Option, type Command } from 'commander'
import { TABLE_KINDS } from '@shared/import-limits'
import type { ImportOptions } from '../import-sources'

function parseColumns(given: string, earlier: ImportOptions['columns']): ImportOptions['columns'] {
  const pairs = given.split(',').map((pair) => {
    const [, field, column] = /^\s*([^=]+?)\s*=\s*(.*?)\s*$/.exec(pair) ?? []
    if (field === undefined || column === undefined) throw new InvalidArgumentError('Write it as name=2,encumbrance=3.')
    return [field, /^\d+$/.test(column) ? Number(column) : column] as const
  })
  return { ...earlier, ...Object.fromEntries(pairs) }
}

function parseRow(given: string): number {
  if (!/^\d+$/.test(given)) throw new InvalidArgumentError('Give a row’s number, or 0 for none.')
  return Number(given)
}

export function register(program: Command): void {
  program
    .command('import')
    .description(
      'read OggDude, Hyperdrive, Foundry, spreadsheet and campaign files, or a player’s message; print them as a campaign JSON, or add them to a campaign',
    )
    .argument('<source...>', 'files, folders or zips')
    .option('--into <file>', 'the .stowage to add them to, created if need be')
    .option('--catalogue <path>', 'an OggDude data set that resolves a character’s item keys, without being imported')
    .option(
      '--columns <map>',
      'a table’s columns by number or heading, as in name=2,encumbrance=3,price=Cost',
      parseColumns,
    )
    .option('--header-row <number>', 'the row of a table’s header; 0 if it has none', parseRow)
    .option('--holder <name>', 'whose a message is, or who gets a table’s rows instead of the catalogue')
    .addOption(new Option('--as <kind>', 'what a table is, where the guess is wrong').choices(Object.keys(TABLE_KINDS)))
    .option('--restore', 'add again what was imported before and has since been used up or deleted')
    .action(async (paths: string[], options: ImportOptions) => {
      const { importSources } = await import('../import-sources')
      await importSources(paths, options)
    })
}
