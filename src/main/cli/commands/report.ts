import { sceneOf } from '../../campaign-json/holders'
import type { Command } from 'commander'
import { readCampaignFile } from '../../campaign-json/files'
import { reportOf } from '../../rules/report'
import { reportText } from '../report-text'

export function register(program: Command): void {
  program
    .command('report')
    .description('print loads, hiding places and checkpoint odds')
    .argument('<file>', 'a .stowage or a campaign JSON')
    .option('--json', 'as JSON, with chances from 0 to 1')
    .action((file: string, { json }: { json?: boolean }) => {
      const campaign = readCampaignFile(file)
      process.stdout.write(
        `${json ? JSON.stringify(reportOf(sceneOf(campaign), campaign.checkpoints, campaign.routes), undefined, 2) : reportText(campaign)}\n`,
      )
    })
}
