import type { Character, Holder, Item, Scene } from '@shared/model'
import type { Reason, Veto } from '@shared/plans'
import { Refusal } from '@shared/refusal'
import { changesLoad } from '../rules/effects'
import { encumbranceOf, holderLoad, thresholdOf, weightOf } from '../rules/encumbrance'
import { allItems, characterIn, isCharacter, isHidingPlace, walk } from '../rules/tree'
import { addCosts, type Brief, type Costs, type Whereabouts } from './brief'
import type { Judge } from './judge'
import type { Placing } from './layout'
import { checkSize } from './limits'
import { lossesOf, needOf, NEEDS } from './needs'
import { toldName } from './secrets'
import { solve, type Effort, type Solution } from './solve'

export interface Sharing {
  /** The characters, and any vehicles' holds, that take part. */
  among: string[]
  containersMove?: boolean
  vetoes?: Veto[]
}

export interface Burden {
  load: number
  threshold: number
  setback: number
  freeManeuver: boolean
}

export interface SharingPlan extends Solution {
  burdens: { id: string; name: string; before: Burden; after: Burden }[]
  /** Loot that nobody has room for. */
  leftOver: Pick<Item, 'id' | 'name' | 'quantity'>[]
}

const SLOPE_PER_STEP = 0.3

const tied = (one: number, other: number) => Math.abs(one - other) < 1e-9

const named = (scene: Scene, ids: readonly string[]): Holder[] => scene.holders.filter(({ id }) => ids.includes(id))

function burdenOf(scene: Scene, character: Character): Burden {
  const { load, threshold, setback, freeManeuver } = encumbranceOf(scene.game, character)
  const carried = scene.game.measure === 'encumbrance' ? load : weightOf(character)
  return { load: carried.total, threshold: threshold.total, setback, freeManeuver }
}

function planOf(scene: Scene, among: string[], solution: Solution, pileId?: string): SharingPlan {
  const burdens = named(scene, among)
    .filter(isCharacter)
    .map((character) => {
      const packed = characterIn(solution.packed, character.id) ?? character
      const { id, name } = character
      return { id, name, before: burdenOf(scene, character), after: burdenOf(solution.packed, packed) }
    })
  const left =
    solution.packed.holders.find(({ id }) => id === pileId)?.items.filter(({ pinned, gmOnly }) => !pinned && !gmOnly) ??
    []
  return {
    ...solution,
    burdens,
    leftOver: left.map((item) => ({ id: item.id, name: toldName(item), quantity: item.quantity })),
  }
}

/** Onto a holder, or into a container where gear weighs otherwise than beside it. */
const isWorthGoing = ({ holder, around }: Whereabouts) =>
  around.length === 0 || (around.some((container) => changesLoad(container, holder)) && !around.some(isHidingPlace))

/**
 * The aims: nobody disarmed; the fewest lost free manoeuvres; the fewest setback dice; the least needed gear given up.
 * `pressed` says how far along `NEEDS` each person may go.
 */
function balancingBrief(
  original: Scene,
  { among, containersMove, vetoes }: Sharing,
  pressed: ReadonlyMap<string, number>,
): Brief {
  const scene = structuredClone(original)
  const holders = named(scene, among)
  const people = new Map(
    holders.filter(isCharacter).map((person): [Holder, ReturnType<typeof lossesOf>] => [person, lossesOf(person)]),
  )
  const rate: Brief['rate'] = (bearer) => {
    let cost: Costs = [0, 0, 0, 0, 0, 0]
    for (const person of bearer.filter(isCharacter)) {
      const losses = people.get(person)?.()
      if (!losses) continue
      const { setback, freeManeuver } = encumbranceOf(scene.game, person)
      cost = addCosts(cost, [
        losses.lastWeapon,
        Number(!freeManeuver),
        setback,
        losses.arms,
        losses.tool,
        losses.packed,
      ])
    }
    const [disarmed = 0, lost = 0, dice = 0, arms = 0, tools = 0, packed = 0] = cost
    return {
      cost,
      slope: [10 * disarmed + lost + dice * SLOPE_PER_STEP, ((4 * arms + 2 * tools + packed) * SLOPE_PER_STEP) / 2],
    }
  }
  const encumbered = holders
    .filter(isCharacter)
    .filter((person) => !person.parent && encumbranceOf(scene.game, person).setback > 0)
  const namesakes = new Map(holders.map((holder) => [holder, Map.groupBy(allItems(holder.items), ({ name }) => name)]))
  const mustGive = encumbered.filter((person) => !allItems(person.items).some((item) => changesLoad(item, person)))
  return {
    scene,
    holders,
    // A hold is only there to take gear.
    mayMove: (item, { holder }) => people.has(holder) && (!item.container || containersMove === true),
    mayGo(item, { holder, around }) {
      const isSpare = item.quantity > 1 || (namesakes.get(holder)?.get(item.name)?.length ?? 0) > 1
      const mayLeave =
        isSpare || (isCharacter(holder) && NEEDS.indexOf(needOf(holder, item, around)) <= (pressed.get(holder.id) ?? 0))
      return (_, to) => (mayLeave ? holders.includes(to.holder) : to.holder === holder) && isWorthGoing(to)
    },
    vetoes,
    sortOf: () => 1,
    isAwkward: (from) => from.around.some(isHidingPlace),
    // One more setback die on a friend is a fair price for a free manoeuvre.
    keepsThresholds: false,
    isRatedWithCarrier: ({ parent }) => characterIn(scene, parent) !== undefined,
    rate,
    leadingAims: 3,
    fewest: { hands: mustGive.length, moves: encumbered.length },
    tied,
  }
}

