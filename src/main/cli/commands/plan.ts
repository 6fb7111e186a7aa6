import { campaignIn } from '../../formats/campaign-holders'
import { Refusal } from '@shared/refusal'
import { describeMove, PROOF_WORDS } from '@shared/plans'
import { listed, percent } from '@shared/words'
import type { Command } from 'commander'
import { writeCampaignJson } from '../../formats/campaign-json'
import { readCampaignFile } from '../../formats/campaign-files'
import { applyPlan } from '../../operations/checkpoints'
import { atCheckpoint } from '../../operations/checkpoints/plan-jobs'
import { storeOf } from '../../formats/whole-campaign'
import { PLAN_JOBS } from '../../planner/jobs'
import { printable } from '../report-text'

function plan(file: string, options: { checkpoint: string; moveContainers?: boolean }): void {
  const campaign = readCampaignFile(file)
  const { checkpoints } = campaign
  const checkpoint =
    checkpoints.find(({ id }) => id === options.checkpoint) ??
    checkpoints.find(({ name }) => name === options.checkpoint)
  if (!checkpoint) {
    const known = listed(checkpoints.map(({ id, name }) => `${id} (${name})`)) || 'none'
    throw new Refusal(`${file}: checkpoints: there is no "${options.checkpoint}". It has ${known}.`)
  }
  // A copy in memory, so that the file stays as it is.
  const store = storeOf(campaign)
  const job = { ...atCheckpoint(store.read, checkpoint.id), containersMove: options.moveContainers }
  const { moves, proof, before, after } = PLAN_JOBS.smuggle(job)
  applyPlan({ store }, { revision: store.revision, purpose: 'smuggle', subjectId: checkpoint.id, moves })
  process.stdout.write(writeCampaignJson({ ...campaignIn(store.read), sessions: campaign.sessions }))
  console.error(
    `${PROOF_WORDS[proof]}: ${percent(before.anyCaught)} → ${percent(after.anyCaught)} that anyone is caught.`,
  )
  for (const move of moves) console.error(`  ${printable(describeMove(move))}`)
}

export function register(program: Command): void {
  program
    .command('plan')
    .description('print the campaign JSON after the best packing for a checkpoint; the file is not changed')
    .argument('<file>', 'a .stowage or a campaign JSON')
    .requiredOption('--checkpoint <id>', 'the checkpoint’s id, or its name')
    .option('--move-containers', 'let containers move too')
    .action(plan)
}
