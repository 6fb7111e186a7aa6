// Players strike off what lies on the ship or is confiscated. Their money shows when more than that has happened to it.
import { fromHundredths } from '@shared/hundredths'
import type { Item } from '@shared/model'
import { formatMoney, formatNumber } from '@shared/words'
import { totalOf } from '../../catching-up/holdings'
import { listableOf } from '../../catching-up/things'
import { isCharacter } from '../../rules/tree'
import type { Workspace } from '../../store/workspace'
import { sum } from '../reading/values'
import type { ThingComparison } from './comparing'
import { saleSums, surplusOf, type Deals } from './deals'

export interface SignOfElsewhere {
  why: string
  /** The money fits this option exactly, so it is the default. */
  fitting?: 'sold' | 'carried'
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
  if (income <= 0 || fetches(losses)) return []
  const alone = struck.filter((one) => fits([one]))
  const sold = fits(struck) ? struck : alone.length === 1 ? alone : []
  const more = `${money(income)} has come in`
  if (sold.length > 0)
    return sold.map(({ one, ...sale }) => [one, { why: `${more}, which a sale would fetch`, fitting: 'sold', sale }])
  const [least = 0] = saleSums(Math.min(...struck.map((one) => worthOf([one]))))
  const isPlausible = arrived > 0 && income > losses && income >= least
  return (isPlausible ? struck : []).map(({ one, ...sale }) => [one, { why: `${more}, so it may be sold`, sale }])
}

/** A sheet that goes from 2 to 3, with 2 elsewhere, has one new thing or three. */
function replacements(things: readonly ThingComparison[], arrived: number, deals: Deals): Signs {
  return things.flatMap((one): Signs => {
    const away = one.figures.board - totalOf(one.thing.here)
    const extra = away > 0 && surplusOf(one) > 0 && one.finding === 'fromSheet' ? away * deals.priceOf(one) : 0
    if (extra === 0 || -arrived !== deals.gainsCost() + extra) return []
    const count = formatNumber(surplusOf(one) + away)
    return [[one, { why: `They have spent the price of ${count}`, fitting: 'carried' }]]
  })
}

/** `arrived` is the money that the sheet has brought to its own purse, in hundredths. */
export const signsOfElsewhere = (work: Workspace, things: readonly ThingComparison[], arrived: number, deals: Deals) =>
  new Map([...sales(work, things, arrived, deals), ...replacements(things, arrived, deals)])
