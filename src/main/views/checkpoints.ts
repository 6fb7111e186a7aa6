import { isCertain, TIE } from '@shared/chance'
import type { Game } from '@shared/game'
import type { Checkpoint, Gate, Route, Scene, Stage } from '@shared/model'
import { APPROACH_NAMES, stageKindName, stageTitle } from '@shared/stages'
import { counted, formatNumber, percent, signed, stackName } from '@shared/words'
import { missingFiguresOf } from '../rules/checkpoint/missing-figures'
import { diceAt, isSwitchedOff, withGuardFigures } from '../rules/checkpoint/inspection'
import { contrabandOddsOf, outcomesByStage, oddsOf, chancesOfFacing } from '../rules/checkpoint/odds'
import { routeOddsOf, mostAtRisk } from '../rules/checkpoint/odds'
import { alongRoute } from '../rules/checkpoint/route'
import { flatChanceFor } from '../rules/checkpoint/tuning'
import { characterIn, isVehicle, walk } from '../rules/tree'
import type { Reader } from '../store/reader'

export const guardAndSpeakerOf = (stage: Stage): string[] =>
  [stage.guard, stage.kind === 'talk' ? stage.speaker : undefined].filter((id) => id !== undefined)

/** Loads the travellers, the guards and speakers, whoever hid things in a vehicle, and the holders in `others`. */
export function sceneAt(read: Reader, gates: Gate | readonly Gate[], others: readonly string[] = []): Scene {
  const people = [gates]
    .flat()
    .flatMap(({ travellers, stages }) => [...travellers, ...stages.flatMap(guardAndSpeakerOf)])
  const scene = read.scene([...people, ...others])
  const present = new Set(scene.holders.map(({ id }) => id))
  const hiderIds = new Set<string>()
  for (const vehicle of scene.holders.filter(isVehicle)) {
    walk(vehicle.items, ({ container }) => {
      if (container?.hiddenBy !== undefined && !present.has(container.hiddenBy)) hiderIds.add(container.hiddenBy)
    })
  }
  return hiderIds.size > 0 ? read.scene([...present, ...hiderIds]) : scene
}

/** Loads a route's travellers and the things that its stops name, and gives what is carried at each checkpoint. */
export function routeIn(read: Reader, route: Route, others: readonly string[] = []) {
  const checkpoints = route.checkpoints.flatMap((id) => read.find('checkpoints', id) ?? [])
  const keepers = route.stops.flatMap(({ item }) => read.holderIdOf(item) ?? [])
  return alongRoute(sceneAt(read, checkpoints, [...keepers, ...others]), route, checkpoints)
}

export function stageFigureWords(game: Game, stage: Stage): string[] {
  const modifier = stage.modifier ? [signed(stage.modifier)] : []
  if (stage.kind === 'detector') return [stage.quality, ...modifier]
  if (stage.kind === 'scanner')
    return [stage.quality, ...modifier, ...(stage.operator ? [`operator ${stage.operator}`] : [])]
  const dice = diceAt(game, stage)
  if (dice === 'none') return []
  if (dice === 'hits') return [counted(stage.dice, 'die', 'dice'), ...modifier]
  if (dice === 'flat') {
    const guards = flatChanceFor(stage.perception)
    return [`${formatNumber(stage.chance ?? (stage.kind === 'talk' ? 100 - guards : guards))}%`]
  }
  return [
    `Cunning ${stage.cunning}`,
    `Perception ${stage.perception}`,
    ...(stage.boost ? [`${stage.boost} boost`] : []),
    ...(stage.setback ? [`${stage.setback} setback`] : []),
  ]
}

function peopleWords(scene: Scene, stage: Stage): string[] {
  const guard = characterIn(scene, stage.guard)?.name
  const speaker = stage.kind === 'talk' ? characterIn(scene, stage.speaker)?.name : undefined
  return [speaker && `${speaker} talks`, guard].filter((words) => words !== undefined)
}

export function stageHeading(scene: Scene, stage: Stage) {
  const kind = stage.name?.trim() ? [stageKindName(stage).toLowerCase()] : []
  const approach = stage.kind === 'talk' ? [APPROACH_NAMES[stage.approach].toLowerCase()] : []
  const figures = stageFigureWords(scene.game, withGuardFigures(scene, stage))
  return {
    title: stageTitle(stage),
    /** The figures read like "good, +5" or "Cunning 3, Perception 2". */
    figures: [...(approach.length > 0 ? approach : kind), ...peopleWords(scene, stage), ...figures].join(', '),
    onlyIfStopped: stage.when === 'flagged',
    off: isSwitchedOff(scene.game, stage),
  }
}

