import { campaignIn } from '../../campaign-json/holders'
import { Refusal } from '@shared/refusal'
import { describeMove, describeObstacle, describeReason, PROOF_WORDS } from '@shared/plans'
import { listed, percent } from '@shared/words'
import type { Command } from 'commander'
import { writeCampaignJson } from '../../campaign-json/text'
import { readCampaignFile } from '../../campaign-json/files'
import { applyPlan } from '../../operations/checkpoints'
import { atGates } from '../../operations/checkpoints/plan-requests'
import { storeOf } from '../../campaign-json/whole-campaign'
import { wholePlanFor, type WholePlan } from '../../planner/whole-plan'
import { printable } from '../report-text'

interface Options {
  checkpoint: string
  moveContainers?: boolean
  ownGear?: boolean
}

function oddsLine({ proof, gain, anyCaught, hopeless }: WholePlan): string {
  const line = `${PROOF_WORDS[proof]}: ${percent(anyCaught.before)} → ${percent(anyCaught.after)} that anyone is caught.`
  if (!gain) return `${line} No repacking gains as much as a point, so nothing is moved.`
  if (gain.of === 'caught' && hopeless.length === 0) return line
  const others = hopeless.length > 0 ? `Leaving out ${listed(hopeless)}, ` : ''
  return `${line} ${others}${percent(gain.before)} → ${percent(gain.after)} that anyone is ${gain.of}.`
}

function plan(file: string, options: Options): void {
  const campaign = readCampaignFile(file)
  const subjects = [...campaign.checkpoints, ...campaign.routes]
  const subject =
    subjects.find(({ id }) => id === options.checkpoint) ?? subjects.find(({ name }) => name === options.checkpoint)
  if (!subject) {
    const known = listed(subjects.map(({ id, name }) => `${id} (${name})`)) || 'none'
    throw new Refusal(`${file}: checkpoints: there is no "${options.checkpoint}". It has ${known}.`)
  }
  // The plan is applied to a copy in memory, so that the file stays as it is.
  const store = storeOf(campaign)
  const { scene, gates } = atGates(store.read, subject.id)
  const best = wholePlanFor(scene, gates, { containersMove: options.moveContainers, ownGear: options.ownGear })
  const { moves, obstacles } = best
  applyPlan({ store }, { revision: store.revision, purpose: 'smuggle', subjectId: subject.id, moves })
  process.stdout.write(writeCampaignJson({ ...campaignIn(store.read), sessions: campaign.sessions }))
  const lines = [
    oddsLine(best),
    ...moves.map((move) => `  ${describeMove(move)}${move.reason ? ` ${describeReason(move.reason)}` : ''}`),
    ...obstacles.map((obstacle) => `For the GM: ${describeObstacle(obstacle)}`),
  ]
  for (const line of lines) console.error(printable(line))
}

export function register(program: Command): void {
  program
    .command('plan')
    .description('print the campaign JSON after the best packing for a checkpoint; the file is not changed')
    .argument('<file>', 'a .stowage or a campaign JSON')
    .requiredOption('--checkpoint <id>', 'the id or name of a checkpoint, or of a route')
    .option('--move-containers', 'let containers move too')
    .option('--own-gear', 'let nothing change hands')
    .action(plan)
}
