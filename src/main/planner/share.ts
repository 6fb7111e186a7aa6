import type { Character, Holder, Item, Scene } from '@shared/model'
import type { Reason, Step, Veto } from '@shared/plans'
import { Refusal } from '@shared/refusal'
import { changesLoad } from '../rules/effects'
import { encumbranceOf, holderLoad, weightOf } from '../rules/encumbrance'
import { allItems, characterIn, isCharacter, isHidingPlace, walk } from '../rules/tree'
import { Budget, type SearchOptions } from './budget'
import { cloneScene } from '../rules/copies'
import { addCosts, type Problem, type Costs, type Position } from './problem'
import type { Scorer } from './scorer'
import type { Placement } from './layout'
import { checkSize, sizeFactorOf } from './limits'
import { isWeapon, lossesOf, needOf, NEEDS, needsOf } from './needs'
import { nameForPlayers } from './secrets'
import { solve, type Solution } from './solve'

export interface Sharing {
  /** These characters and vehicles take part. */
  among: string[]
  containersMove?: boolean
  vetoes?: Veto[]
}

export interface LoadSummary {
  load: number
  threshold: number
  setback: number
  freeManeuver: boolean
}

export interface SharingPlan extends Solution {
  loads: { id: string; name: string; before: LoadSummary; after: LoadSummary }[]
  /** Nobody has room for this loot. */
  leftOver: Pick<Item, 'id' | 'name' | 'quantity'>[]
}

const SMOOTHED_STEP = 0.3

/** Sharing and balancing are simpler problems than a checkpoint, and take about a second at most. */
const WORK_FOR_LOOT = 1_300_000
const WORK_FOR_BALANCING = 2_500_000

const budgetFor = (work: number, holders: readonly Holder[], search: SearchOptions) =>
  Budget.of(work * sizeFactorOf(holders), search)

const tied = (one: number, other: number) => Math.abs(one - other) < 1e-9

const named = (scene: Scene, ids: readonly string[]): Holder[] => scene.holders.filter(({ id }) => ids.includes(id))

function loadSummaryOf(scene: Scene, character: Character): LoadSummary {
  const { load, threshold, setback, freeManeuver } = encumbranceOf(scene.game, character)
  const carried = scene.game.measure === 'encumbrance' ? load : weightOf(character)
  return { load: carried.total, threshold: threshold.total, setback, freeManeuver }
}

function planOf(scene: Scene, among: string[], solution: Solution, pileId?: string): SharingPlan {
  const loads = named(scene, among)
    .filter(isCharacter)
    .map((character) => {
      const packed = characterIn(solution.packed, character.id) ?? character
      const { id, name } = character
      return { id, name, before: loadSummaryOf(scene, character), after: loadSummaryOf(solution.packed, packed) }
    })
  const left =
    solution.packed.holders.find(({ id }) => id === pileId)?.items.filter(({ pinned, gmOnly }) => !pinned && !gmOnly) ??
    []
  return {
    ...solution,
    loads,
    leftOver: left.map((item) => ({ id: item.id, name: nameForPlayers(item), quantity: item.quantity })),
  }
}

/** It is worth moving gear onto a holder, or into a container that changes what the gear weighs. */
const isWorthGoing = ({ holder, around }: Position) =>
  around.length === 0 || (around.some((container) => changesLoad(container, holder)) && !around.some(isHidingPlace))

/**
 * The aims are that nobody is disarmed, then the fewest lost free manoeuvres, the fewest setback dice, and the least
 * needed gear given up.
 * `deepestNeed` says how far along `NEEDS` each person may go.
 */
function balancingProblem(
  original: Scene,
  { among, containersMove, vetoes }: Sharing,
  deepestNeed: ReadonlyMap<string, number>,
): Problem {
  const scene = cloneScene(original)
  const holders = named(scene, among)
  const people = new Map(
    holders.filter(isCharacter).map((person): [Holder, ReturnType<typeof lossesOf>] => [person, lossesOf(person)]),
  )
  const rate: Problem['rate'] = (holderSet) => {
    let cost: Costs = [0, 0, 0, 0, 0, 0]
    for (const person of holderSet.filter(isCharacter)) {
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
      smoothed: [10 * disarmed + lost + dice * SMOOTHED_STEP, ((4 * arms + 2 * tools + packed) * SMOOTHED_STEP) / 2],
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
        isSpare ||
        (isCharacter(holder) && NEEDS.indexOf(needOf(holder, item, around)) <= (deepestNeed.get(holder.id) ?? 0))
      return (_, to) => (mayLeave ? holders.includes(to.holder) : to.holder === holder) && isWorthGoing(to)
    },
    vetoes,
    priorityOf: () => 1,
    isAwkward: (from) => from.around.some(isHidingPlace),
    // One more setback die on a friend is a fair price for a free manoeuvre.
    keepsThresholds: false,
    isRatedWithCarrier: ({ parent }) => characterIn(scene, parent) !== undefined,
    rate,
    leadingAims: 3,
    fewest: { handOvers: mustGive.length, moves: encumbered.length },
    tied,
  }
}

const balancingReasons =
  (scene: Scene) =>
  (_: Scorer, [{ item, home }, , count]: Placement): Reason => {
    const person = characterIn(scene, home.at.holder.id)
    const who = home.at.holder.name
    if (!person || encumbranceOf(scene.game, person).setback === 0) return { kind: 'makesRoom', who }
    return { kind: 'lightens', who, need: count < item.quantity ? 'supply' : needOf(person, item, home.at.around) }
  }

