import type { Command } from 'commander'
import { writeHandouts } from '../../files/handouts'
import { makeHandouts } from '../../operations/sheets'
import { pageOf, readFrom, renderPdfs, type PageOptions } from '../printing'
import { printable } from '../report-text'

async function handOut(file: string, options: PageOptions & { output: string }): Promise<void> {
  const handouts = await readFrom(file, (store) => makeHandouts({ store }, pageOf(store, options)))
  const pdfs = renderPdfs(handouts.map(({ packet }) => packet))
  for (const path of writeHandouts(options.output, handouts, pdfs)) console.log(printable(path))
}

export function register(program: Command): void {
  program
    .command('handouts')
    .description('write each player’s own sheet as a PDF, a page for their phone and Markdown for a chat')
    .argument('<file>', 'a .stowage or a campaign JSON')
    .requiredOption('-o, --output <folder>', 'the folder to write into')
    .option('--session <number>', 'as things stood at the end of that game session')
    .option('--paper <size>', 'A4 or Letter', 'A4')
    .action(handOut)
}
