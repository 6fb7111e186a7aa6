import { shuffled, type Dice } from '../../rules/random'
import { isItem } from '../../rules/tree'
import { workOfRating, type Judge, type RatedScore } from '../judge'
import { bearerAt, type Bearer, type Spot, type Stack } from '../layout'
import { Market } from './market'

/** The most that one market takes. A larger problem gets many short ones, each for a part of it. */
const MOST = { bearers: 9, spots: 10, goods: 40 }
const RATINGS_PER_PART = 11_000

/** Half of them are among those in most trouble, and the rest are any who might help. */
function someBearers(judge: Judge, dice: Dice): Bearer[] {
  const { layout, brief } = judge
  if (layout.bearers.length <= MOST.bearers) return layout.bearers
  const trouble = (bearer: Bearer) => {
    const finding = judge.recall(bearer)
    return finding.overfull ? 0 : (brief.weigh?.(finding.cost) ?? 0) * dice(100)
  }
  const troubled = shuffled(dice, layout.bearers)
    .map((bearer) => ({ bearer, trouble: trouble(bearer) }))
    .sort((one, other) => other.trouble - one.trouble)
    .slice(0, dice(MOST.bearers >> 1))
  return [...new Set([...troubled.map(({ bearer }) => bearer), ...shuffled(dice, layout.bearers)])].slice(
    0,
    MOST.bearers,
  )
}

/** Those in use first, so that the present loads can be bettered; then one of each kind of place, before any two. */
function someSpots(spots: readonly Spot[], goods: ReadonlySet<Stack>, dice: Dice): readonly Spot[] {
  if (spots.length <= MOST.spots) return spots
  const mixed = shuffled(dice, spots)
  const inUse = mixed.filter(({ parts }) => [...parts.keys()].some((stack) => goods.has(stack)))
  const kinds = new Map(mixed.map((spot) => [isItem(spot.place) ? JSON.stringify(spot.place.container) : spot, spot]))
  return [...new Set([...inUse.slice(0, MOST.spots >> 1), ...kinds.values(), ...mixed])].slice(0, MOST.spots)
}

/** Repacks those of these stacks that are not containers, until the judge has done so much work or they are good enough. */
export function shareOutByPrices(
  judge: Judge,
  dice: Dice,
  stacks: readonly Stack[],
  until: number,
  isGoodEnough: (best: RatedScore) => boolean,
): void {
  const { layout } = judge
  const loose = stacks.filter(({ inside }) => !inside)
  const isWhole =
    loose.length <= MOST.goods &&
    layout.bearers.length <= MOST.bearers &&
    layout.bearers.every((bearer) => layout.spotsOf(bearer).length <= MOST.spots)
  while (loose.length > 0 && judge.work < until && !isGoodEnough(judge.score() as RatedScore)) {
    const bearers = someBearers(judge, dice)
    const theirs = loose.filter(({ lying }) =>
      [...lying.keys()].some((spot) => bearers.includes(bearerAt(spot) as Bearer)),
    )
    const goods = new Set(shuffled(dice, theirs).slice(0, MOST.goods))
    const places = new Map(bearers.map((bearer) => [bearer, someSpots(layout.spotsOf(bearer), goods, dice)]))
    const rating = bearers.reduce((sum, bearer) => sum + workOfRating(bearer), 0) / bearers.length
    const end = isWhole ? until : Math.min(until, judge.work + RATINGS_PER_PART * rating)
    judge.work += loose.length
    if (goods.size > 0) new Market(judge, dice, [...goods], places, end).trade(isGoodEnough)
  }
}
