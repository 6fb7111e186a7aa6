// This file says what the GM has to do now in a run.
import type { Game } from '@shared/game'
import type { Check, Holder } from '@shared/model'
import { formatMoney } from '@shared/words'
import { standingOf } from '../rules/checkpoint/passage'
import { isTalk } from '../rules/checkpoint/rolls'
import type { Moment, RunState } from '../rules/checkpoint/run-state'
import { holdersThatPass } from '../rules/checkpoint/travellers'
import { isCharacter, isVehicle } from '../rules/tree'
import type { Reader } from '../store/reader'
import { sceneAt } from './checkpoints'
import { placesOn } from './lanes'
import { nextLegOf, runsBefore, whoGoesOnTo, whyNotTaken } from './run-loading'
import { isAllClean, namesOf, stageAction, summaryOf } from './run-words'

/** A traveller pays from their own purse if they can. Otherwise the party's purse, which has no id, pays. */
export const purseToPay = (traveller: Holder, amount: number): string | undefined =>
  isCharacter(traveller) && traveller.purse >= amount && (traveller.count ?? 1) === 1 ? traveller.id : undefined

/** Gives what a stage that is a bribe still costs the traveller at the gate. */
export function priceOfStage(state: RunState, { passage, index }: Moment): number | undefined {
  const { stage } = state.stageFor(passage.id, index)
  const isPaid = state.run.events.some(
    (event) => event.kind === 'bribe' && event.travellerId === passage.id && (event.stage ?? index) === index,
  )
  return stage.kind === 'talk' && stage.approach === 'bribe' && !isPaid ? stage.price : undefined
}

const MOST_ANSWERS = 7

/** Lists what the table's own dice can show, as buttons. A d100, or a great many Hits, is typed instead. */
function answersTo(game: Game, check: Check): { label: string; value: number }[] | undefined {
  const { roll, targets } = check
  const needs = Math.max(...targets.map((target) => target.needs ?? 0)) - (roll.kind === 'hits' ? roll.modifier : 0)
  if (roll.kind === 'd100') return undefined
  if (roll.kind !== 'hits' || isTalk(check))
    return [
      { label: 'Success', value: needs },
      { label: 'Failure', value: needs - 1 },
    ]
  const most = roll.dice * Math.max(...game.hitDie)
  const last = Math.min(most, Math.max(needs, MOST_ANSWERS - 1))
  if (last >= 2 * MOST_ANSWERS || Math.min(...game.hitDie) < 0) return undefined
  return Array.from({ length: last + 1 }, (_, value) => ({
    value,
    label: `${value}${value === last && last < most ? '+' : ''}`,
  }))
}

/** Lists the stops before a route's leg that can still be made, and the places that could take what is picked up. */
export function stopsAhead(read: Reader, { run, passages }: RunState, leg: number) {
  const { route } = run
  const checkpoint = read.get('checkpoints', route?.legs[leg]?.checkpoint ?? '')
  const due = route?.stops.filter(({ after }) => after >= route.leg && after < leg) ?? []
  if (due.length === 0) return { name: checkpoint.name, stops: [], places: [] }
  const scene = sceneAt(read, [run, checkpoint])
  const stayed = run.travellers.filter((id) => passages.get(id)?.exit?.kind !== 'turnedBack')
  const carriers = holdersThatPass(scene, { travellers: [...whoGoesOnTo(read, run, checkpoint.id), ...stayed] })
  const places = placesOn(carriers)
  const stops = due.flatMap((stop) => {
    const row = read.rows.one('items', stop.item)
    const isCarried = carriers.some(({ id }) => id === row?.holderId)
    if (!row || row.quantity === 0 || isCarried === (stop.kind === 'pickUp')) return []
    const isThere =
      stop.kind === 'pickUp' ? places.some(({ id }) => id === stop.place) : read.holderIdOf(stop.place ?? '')
    const place = isThere ? stop.place : stop.kind === 'pickUp' ? places[0]?.id : undefined
    return { ...stop, name: row.name, place, from: read.holderRow(row.holderId)?.name ?? '' }
  })
  return { name: checkpoint.name, stops, places }
}

function afterTheLast(read: Reader, state: RunState) {
  const { run } = state
  const summary = summaryOf(run)
  const leg = run.finished ? nextLegOf(read, run) : undefined
  if (leg !== undefined) return { kind: 'onward' as const, summary, ...stopsAhead(read, state, leg) }
  // A run is left unfinished when its last travellers are deleted or go away.
  if (!run.finished) return { kind: 'goOn' as const, title: 'Nobody is left in the queue', sure: '' }
  // Whoever was caught at an earlier checkpoint of a route is caught on the route.
  const earlier = runsBefore(read, run).filter((one) => !isAllClean(one))
  const here = earlier.length > 0 ? `Here: ${summary}` : summary
  return { kind: 'over' as const, lines: [...earlier.map((one) => `${one.name}: ${summaryOf(one)}`), here] }
}

export function nowOf(read: Reader, state: RunState) {
  const moment = state.moment()
  if (!moment) return afterTheLast(read, state)
  const { passage, index, turn } = moment
  const standing = state.standingWith(passage, turn)
  const takeableIds = standing.found.flatMap((find) => (whyNotTaken(read, state.run, find) ? [] : find.id))
  if (moment.kind === 'caught') {
    const inHand = standing.found.filter(({ id }) => !state.run.confiscated.some(({ itemId }) => itemId === id))
    const canStillHandIn = !turn.begun && standingOf(passage).verdict !== 'caught'
    const title = `${passage.name} is caught${inHand.length > 0 ? ` with ${namesOf(inHand)}` : ''}`
    return { kind: 'caught' as const, title, takeableIds, canStillHandIn }
  }
  const { stage } = state.stageFor(passage.id, index)
  const holder = state.travellerOf(passage.id)?.holder as Holder
  const title = stageAction(stage, passage.name, isVehicle(holder))
  const known = new Set(standingOf(passage).found.map(({ id }) => id))
  /** The guard is sure to find these things, whatever is rolled. */
  const sure = namesOf(standing.found.filter(({ id }) => !known.has(id)))
  if (moment.kind === 'goOn') return { kind: 'goOn' as const, title, sure }
  const check = { ...moment.check, targets: state.targetsAtStake(moment.check, standing) }
  const price = priceOfStage(state, moment)
  return {
    kind: 'roll' as const,
    title,
    sure,
    check,
    isDetector: stage.kind === 'detector',
    answers: answersTo(state.scene.game, check),
    cost:
      price && `It costs ${purseToPay(holder, price) ? holder.name : 'the party'} ${formatMoney(price)}, either way.`,
  }
}