export function planBalance(scene: Scene, sharing: Sharing, search: SearchOptions = {}): SharingPlan {
  if (scene.game.measure === 'weight')
    throw new Refusal('This campaign does not use Encumbrance, so nobody is encumbered.')
  checkSize(scene.holders)
  // One heavy gun is a far shorter way to a light load than a dozen supplies, and a search would never look past it.
  // So gear is let go a kind at a time, and only by those who are still encumbered.
  const deepestNeed = new Map<string, number>()
  const budget = budgetFor(WORK_FOR_BALANCING, named(scene, sharing.among), search)
  const explain = balancingReasons(scene)
  const round = (kind: number, from: readonly Step[]): SharingPlan => {
    const part = budget.part(kind + 1 === NEEDS.length ? 1 : 0.4)
    const plan = planOf(
      scene,
      sharing.among,
      solve(balancingProblem(scene, sharing, deepestNeed), part, { from, explain }),
    )
    const encumbered = plan.loads.filter(({ after }) => after.setback > 0).map(({ id }) => id)
    const theirs = new Set(named(scene, encumbered).filter(isCharacter).flatMap(needsOf))
    const next = NEEDS.findIndex((need, index) => index > kind && theirs.has(need))
    for (const id of encumbered) deepestNeed.set(id, next)
    return next < 0 ? plan : round(next, plan.moves)
  }
  return round(0, [])
}

/** Each item left in the pile costs this much, which is less than any point of Encumbrance. */
const COST_PER_ITEM_LEFT = 1e-3

/**
 * Gives a function that rates what a taker has got of a pile: of each name, of its weapons, and of all its things.
 * Each is a sum of squares, which is least when everyone has got the same.
 */
function hoardingFrom(pile: Holder, takers: readonly Holder[]): (taker: Holder) => Costs {
  const names = new Set(pile.items.map(({ name }) => name))
  const countsOn = ({ items }: Holder) => {
    const counts = new Map<string, number>()
    walk(items, ({ name, quantity }) => names.has(name) && counts.set(name, (counts.get(name) ?? 0) + quantity))
    return counts
  }
  const weaponNames = new Set(pile.items.filter(isWeapon).map(({ name }) => name))
  const offered = countsOn(pile)
  const had = new Map(takers.map((taker) => [taker, countsOn(taker)]))
  const sumOver = (some: Set<string>) => [...some].reduce((sum, name) => sum + (offered.get(name) ?? 0), 0) || 1
  const [allWeapons, allThings] = [sumOver(weaponNames), sumOver(names)]
  return (taker) => {
    let [byName, weapons, things] = [0, 0, 0]
    for (const [name, count] of countsOn(taker)) {
      const got = count - (had.get(taker)?.get(name) ?? 0)
      byName += (got / (offered.get(name) || 1)) ** 2
      if (weaponNames.has(name)) weapons += got
      things += got
    }
    return [byName, (weapons / allWeapons) ** 2, (things / allThings) ** 2]
  }
}

/** The aims are the least left in the pile, the least put in a hold, even loads, and then like things spread round. */
export function planLoot(
  original: Scene,
  pileId: string,
  { among, vetoes }: Sharing,
  search: SearchOptions = {},
): SharingPlan {
  checkSize(original.holders)
  const scene = cloneScene(original)
  const pile = scene.holders.find(({ id }) => id === pileId)
  if (!pile) throw new Refusal('That loot pile no longer exists.')
  const takers = named(scene, among).filter((holder) => holder !== pile)
  const hoardingOf = hoardingFrom(pile, takers)
  const costOf = (holder: Holder): Costs => {
    const gearOn = () =>
      holderLoad(scene.game, holder).total +
      holder.items.reduce((count, { quantity }) => count + quantity, 0) * COST_PER_ITEM_LEFT
    if (holder === pile) return [gearOn()]
    if (!takers.includes(holder)) return []
    // Without Encumbrance a load does no harm, so all that matters is that everyone gets their share.
    if (scene.game.measure === 'weight') return [0, 0, 0, ...hoardingOf(holder)]
    if (!isCharacter(holder)) return [0, gearOn()]
    const { load, threshold } = loadSummaryOf(scene, holder)
    return [0, 0, load ** 2 / Math.max(1, threshold), ...hoardingOf(holder)]
  }
  const problem: Problem = {
    scene,
    holders: [...takers, pile],
    mayMove: ({ job }, { holder, around }) => !job && holder === pile && around.length === 0,
    mayGo: () => (_, to) => takers.includes(to.holder) && isWorthGoing(to),
    vetoes,
    priorityOf: () => 1,
    keepsThresholds: true,
    isRatedWithCarrier: ({ parent }) => characterIn(scene, parent) !== undefined,
    rate(holderSet) {
      const cost = holderSet.map(costOf).reduce(addCosts)
      const [left = 0, inHolds = 0, unevenness = 0, byName = 0, weapons = 0, things = 0] = cost
      const hoarding = byName + weapons / 4 + things / 16
      const later = scene.game.measure === 'weight' ? 4 * hoarding : unevenness + hoarding / 4
      return { cost, smoothed: [(left + inHolds / 2) * SMOOTHED_STEP, later * SMOOTHED_STEP] }
    },
    leadingAims: 2,
    tied,
  }
  return planOf(original, among, solve(problem, budgetFor(WORK_FOR_LOOT, takers, search)), pileId)
}
