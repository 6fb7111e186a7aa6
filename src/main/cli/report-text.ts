import type { Verdict } from '@shared/board'
import type { Campaign, Checkpoint, Holder, Route, Scene } from '@shared/model'
import { formatNumber, listed, percent, stackName } from '@shared/words'
import type { StageOdds } from '../rules/checkpoint/odds'
import { alongRoute } from '../rules/checkpoint/route'
import { hidingPlacesOf } from '../rules/concealment'
import { sceneOf } from '../campaign-json/holders'
import { isCharacter, isPanel, isVehicle, withPanels } from '../rules/tree'
import { oddsTableOf, routeTableOf, type OddsTable } from '../views/checkpoints'
import { HolderGauges } from '../views/gauges'
import { hidingVerdict } from '../views/verdicts'

/** A name must not be able to send commands to the terminal, or break a row. */
export const printable = (text: string) => text.replace(/\p{Cc}+/gu, ' ')

function columns(rows: string[][]): string[] {
  const widths: number[] = []
  for (const row of rows) row.forEach((cell, at) => (widths[at] = Math.max(widths[at] ?? 0, cell.length)))
  return rows.map((row) => `  ${row.map((cell, at) => cell.padEnd(widths[at] ?? 0)).join('  ')}`.trimEnd())
}

const section = (title: string, lines: string[]) => (lines.length > 0 ? ['', title, ...lines] : [])

function holderRows(scene: Scene, holders: Holder[]): string[][] {
  return holders.flatMap(withPanels).map((holder) => {
    const { fill, verdict } = new HolderGauges(scene.game, holder).own.gauge
    return [(isPanel(holder) ? '  ' : '') + holder.name, fill, verdict?.text ?? '']
  })
}

const inFull = ({ text, meaning }: Verdict) => (meaning ? `${text}: ${meaning}` : text)

function hidingRows({ game, holders }: Scene): string[][] {
  return (game.hiding === 'bulk' ? holders.filter(isCharacter) : []).flatMap((character) =>
    hidingPlacesOf(game, character).map((place) => [
      character.name,
      place.place.name,
      `Bulk ${formatNumber(place.bulk.total)}, hides ${formatNumber(place.concealment.total)}`,
      inFull(hidingVerdict(game, place)),
    ]),
  )
}

const cell = ({ flags, catches, clears }: StageOdds) =>
  (clears !== undefined && `clears ${percent(clears)}`) ||
  [flags > 0 && `stops ${percent(flags)}`, catches > 0 && `catches ${percent(catches)}`].filter(Boolean).join(', ') ||
  '–'

const verdictLines = ({ anyCaught, allClean, worst }: Pick<OddsTable, 'anyCaught' | 'allClean' | 'worst'>) => [
  `  Anyone caught ${percent(anyCaught)}, all clean ${percent(allClean)}.`,
  ...(worst ? [`  Fix first: ${worst.what} ${worst.words}.`] : []),
]

function routeLines(scene: Scene, route: Route, checkpoints: readonly Checkpoint[]): string[] {
  const way = alongRoute(scene, route, checkpoints)
  const table = routeTableOf(way.scene, way.gates)
  return section(`Route ${route.name} (${route.id})`, [
    ...columns([
      ['', ...table.legs.map(({ name }) => name), 'Clean', 'Stopped', 'Caught'],
      ...table.rows.map((row) => [
        row.name,
        ...row.legs.map((leg) => (leg ? `caught ${percent(leg.caught)}` : '–')),
        ...[row.clean, row.stopped, row.caught].map(percent),
      ]),
    ]),
    ...verdictLines(table),
  ])
}

function checkpointLines(scene: Scene, checkpoint: Checkpoint): string[] {
  const { anyCaught, allClean, stages, rows, bans, worst } = oddsTableOf(scene, checkpoint)
  const headings = stages.map(
    ({ title, onlyIfStopped, off }) => title + (off ? ' (off)' : onlyIfStopped ? ' (if stopped)' : ''),
  )
  const contraband = rows.flatMap((row) =>
    row.contraband.map(({ name, quantity, found }) => [`  ${stackName(name, quantity)}`, row.name, percent(found)]),
  )
  return section(`Checkpoint ${checkpoint.name} (${checkpoint.id}): bans ${listed(bans) || 'nothing'}`, [
    ...columns([
      ['', ...headings, 'Clean', 'Stopped', 'Caught'],
      ...rows.map((row) => [row.name, ...row.stages.map(cell), ...[row.clean, row.stopped, row.caught].map(percent)]),
    ]),
    ...verdictLines({ anyCaught, allClean, worst }),
    ...(contraband.length > 0 ? ['  Chance of being found:', ...columns(contraband)] : []),
    ...rows.flatMap((row) =>
      row.missingFigures.map(({ name, problem }) => `  Note: ${name} (${row.name}) ${problem}.`),
    ),
  ])
}

/** What `stowage report` prints. */
export function reportText(campaign: Campaign): string {
  const scene = sceneOf(campaign)
  return [
    campaign.name,
    ...section('Characters', columns(holderRows(scene, scene.holders.filter(isCharacter)))),
    ...section('Vehicles', columns(holderRows(scene, scene.holders.filter(isVehicle)))),
    ...section('Hiding places', columns(hidingRows(scene))),
    ...campaign.checkpoints.flatMap((checkpoint) => checkpointLines(scene, checkpoint)),
    ...campaign.routes.flatMap((route) => routeLines(scene, route, campaign.checkpoints)),
  ]
    .map(printable)
    .join('\n')
}
