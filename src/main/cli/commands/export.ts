import type { Command } from 'commander'
import { writeCampaignJson } from '../../campaign-json/text'
import { readCampaignFile } from '../../campaign-json/files'

export function register(program: Command): void {
  program
    .command('export')
    .description('print the campaign JSON')
    .argument('<file>', 'a .stowage or a campaign JSON')
    .action((file: string) => void process.stdout.write(writeCampaignJson(readCampaignFile(file))))
}