/** Lists the banned tags, then the names of the banned items. */
export const bansOf = ({ bans, bannedItems = [] }: Pick<Gate, 'bans' | 'bannedItems'>): string[] => [
  ...bans,
  ...bannedItems.map(({ name }) => name),
]

export function rowsOf(scene: Scene, gate: Gate, travellers: ReturnType<typeof oddsOf>['travellers']) {
  return travellers.map((odds) => {
    const { traveller, stages, clean, stopped, caught } = odds
    const { id, name, kind } = traveller.holder
    const [facing, outcomes] = [chancesOfFacing(gate.stages, stages), outcomesByStage(gate.stages, stages)]
    return {
      id,
      name,
      kind,
      permits: gate.bans.filter((tag) => !traveller.bans.includes(tag)),
      stages: stages.map((chances, index) => ({
        ...chances,
        /** The traveller has some chance of facing this stage. */
        reached: (facing[index] ?? 0) > TIE,
        /** The traveller is certain to have been caught at an earlier stage. */
        moot: isCertain(outcomes[index]?.caught ?? 0),
      })),
      clean,
      stopped,
      caught,
      contraband: contrabandOddsOf(gate, odds),
      missingFigures: missingFiguresOf(scene.game, gate, traveller),
    }
  })
}

/** Finds the contraband that is likeliest to be found or, if none can be, whoever is likeliest to be stopped. */
export function worstOf(gate: Gate, rows: ReturnType<typeof rowsOf>) {
  const titleAt = (stage: number) => stageTitle(gate.stages[stage] as Stage)
  const [exposed] = rows
    .flatMap((row) => row.contraband.flatMap(({ stage, ...find }) => (stage === undefined ? [] : { row, stage, find })))
    .sort((one, other) =>
      Math.abs(one.find.found - other.find.found) > TIE ? other.find.found - one.find.found : one.stage - other.stage,
    )
  if (exposed && exposed.find.found > TIE) {
    const { row, stage, find } = exposed
    const where = find.place ? `in ${find.place} (${row.name})` : `${row.kind === 'vehicle' ? 'in' : 'on'} ${row.name}`
    const chance = isCertain(find.found) ? 'is sure to be found' : `is found ${percent(find.found)} of the time`
    const what = stackName(find.name, find.quantity)
    return { travellerId: row.id, stage, chance: find.found, what, words: `${where} ${chance}, at ${titleAt(stage)}` }
  }
  const row = mostAtRisk(rows)
  if (!row) return undefined
  const flags = row.stages.map((cell) => (cell.reached && cell.clears === undefined ? cell.flags : 0))
  const stage = flags.some(Boolean) ? flags.indexOf(Math.max(...flags)) : row.stages.findIndex((cell) => cell.flags > 0)
  const words = `is stopped ${percent(row.stopped)} of the time, mostly for ${titleAt(stage)}`
  return { travellerId: row.id, stage, chance: 0, what: row.name, words }
}

/** Builds the table of travellers by stages, without the arithmetic behind its cells. */
export function oddsTableOf(scene: Scene, gate: Gate) {
  const { anyCaught, allClean, travellers } = oddsOf(scene, gate)
  const rows = rowsOf(scene, gate, travellers)
  const stages = gate.stages.map((stage) => stageHeading(scene, stage))
  return { anyCaught, allClean, bans: bansOf(gate), stages, rows, worst: worstOf(gate, rows) }
}

export type OddsTable = ReturnType<typeof oddsTableOf>

/** Builds the table of travellers by checkpoints. A cell is null where the traveller does not pass that checkpoint. */
export function routeTableOf(scene: Scene, checkpoints: readonly Checkpoint[], odds = routeOddsOf(scene, checkpoints)) {
  const { anyCaught, allClean, travellers, legs } = odds
  const tables = checkpoints.map((checkpoint, index) => {
    const rows = rowsOf(scene, checkpoint, legs[index]?.travellers ?? [])
    return { checkpoint, rows, worst: worstOf(checkpoint, rows) }
  })
  const [worst] = tables
    .flatMap(({ checkpoint, worst }, stage) =>
      worst ? { ...worst, stage, words: `${worst.words} (${checkpoint.name})` } : [],
    )
    .sort((one, other) => other.chance - one.chance)
  return {
    anyCaught,
    allClean,
    worst,
    legs: checkpoints.map(({ id, name, ...gate }, index) => ({
      id,
      name,
      bans: bansOf(gate),
      anyCaught: legs[index]?.anyCaught ?? 0,
    })),
    rows: travellers.map(({ holder: { id, name }, clean, stopped, caught, legs: own }) => ({
      id,
      name,
      clean,
      stopped,
      caught,
      legs: own.map((leg) => (leg ? { clean: leg.clean, stopped: leg.stopped, caught: leg.caught } : null)),
    })),
  }
}
