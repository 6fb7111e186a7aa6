import type { Command } from 'commander'
import { writeCampaignJson } from '../../formats/campaign-json'
import { readCampaignFile } from '../../formats/campaign-files'

export function register(program: Command): void {
  program
    .command('export')
    .description('print the campaign JSON')
    .argument('<file>', 'a .stowage or a campaign JSON')
    .action((file: string) => void process.stdout.write(writeCampaignJson(readCampaignFile(file))))
}
