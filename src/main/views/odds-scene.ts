import { TIE } from '@shared/chance'
import type { Gate, Route, Scene, Stop } from '@shared/model'
import { listed, percent } from '@shared/words'
import { isSwitchedOff } from '../rules/checkpoint/inspection'
import { oddsOf, routeOddsOf } from '../rules/checkpoint/odds'
import type { StopOnTheWay } from '../rules/checkpoint/route'
import { isContraband, type Traveller } from '../rules/checkpoint/travellers'
import { allItems, everyItem } from '../rules/tree'
import type { Reader } from '../store/reader'
import { bansOf, routeIn, routeTableOf, rowsOf, worstOf } from './checkpoints'
import { gateOf, laneHeading, oddsMark, outcomeWords, SPARED, type GateView, type Lane, type Mark } from './lanes'

const leadOf = (worst: { what: string; words: string } | undefined) =>
  worst ? `${worst.what} ${worst.words}` : 'Everyone is sure to pass'

/** Draws a checkpoint's odds. A stage that the campaign's rules do not use has no gate. */
export function oddsSceneOf(scene: Scene, gate: Gate) {
  const { anyCaught, allClean, travellers } = oddsOf(scene, gate)
  const rows = rowsOf(scene, gate, travellers)
  const inUse = [...gate.stages.entries()].filter(([, stage]) => !isSwitchedOff(scene.game, stage))
  const worst = worstOf(gate, rows)
  const lanes = travellers.map(({ traveller, clean, stopped, caught }, at): Lane => {
    const outcome = { clean, stopped, caught }
    const marks = inUse.map(([index]) => {
      const cell = rows[at]?.stages[index]
      return cell?.reached ? oddsMark(cell, cell.moot) : SPARED
    })
    return { ...laneHeading([traveller]), marks, outcome, outcomeWords: outcomeWords(outcome) }
  })
  return {
    anyCaught,
    allClean,
    bans: bansOf(gate),
    gates: inUse.map(([index, stage]) => ({ ...gateOf(scene, stage), index })),
    lanes,
    /** This sentence names the greatest danger, which is to the traveller `atRiskId`. */
    lead: leadOf(worst),
    atRiskId: worst?.travellerId,
    missingFigures: rows.flatMap((row) => row.missingFigures),
  }
}

const IDLE_WORDS = { gone: 'it is gone', done: 'done already' }

export function stopWords({ kind, name, idle }: StopOnTheWay): string {
  return `${kind === 'pickUp' ? 'Pick up' : 'Put down'} ${name}${idle ? ` (${IDLE_WORDS[idle]})` : ''}`
}

/** Lists a route's checkpoints and stops in order. Only a checkpoint has a `leg`. */
export const stepsOf = (legs: readonly { name: string }[], stops: readonly StopOnTheWay[]) =>
  legs.flatMap(({ name }, leg) => [
    { words: name, leg: leg as number | undefined },
    ...stops.filter(({ after }) => after === leg).map((stop) => ({ words: stopWords(stop), leg: undefined })),
  ])

function legMark({ caught, stopped }: { caught: number; stopped: number }): Mark {
  if (caught > TIE) return { kind: 'odds', text: `${percent(caught)} caught`, tone: 'danger' }
  return oddsMark({ flags: stopped, catches: 0 })
}

/** Draws a route's odds, with a gate for each of its checkpoints. */
export function routeSceneOf(read: Reader, route: Route) {
  const { scene, gates: legs, stops } = routeIn(read, route)
  const odds = routeOddsOf(scene, legs)
  const { worst } = routeTableOf(scene, legs, odds)
  const gates = legs.map((leg, at): GateView & { id: string; anyCaught: number } => ({
    ...{ id: leg.id, icon: 'barrier', onlyIfStopped: false },
    title: legs.findIndex(({ id }) => id === leg.id) < at ? `${leg.name}, again` : leg.name,
    figures: `bans ${listed(bansOf(leg)) || 'nothing'}`,
    anyCaught: odds.legs[at]?.anyCaught ?? 0,
  }))
  const lanes = odds.travellers.map(({ legs: own, clean, stopped, caught }): Lane => {
    const outcome = { clean, stopped, caught }
    const passing = own.flatMap((leg) => leg?.traveller ?? []) as [Traveller, ...Traveller[]]
    const marks = own.map((leg) => (leg ? legMark(leg) : SPARED))
    return { ...laneHeading(passing), marks, outcome, outcomeWords: outcomeWords(outcome) }
  })
  const placeName = (id = '') => (read.holderRow(id) ?? read.rows.one('items', id))?.name
  const arrivingIds = new Set(legs[0]?.onRoute?.absent)
  return {
    /** The editor gets the route without its deleted checkpoints. */
    route: { ...route, checkpoints: legs.map(({ id }) => id), stops: stops.map(({ idle: _, ...stop }): Stop => stop) },
    steps: stepsOf(legs, stops),
    /** These things are not yet carried, so the travellers' gear does not show them. */
    pickUps: stops
      .filter(({ kind, item, idle }) => kind === 'pickUp' && !idle && arrivingIds.has(item))
      .map(({ name, item, after, place = '' }) => {
        const holder = read.holderRow(read.holderIdOf(place) ?? '')
        const travellerId = holder?.kind === 'panel' ? holder.parentId : holder?.id
        const thing = everyItem(scene).find(({ id }) => id === item)
        const parts = thing ? allItems([thing]) : []
        const isBanned = legs.slice(after + 1).some((leg) => parts.some((part) => isContraband(leg, part)))
        return { name, travellerId, isBanned, place: place === travellerId ? undefined : placeName(place) }
      }),
    anyCaught: odds.anyCaught,
    allClean: odds.allClean,
    gates,
    lanes,
    lead: leadOf(worst),
    atRiskId: worst?.travellerId,
  }
}
