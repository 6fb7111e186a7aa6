import { changesLoad } from '../rules/effects'
import type { Character, Holder, Item, Scene } from '@shared/model'
import { Refusal } from '@shared/refusal'
import { encumbranceOf, holderLoad, thresholdOf, weightOf } from '../rules/encumbrance'
import { characterIn, isCharacter, isHidingPlace, isItem } from '../rules/tree'
import { addPairs, type Brief, type Pair } from './brief'
import { takesGear } from './smuggle'
import { solve, type Effort, type Solution } from './solve'

export interface Sharing {
  /** The characters, and any vehicles' holds, that take part. */
  among: string[]
  containersMove?: boolean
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
  return { ...solution, burdens, leftOver: left.map(({ id, name, quantity }) => ({ id, name, quantity })) }
}

function balancingBrief(original: Scene, { among, containersMove }: Sharing): Brief {
  const scene = structuredClone(original)
  const holders = named(scene, among)
  const people = holders.filter(isCharacter)
  const rate: Brief['rate'] = (convoy) => {
    let lost = 0
    let dice = 0
    for (const character of people.filter((one) => convoy.includes(one))) {
      const { setback, freeManeuver } = encumbranceOf(scene.game, character)
      lost += freeManeuver ? 0 : 1
      dice += setback
    }
    return { cost: [lost, dice], slope: [lost + dice * SLOPE_PER_STEP, dice * SLOPE_PER_STEP] }
  }
  const encumbered = people.filter((character) => !character.parent && encumbranceOf(scene.game, character).setback > 0)
  return {
    scene,
    holders,
    // Nothing is gained by unloading a hold.
    mayMove: (item, { holder }) => people.some((one) => one === holder) && (!item.container || containersMove === true),
    mayGo: () => (place, to) =>
      holders.includes(to.holder) &&
      (!isItem(place) || (changesLoad(place, to.holder) && takesGear(place))) &&
      !to.around.some(isHidingPlace),
    sortOf: () => 1,
    isAwkward: (from) => from.around.some(isHidingPlace),
    // One more setback die on a friend is a fair price for a free manoeuvre.
    keepsThresholds: false,
    rate,
    fewestMoves: encumbered.length,
    tied,
  }
}

export function planBalance(scene: Scene, sharing: Sharing, effort: Effort = {}): SharingPlan {
  if (scene.game.measure === 'weight')
    throw new Refusal('This campaign does not use Encumbrance, so nobody is encumbered.')
  return planOf(scene, sharing.among, solve(balancingBrief(scene, sharing), effort))
}

/** Leaving a trifle counts for something, but for less than any point of Encumbrance. */
const COST_OF_A_TRIFLE = 1e-3

export function planLoot(original: Scene, pileId: string, among: string[], effort: Effort = {}): SharingPlan {
  const scene = structuredClone(original)
  const pile = scene.holders.find(({ id }) => id === pileId)
  if (!pile) throw new Refusal('That loot pile no longer exists.')
  const takers = named(scene, among).filter((holder) => holder !== pile)
  const costOf = (holder: Holder): Pair => {
    if (holder === pile) {
      const things = pile.items.reduce((count, { quantity }) => count + quantity, 0)
      return [holderLoad(scene.game, pile).total + things * COST_OF_A_TRIFLE, 0]
    }
    if (!isCharacter(holder) || !takers.includes(holder)) return [0, 0]
    // A sum of squares is least when everyone is equally near their threshold.
    const { load } = burdenOf(scene, holder)
    return [0, load ** 2 / (scene.game.measure === 'encumbrance' ? Math.max(1, thresholdOf(holder).total) : 1)]
  }
  const brief: Brief = {
    scene,
    holders: [...takers, pile],
    mayMove: (_, { holder, around }) => holder === pile && around.length === 0,
    mayGo: () => (place, to) => takers.includes(to.holder) && !isItem(place),
    sortOf: () => 1,
    keepsThresholds: true,
    rate(convoy) {
      const cost = convoy.map(costOf).reduce(addPairs)
      return { cost, slope: [cost[0] * SLOPE_PER_STEP, cost[1] * SLOPE_PER_STEP] }
    },
    tied,
  }
  return planOf(original, among, solve(brief, effort), pileId)
}
