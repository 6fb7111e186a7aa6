import { searchDice } from '../rules/checkpoint/searcher'
import { flatChanceFor } from '../rules/checkpoint/tuning'
import type { Game } from '@shared/game'
import type { Gate, Scene, Stage } from '@shared/model'
import { counted, formatNumber, signed } from '@shared/words'
import { stageKindName, stageTitle } from '@shared/stages'
import { gapsOf } from '../rules/checkpoint/gaps'
import { isSwitchedOff, staffed } from '../rules/checkpoint/inspection'
import { contrabandOddsOf, oddsOf, weakestLink } from '../rules/checkpoint/odds'
import { bansFor } from '../rules/checkpoint/travellers'
import { characterIn, isVehicle, walk } from '../rules/tree'
import type { Reader } from '../store/reader'

/** The travellers, the guards, and whoever hid things in a vehicle. */
export function sceneAt(read: Reader, gate: Gate): Scene {
  const scene = read.scene([...gate.travellers, ...gate.stages.flatMap(({ guard }) => guard ?? [])])
  const present = new Set(scene.holders.map(({ id }) => id))
  const hiders = new Set<string>()
  for (const vehicle of scene.holders.filter(isVehicle)) {
    walk(vehicle.items, ({ container }) => {
      if (container?.hiddenBy !== undefined && !present.has(container.hiddenBy)) hiders.add(container.hiddenBy)
    })
  }
  return hiders.size > 0 ? read.scene([...present, ...hiders]) : scene
}

function figuresOf(game: Game, stage: Stage): string[] {
  const modifier = 'modifier' in stage && stage.modifier ? [signed(stage.modifier)] : []
  if (stage.kind === 'detector') return [stage.quality, ...modifier]
  if (stage.kind === 'scanner')
    return [stage.quality, ...modifier, ...(stage.operator ? [`operator ${stage.operator}`] : [])]
  const dice = stage.kind === 'look' && game.hiding === 'bulk' ? 'hits' : searchDice(game, stage)
  if (dice === 'hits') return [counted(stage.dice, 'die', 'dice'), ...modifier]
  if (stage.kind === 'look' && game.hiding === 'class') return []
  if (dice === 'flat') return [`flat ${formatNumber(stage.chance ?? flatChanceFor(stage.perception))}%`]
  return [
    `Cunning ${stage.cunning}`,
    `Perception ${stage.perception}`,
    ...(stage.boost ? [`${stage.boost} boost`] : []),
    ...(stage.setback ? [`${stage.setback} setback`] : []),
  ]
}

export function stageHeading(scene: Scene, stage: Stage) {
  const guard = characterIn(scene, stage.guard)?.name
  const kind = stage.name?.trim() ? [stageKindName(stage).toLowerCase()] : []
  return {
    title: stageTitle(stage),
    /** "good, +5", "Cunning 3, Perception 2". */
    figures: [...kind, ...(guard ? [guard] : []), ...figuresOf(scene.game, staffed(scene, stage))].join(', '),
    onlyFlagged: stage.when === 'flagged',
    off: isSwitchedOff(scene.game, stage),
  }
}

/** The table of travellers by stages, without the arithmetic behind its cells. */
export function oddsTableOf(scene: Scene, gate: Gate) {
  const { anyCaught, allClean, travellers } = oddsOf(scene, gate)
  const rows = travellers.map((odds) => {
    const { traveller, stages, clean, stopped, caught } = odds
    const { id, name } = traveller.holder
    const bans = bansFor(gate, id)
    return {
      id,
      name,
      kind: traveller.holder.kind,
      permits: gate.bans.filter((tag) => !bans.includes(tag)),
      stages: stages.map((chances, index) => ({
        ...chances,
        /** False at a stage for the flagged, if nothing before it can flag this traveller. */
        reached: gate.stages[index]?.when !== 'flagged' || stages.slice(0, index).some(({ flags }) => flags > 0),
      })),
      clean,
      stopped,
      caught,
      contraband: contrabandOddsOf(gate, odds),
      gaps: gapsOf(scene.game, gate, traveller),
    }
  })
  const stages = gate.stages.map((stage) => stageHeading(scene, stage))
  return { anyCaught, allClean, stages, rows, weakestId: weakestLink(rows)?.id }
}

export type OddsTable = ReturnType<typeof oddsTableOf>
