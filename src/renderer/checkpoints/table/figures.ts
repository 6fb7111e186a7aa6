import type { Output } from '../../api'

type Traveller = NonNullable<Output<'tableScene'>>['travellers'][number]

interface Moment {
  atTheGateId?: string
  /** These travellers have beats that the screen has not played yet, so it does not know how they end. */
  unplayedIds: ReadonlySet<string>
  hasEnded: boolean
}

/** These are percentages of the screen's width. The gate takes the middle, and a side shows only so many. */
const GATE = 13.5
const EDGE = 49
const USUAL_ROOM = 13
const MOST_ON_A_SIDE = 6
const MOST_IN_A_ROW = 14

/** Places the queue at the left of the gate and those who are through at its right. At the end they stand in one row. */
export function figuresOf(travellers: readonly Traveller[], { atTheGateId, unplayedIds, hasEnded }: Moment) {
  const all = travellers.map((one) => ({
    ...one,
    fate: unplayedIds.has(one.id) || one.id === atTheGateId ? undefined : one.fate,
    isAtTheGate: one.id === atTheGateId,
    isNext: false,
  }))
  if (hasEnded) {
    const row = all.slice(0, MOST_IN_A_ROW)
    const room = Math.min(1.2 * USUAL_ROOM, (2 * EDGE) / row.length)
    return row.map((one, at) => ({ ...one, room, left: 50 + ((row.length - 1) / 2 - at) * room }))
  }
  const queue = all.filter(({ fate, isAtTheGate }) => !fate && !isAtTheGate)
  const turnedBack = all.filter(({ fate, hasTurnedBack }) => fate && hasTurnedBack)
  const through = all.filter(({ fate, hasTurnedBack }) => fate && !hasTurnedBack).reverse()
  function side(nearestFirst: typeof all, direction: number) {
    const shown = nearestFirst.slice(0, MOST_ON_A_SIDE)
    const room = Math.min(USUAL_ROOM, (EDGE - GATE) / shown.length)
    return shown.map((one, rank) => ({
      ...one,
      isNext: one === queue[0],
      room,
      left: 50 + direction * (GATE + (rank + 0.5) * room),
    }))
  }
  const atTheGate = all.flatMap((one) => (one.isAtTheGate ? { ...one, room: 2 * GATE, left: 50 } : []))
  const places = new Map(
    [...side([...queue, ...turnedBack], -1), ...atTheGate, ...side(through, 1)].map((one) => [one.id, one]),
  )
  // The order stays that of the queue, so that each figure slides to its new place.
  return all.flatMap(({ id }) => places.get(id) ?? [])
}
