import type { Campaign, Checkpoint, Holder, Panel, Vehicle } from '@shared/model'
import { formatNumber, listed, percent, stackName } from '@shared/words'
import type { StageOdds } from '../rules/checkpoint/odds'
import { hidingPlacesOf } from '../rules/concealment'
import { encumbranceOf, holderLoad, weightOf } from '../rules/encumbrance'
import { withCarriedOnly } from '../rules/tree'
import { oddsTableOf } from './checkpoints'
import { fillVerdict, hidingVerdict, penaltyVerdict } from './verdicts'

/** A name must not be able to send commands to the terminal, or break a row. */
export const printable = (text: string) => text.replace(/\p{Cc}+/gu, ' ')

function columns(rows: string[][]): string[] {
  const widths: number[] = []
  for (const row of rows) row.forEach((cell, at) => (widths[at] = Math.max(widths[at] ?? 0, cell.length)))
  return rows.map((row) => `  ${row.map((cell, at) => cell.padEnd(widths[at] ?? 0)).join('  ')}`.trimEnd())
}

const section = (title: string, lines: string[]) => (lines.length > 0 ? ['', title, ...lines] : [])

const kilograms = (holder: Holder) => `${formatNumber(weightOf(holder).total)} kg`

function characterRows(campaign: Campaign): string[][] {
  const scene = withCarriedOnly(campaign)
  return campaign.characters.map((character) => {
    if (!campaign.rules.encumbrance) return [character.name, kilograms(character)]
    const encumbrance = encumbranceOf(scene, character)
    return [
      character.name,
      `${encumbrance.load.total} / ${encumbrance.threshold.total}`,
      penaltyVerdict(encumbrance).text,
    ]
  })
}

function vehicleRows(campaign: Campaign): string[][] {
  const scene = withCarriedOnly(campaign)
  const row = (holder: Vehicle | Panel, indent = '') => {
    if (!campaign.rules.encumbrance) return [indent + holder.name, kilograms(holder)]
    const load = holderLoad(scene, holder).total
    return [indent + holder.name, `${load} / ${holder.capacity}`, fillVerdict(load, holder.capacity)?.text ?? '']
  }
  return campaign.vehicles.flatMap((vehicle) => [row(vehicle), ...vehicle.panels.map((panel) => row(panel, '  '))])
}

function hidingRows({ rules, characters }: Campaign): string[][] {
  return (rules.bulk ? characters : []).flatMap((character) =>
    hidingPlacesOf(rules, character).map((place) => [
      character.name,
      place.place.name,
      `Bulk ${formatNumber(place.bulk.total)} of ${formatNumber(place.concealment.total)}`,
      hidingVerdict(rules, place).text,
    ]),
  )
}

const cell = ({ flags, catches }: StageOdds) =>
  [flags > 0 && `flags ${percent(flags)}`, catches > 0 && `catches ${percent(catches)}`].filter(Boolean).join(', ') ||
  '–'

function checkpointLines(campaign: Campaign, checkpoint: Checkpoint): string[] {
  const { anyCaught, allClean, stages, rows, weakestId } = oddsTableOf(campaign, checkpoint)
  const weakest = rows.find(({ id }) => id === weakestId)
  const headings = stages.map(
    ({ title, onlyFlagged, off }) => title + (off ? ' (off)' : onlyFlagged ? ' (if flagged)' : ''),
  )
  const contraband = rows.flatMap((row) =>
    row.contraband.map(({ name, quantity, found }) => [`  ${stackName(name, quantity)}`, row.name, percent(found)]),
  )
  return section(`Checkpoint ${checkpoint.name} (${checkpoint.id}): bans ${listed(checkpoint.bans) || 'nothing'}`, [
    ...columns([
      ['', ...headings, 'Clean', 'Stopped', 'Caught'],
      ...rows.map((row) => [row.name, ...row.stages.map(cell), ...[row.clean, row.stopped, row.caught].map(percent)]),
    ]),
    `  Anyone caught ${percent(anyCaught)}, all clean ${percent(allClean)}.${weakest ? ` Weakest link: ${weakest.name}.` : ''}`,
    ...(contraband.length > 0 ? ['  Chance of being found:', ...columns(contraband)] : []),
    ...rows.flatMap((row) => row.gaps.map(({ name, problem }) => `  Note: ${name} (${row.name}) ${problem}.`)),
  ])
}

/** What `stowage report` prints. */
export const reportText = (campaign: Campaign): string =>
  [
    campaign.name,
    ...section('Characters', columns(characterRows(campaign))),
    ...section('Vehicles', columns(vehicleRows(campaign))),
    ...section('Hiding places', columns(hidingRows(campaign))),
    ...campaign.checkpoints.flatMap((checkpoint) => checkpointLines(campaign, checkpoint)),
  ]
    .map(printable)
    .join('\n')
