import type { Command } from 'commander'
import { readCampaignFile } from '../../campaign-json/files'
import { writeCampaignJson } from '../../campaign-json/text'

export function register(program: Command): void {
  program
    .command('export')
    .description('print the campaign JSON')
    .argument('<file>', 'a .stowage or a campaign JSON')
    .option('--before-draft', 'leave out the changes of an open draft')
    .action((file: string, { beforeDraft }: { beforeDraft?: boolean }) => {
      const leavesDraftOut = () => {
        if (!beforeDraft)
          console.error('A draft is open, and this has its changes. Add --before-draft to leave them out.')
        return beforeDraft
      }
      process.stdout.write(writeCampaignJson(readCampaignFile(file, leavesDraftOut)))
    })
}