const balancingReasons =
  (scene: Scene) =>
  (_: Judge, [{ item, home }, , count]: Placing): Reason => {
    const person = characterIn(scene, home.at.holder.id)
    const who = home.at.holder.name
    if (!person || encumbranceOf(scene.game, person).setback === 0) return { kind: 'makesRoom', who }
    return { kind: 'lightens', who, need: count < item.quantity ? 'supply' : needOf(person, item, home.at.around) }
  }

export function planBalance(scene: Scene, sharing: Sharing, effort: Effort = {}): SharingPlan {
  if (scene.game.measure === 'weight')
    throw new Refusal('This campaign does not use Encumbrance, so nobody is encumbered.')
  checkSize(scene.holders)
  // One heavy gun is a far shorter way to a light load than a dozen supplies, and a search would never look past it.
  // So gear is let go a kind at a time, and only by those who are still encumbered.
  const pressed = new Map<string, number>()
  const search = (kind: number, from: Effort['from']): SharingPlan => {
    const progress = (done: number) => effort.progress?.((kind + done) / NEEDS.length)
    const share = { effort: (effort.effort ?? 1) / 3, from, progress }
    const plan = planOf(
      scene,
      sharing.among,
      solve(balancingBrief(scene, sharing, pressed), share, balancingReasons(scene)),
    )
    const encumbered = plan.burdens.filter(({ after }) => after.setback > 0)
    for (const { id } of encumbered) pressed.set(id, kind + 1)
    return encumbered.length === 0 || kind + 1 === NEEDS.length ? plan : search(kind + 1, [plan.moves])
  }
  return search(0, [])
}

/** Leaving a trifle counts for something, but for less than any point of Encumbrance. */
const COST_OF_A_TRIFLE = 1e-3

export function planLoot(
  original: Scene,
  pileId: string,
  { among, vetoes }: Sharing,
  effort: Effort = {},
): SharingPlan {
  checkSize(original.holders)
  const scene = structuredClone(original)
  const pile = scene.holders.find(({ id }) => id === pileId)
  if (!pile) throw new Refusal('That loot pile no longer exists.')
  const takers = named(scene, among).filter((holder) => holder !== pile)
  const countsOn = ({ items }: Holder, names: ReadonlyMap<string, unknown>) => {
    const counts = new Map<string, number>()
    walk(items, ({ name, quantity }) => names.has(name) && counts.set(name, (counts.get(name) ?? 0) + quantity))
    return counts
  }
  const offered = countsOn(
    pile,
    Map.groupBy(pile.items, ({ name }) => name),
  )
  const plenty = new Map([...offered].filter(([, count]) => count > 1))
  const had = new Map(takers.map((taker) => [taker, countsOn(taker, plenty)]))
  // Both are sums of squares, which are least when things are even.
  const hoardOf = (taker: Holder) =>
    [...countsOn(taker, plenty)].reduce(
      (sum, [name, count]) => sum + ((count - (had.get(taker)?.get(name) ?? 0)) / (plenty.get(name) ?? 1)) ** 2,
      0,
    )
  const costOf = (holder: Holder): Costs => {
    if (holder === pile) {
      const things = pile.items.reduce((count, { quantity }) => count + quantity, 0)
      return [holderLoad(scene.game, pile).total + things * COST_OF_A_TRIFLE, 0, 0]
    }
    if (!isCharacter(holder) || !takers.includes(holder)) return [0, 0, 0]
    const { load } = burdenOf(scene, holder)
    const threshold = scene.game.measure === 'encumbrance' ? Math.max(1, thresholdOf(holder).total) : 1
    return [0, load ** 2 / threshold, hoardOf(holder)]
  }
  const brief: Brief = {
    scene,
    holders: [...takers, pile],
    mayMove: (_, { holder, around }) => holder === pile && around.length === 0,
    mayGo: () => (_, to) => takers.includes(to.holder) && isWorthGoing(to),
    vetoes,
    sortOf: () => 1,
    keepsThresholds: true,
    isRatedWithCarrier: ({ parent }) => characterIn(scene, parent) !== undefined,
    rate(bearer) {
      const [left = 0, unevenness = 0, hoarding = 0] = bearer.map(costOf).reduce(addCosts)
      return {
        cost: [left, unevenness, hoarding],
        slope: [left * SLOPE_PER_STEP, (unevenness + hoarding / 4) * SLOPE_PER_STEP],
      }
    },
    leadingAims: 1,
    tied,
  }
  return planOf(original, among, solve(brief, effort), pileId)
}
