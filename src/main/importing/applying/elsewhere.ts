// Players strike off what lies on the ship or is confiscated. Their money shows when more than that has happened to it.
import { fromHundredths } from '@shared/hundredths'
import type { Item } from '@shared/model'
import { formatMoney } from '@shared/words'
import { isSupply, totalOf } from '../../catching-up/holdings'
import { LOWEST_PRICE, mayFetch, saleSums } from '../../catching-up/lacking'
import { isAllSeized, listableOf } from '../../catching-up/things'
import { isCharacter } from '../../rules/tree'
import type { Workspace } from '../../store/workspace'
import { sum } from '../reading/values'
import type { ThingComparison } from './comparing'
import { replaceable, type Deals } from './deals'

export interface SignOfElsewhere {
  why: string
  /** The money fits this option, so it is the default. */
  fitting?: 'sold' | 'carried' | 'sheet' | 'fetched'
  /** These stacks were struck off, and may have come back. */
  fetchable?: Item[]
  /** This many of these stacks may have been sold from where they lie. */
  sale?: { stacks: Item[]; count: number }
}

type Signs = [ThingComparison, SignOfElsewhere][]

const money = (hundredths: number) => formatMoney(fromHundredths(hundredths))

/** What has just been struck off while it lies in a vehicle or stash, from where its owner could sell it. */
function struckOffIn(work: Workspace, one: ThingComparison) {
  const { thing, finding, figures } = one
  const stacks = thing.elsewhere.filter(({ id, seizedAs }) => !seizedAs && !isCharacter(work.locate(id).holder))
  const count = Math.min(totalOf(stacks), listableOf(thing), (figures.then ?? 0) - figures.sheet)
  const isUnlisted = figures.sheet <= totalOf(thing.here)
  return finding === 'agreed' && isUnlisted && !thing.isSecret && count > 0 ? { one, stacks, count } : []
}

function sales(work: Workspace, things: readonly ThingComparison[], arrived: number, deals: Deals): Signs {
  const struck = things.flatMap((one) => struckOffIn(work, one))
  if (struck.length === 0) return []
  const worthOf = (some: typeof struck) => sum(some.map(({ one, count }) => count * deals.priceOf(one)))
  const [income, losses] = [arrived + deals.gainsCost(), deals.lossesWorth()]
  const fetches = (worth: number) => saleSums(worth).includes(income)
  const fits = (some: typeof struck) => worthOf(some) > 0 && [0, losses].some((rest) => fetches(worthOf(some) + rest))
  if (income <= 0) return []
  const onlyThat = (test: typeof fits) => {
    const alone = struck.filter((one) => test([one]))
    return test(struck) ? struck : alone.length === 1 ? alone : []
  }
  const exact = onlyThat(fits)
  // Where the carried gear alone could fetch the sum, it takes a customary price for all to show more.
  if (fetches(losses) && (exact.length === 0 || 2 * income > worthOf(exact) + losses)) return []
  const sold =
    exact.length > 0 || losses > 0 ? exact : onlyThat((some) => arrived > 0 && mayFetch(worthOf(some), income))
  const more = `${money(income)} has come in`
  if (sold.length > 0)
    return sold.map(({ one, ...sale }) => [one, { why: `${more}, which a sale could fetch`, fitting: 'sold', sale }])
  const [least = 0] = saleSums(Math.min(...struck.map((one) => worthOf([one]))))
  const isPlausible = arrived > 0 && income > losses && income >= least
  return (isPlausible ? struck : []).map(({ one, ...sale }) => [one, { why: `${more}, so it may be sold`, sale }])
}

/** Someone who replaces a confiscated pistol still lists one pistol. */
function replacements(things: readonly ThingComparison[], arrived: number, deals: Deals): Signs {
  const open = things.filter((one) => replaceable(one) > 0)
  const costOf = (some: typeof open) => sum(some.map((one) => replaceable(one) * deals.priceOf(one)))
  const spent = open.length > 0 ? -arrived - deals.gainsCost() : 0
  if (spent <= 0) {
    const raised = arrived < 0 ? open.filter(({ finding, thing }) => finding === 'fromSheet' && isAllSeized(thing)) : []
    return raised.map((one) => [one, { why: 'They have paid for no more than the difference', fitting: 'sheet' }])
  }
  const priced = open.filter((one) => costOf([one]) > 0)
  const alone = priced.filter((one) => costOf([one]) === spent)
  const bought = costOf(priced) === spent ? priced : alone.length === 1 ? alone : []
  const why = `They have spent ${money(spent)} that nothing else explains`
  if (bought.length > 0) return bought.map((one) => [one, { why: `${why}, which buys it anew`, fitting: 'carried' }])
  const affordable = priced.filter((one) => one.finding === 'agreed' && spent >= LOWEST_PRICE * costOf([one]))
  return affordable.map((one) => [one, { why: `${why}, so they may have bought it anew` }])
}

/** A pistol that was struck off and is listed again has come back, unless they have paid about its price. */
export function returns(things: readonly ThingComparison[], arrived: number, deals: Deals): Signs {
  return things.flatMap((one): Signs => {
    const { thing, finding, changes } = one
    // More of a supply is usually new, unless it is just what was struck off.
    const isWhole = totalOf(thing.here) === 0 && totalOf(thing.elsewhere) === changes.sheet
    const fetchable = thing.elsewhere.filter((stack) => stack.quantity > 0 && (isWhole || !isSupply(stack)))
    const isListedAgain = finding === 'fromSheet' && Number(changes.sheet) > 0 && listableOf(thing) === 0
    if (!isListedAgain || fetchable.length === 0) return []
    const cost = Number(changes.sheet) * deals.priceOf(one)
    return cost > 0 && -arrived >= LOWEST_PRICE * cost
      ? [[one, { why: `They have spent ${money(-arrived)}, so it may be new`, fitting: 'sheet', fetchable }]]
      : [[one, { why: 'They had struck it off, and have not paid for another', fitting: 'fetched', fetchable }]]
  })
}

/** `arrived` is the money that the sheet has brought to its own purse, in hundredths. */
export const signsOfElsewhere = (
  work: Workspace,
  things: readonly ThingComparison[],
  arrived: number,
  deals: Deals,
) => [...sales(work, things, arrived, deals), ...replacements(things, arrived, deals)]
