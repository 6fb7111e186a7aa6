// This file says why a plan makes each move. A reason is read aloud, so it tells nothing that the players do not know.
import type { Gate, Item } from '@shared/model'
import type { Reason } from '@shared/plans'
import { isSwitchedOff } from '../rules/checkpoint/inspection'
import { senses, shieldAround } from '../rules/checkpoint/sensors'
import { isContraband, isSecure, travellerOf, whoTravels, type PieceOfGear } from '../rules/checkpoint/travellers'
import { isHidingPlace } from '../rules/tree'
import type { Scorer } from './scorer'
import { holderSetAt, canLieIn, isLeftBehind, type Placement } from './layout'
import { addressOf } from './moves'

/** Says whether the plan would break a limit without this move. */
function makesRoom(scorer: Scorer, [stack, spot, count]: Placement): boolean {
  const { layout } = scorer
  if (!canLieIn(stack, stack.home)) return false
  layout.put(stack, spot, -count)
  layout.put(stack, stack.home, count)
  const isOverfull = 'overfull' in scorer.score()
  layout.put(stack, stack.home, -count)
  layout.put(stack, spot, count)
  return isOverfull
}

interface MoveFacts {
  /** These are the names of the giver and the taker. */
  from: string
  to: string
  changesHands: boolean
  wasHidden: boolean
}

function contrabandReason(
  { hiddenIn, position }: PieceOfGear,
  { to: who, changesHands, wasHidden }: MoveFacts,
): Reason {
  if (hiddenIn) return { kind: isSecure(hiddenIn) ? 'secure' : 'hidden' }
  if (position !== 'stowed') return { kind: 'odds' }
  return changesHands ? { kind: 'safestWith', who } : { kind: wasHidden ? 'flattens' : 'outOfSight' }
}

function legalReason(item: Item, alarms: boolean, { from: who, changesHands, wasHidden }: MoveFacts): Reason {
  if (alarms && changesHands) return { kind: 'alarm', who }
  if (item.scent && changesHands) return { kind: 'scent' }
  return { kind: wasHidden ? 'flattens' : 'odds' }
}

export function reasonsAt(gates: readonly Gate[]) {
  return (scorer: Scorer, part: Placement): Reason => {
    const [{ item, home }, spot] = part
    const { scene } = scorer.problem
    const holderSet = holderSetAt(spot)
    if (!holderSet || isLeftBehind(spot)) return { kind: 'left' }
    scorer.writeToScene(holderSet)
    const legs = gates.flatMap((gate) => {
      const holder = whoTravels(scene, gate).find((one) => holderSet.holders.includes(one))
      const { pieces = [] } = holder ? travellerOf(scene, gate, holder) : {}
      const isIt = (piece: PieceOfGear) =>
        piece.item.id === item.id && (piece.around.at(-1) ?? holder)?.id === spot.place.id
      return pieces.filter(isIt).map((piece) => ({ gate, piece }))
    })
    const machines = gates
      .flatMap(({ stages }) => stages)
      .flatMap((stage) =>
        'sensor' in stage && !isSwitchedOff(scene.game, stage) && senses(stage.sensor, item) ? stage : [],
      )
    const detectors = machines.filter(({ kind }) => kind === 'detector')
    const facts: MoveFacts = {
      from: addressOf(scene, home).holder,
      to: addressOf(scene, spot).holder,
      changesHands: spot.homeCarrierId !== home.homeCarrierId,
      wasHidden: home.at.around.some(isHidingPlace),
    }
    const who = facts.to
    const banned = legs.filter(({ gate }) => isContraband(gate, item))
    const risky = banned.find(({ piece }) => piece.find.contraband)

    if (banned.length > 0 && !risky) return { kind: 'permit', who }
    // A scanner does nothing about what is legal.
    const threats = risky ? machines : detectors
    if (legs.some(({ piece }) => threats.some(({ sensor }) => shieldAround(piece, sensor)))) return { kind: 'shielded' }
    if (risky) return contrabandReason(risky.piece, facts)
    if (makesRoom(scorer, part)) return { kind: 'makesRoom', who: facts.from }
    return legalReason(item, detectors.length > 0, facts)
  }
}
