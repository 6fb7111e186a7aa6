// Why a plan makes each move. A reason is read aloud with its move, so it tells nothing that the players do not know.
import type { Gate, Item } from '@shared/model'
import type { Reason } from '@shared/plans'
import { isSwitchedOff } from '../rules/checkpoint/inspection'
import { senses, shieldAround } from '../rules/checkpoint/sensors'
import { isContraband, isSecure, travellerOf, whoTravels, type PieceOfGear } from '../rules/checkpoint/travellers'
import { isHidingPlace } from '../rules/tree'
import { DOOMED } from './crossing'
import type { Judge } from './judge'
import { bearerAt, canLieIn, type Placing } from './layout'
import { holdsASecret } from './secrets'
import { addressOf } from './solve'

/** Whether the plan would break a limit without this move. */
function makesRoom(judge: Judge, [stack, spot, count]: Placing): boolean {
  const { layout } = judge
  if (!canLieIn(stack, stack.home)) return false
  layout.put(stack, spot, -count)
  layout.put(stack, stack.home, count)
  const isOverfull = 'overfull' in judge.score()
  layout.put(stack, stack.home, -count)
  layout.put(stack, spot, count)
  return isOverfull
}

interface Journey {
  /** Whose it was, and whose it will be. */
  from: string
  to: string
  changesHands: boolean
  wasHidden: boolean
}

function contrabandReason({ hiddenIn, position }: PieceOfGear, { to: who, changesHands, wasHidden }: Journey): Reason {
  if (hiddenIn) return { kind: isSecure(hiddenIn) ? 'secure' : 'hidden' }
  if (position !== 'stowed') return { kind: 'odds' }
  return changesHands ? { kind: 'safestWith', who } : { kind: wasHidden ? 'flattens' : 'outOfSight' }
}

function legalReason(item: Item, alarms: boolean, { from: who, changesHands, wasHidden }: Journey): Reason {
  if (alarms && changesHands) return { kind: 'alarm', who }
  if (item.scent && changesHands) return { kind: 'scent' }
  return { kind: wasHidden ? 'flattens' : 'odds' }
}

export function reasonsAt(gates: readonly Gate[], leftIn: string) {
  return (judge: Judge, part: Placing): Reason => {
    const [{ item, home }, spot] = part
    const { scene } = judge.brief
    const bearer = bearerAt(spot)
    if (!bearer || spot.place.id === leftIn) return { kind: 'left' }
    const finding = judge.recall(bearer)
    judge.realise(bearer)
    const legs = gates.flatMap((gate) => {
      const holder = whoTravels(scene, gate).find((one) => bearer.holders.includes(one))
      const { pieces = [] } = holder ? travellerOf(scene, gate, holder) : {}
      const isIt = (piece: PieceOfGear) => piece.item.id === item.id && (piece.around.at(-1) ?? holder) === spot.place
      return pieces.filter(isIt).map((piece) => ({ gate, pieces, piece }))
    })
    const machines = gates
      .flatMap(({ stages }) => stages)
      .flatMap((stage) =>
        'sensor' in stage && !isSwitchedOff(scene.game, stage) && senses(stage.sensor, item) ? stage : [],
      )
    const detectors = machines.filter(({ kind }) => kind === 'detector')
    const journey: Journey = {
      from: addressOf(scene, home).holder,
      to: addressOf(scene, spot).holder,
      changesHands: spot.hand !== home.hand,
      wasHidden: home.at.around.some(isHidingPlace),
    }
    const who = journey.to
    const banned = legs.filter(({ gate }) => isContraband(gate, item))
    const risky = banned.find(({ piece }) => piece.find.contraband)

    if (banned.length > 0 && !risky) return { kind: 'permit', who }
    if (risky && !finding.overfull && finding.cost[DOOMED]) {
      const isSecret = ({ item: other, around }: PieceOfGear) =>
        holdsASecret(other) || around.some(({ gmOnly }) => gmOnly)
      const hasSecret = legs.some(({ pieces }) => pieces.some((piece) => piece.find.contraband && isSecret(piece)))
      return hasSecret ? { kind: 'odds' } : { kind: 'doomed', who }
    }
    // A scanner does nothing about what is legal.
    const threats = risky ? machines : detectors
    if (legs.some(({ piece }) => threats.some(({ sensor }) => shieldAround(piece, sensor)))) return { kind: 'shielded' }
    if (risky) return contrabandReason(risky.piece, journey)
    if (makesRoom(judge, part)) return { kind: 'makesRoom', who: journey.from }
    return legalReason(item, detectors.length > 0, journey)
  }
}
