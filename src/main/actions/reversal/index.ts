// Takes back what a past change did to gear and money, from the campaign as it now is.
import { fromHundredths } from '@shared/hundredths'
import { jobSchema, type Holder, type Item } from '@shared/model'
import { isSame } from '@shared/model/compact'
import { Refusal } from '@shared/refusal'
import { newCopyOf } from '../../rules/copies'
import { isThing, Totals } from '../../rules/totals'
import { isPanel } from '../../rules/tree'
import { holderFrom, holderRow } from '../../store/rows'
import type { Store } from '../../store/store'
import type { Workspace } from '../../store/workspace'
import { removeIfEmptyPile } from '../gear'
import { takeBack, takeBackCharges } from './gear'
import { raise, rejoin } from './groups'
import { takeBackMoney } from './money'
import { Tracer } from './tracing'
import { whatHappened, type Flow, type Happening } from './what-happened'

export interface Reversal {
  /** What could not be taken back, each in words. */
  shortfalls: string[]
  gear: Pick<Item, 'name' | 'quantity'>[]
  money: number
}

/** Holders that the change removed come back empty, for their gear and money to return to. */
function bringBackHolders({ work, store }: Tracer, { before, after, fallen }: Happening): void {
  const isGone = (holder: Holder) =>
    !after.has(holder.id) && !work.has(holder.id) && !fallen.some(({ group }) => group === holder)
  // Fitting a compartment again builds its panel.
  const comesWithAPart = (holder: Holder) => isPanel(holder) && holder.builtBy && after.has(holder.parent ?? '')
  const gone = [...before.values()].filter((holder) => isGone(holder) && !comesWithAPart(holder))
  for (const was of gone.sort((one, other) => Number(isPanel(one)) - Number(isPanel(other)))) {
    const parent = was.parent !== undefined && work.has(was.parent) ? was.parent : undefined
    if (isPanel(was) && !parent) continue
    const places = was.items.filter((item) => !isThing(item)).map((item) => ({ ...item, contents: [] }))
    const items = places.map((place) => (work.isTaken(place.id) ? newCopyOf(place) : place))
    const row = store.secrets().applyTo('holders', { ...holderRow(was, 0), purse: 0 })
    work.totals.bringInHolder(work.addHolder({ ...holderFrom(row, items), parent }))
  }
}

function putRidersBack(work: Workspace, { before, after }: Happening): Holder[] {
  return [...before.values()].filter(({ id, parent }) => {
    const became = after.get(id)
    if (!became || became.parent === parent || !work.has(id) || (parent !== undefined && !work.has(parent)))
      return false
    const rider = work.holder(id)
    if (rider.parent === became.parent) work.setCarrier(rider, parent)
    return rider.parent === parent
  })
}

function reopenJobs(work: Workspace, { rows }: Happening): void {
  for (const row of rows) {
    const job = row.table === 'jobs' && row.before && work.read.find('jobs', row.id)
    if (job) work.put('jobs', { ...job, delivered: jobSchema.parse(JSON.parse(row.before?.body ?? '')).delivered })
  }
}

/** The days towards a weekly or monthly upkeep go back too, unless more have been counted since. */
function setUpkeepBack(work: Workspace, { rows }: Happening): void {
  for (const { table, id, before, after } of rows)
    if (table === 'upkeep' && before && isSame(work.read.rows.one(table, id), after))
      work.write({ table, id, row: before })
}

/** A pile that the change made goes once it is empty again. */
function removeEmptyPiles(work: Workspace, { before, after }: Happening): void {
  for (const { id } of after.values()) if (!before.has(id) && work.has(id)) removeIfEmptyPile(work, id)
}

/** Containers go back before their contents, and hosts before their attachments. */
const depthOf = ({ from, to }: Flow) => Math.min(1000, Math.max(from?.depth ?? 0, to?.isFitted && from ? 1000 : 0))

/** Whether a change left every total as it was. */
function wasEven({ before, after, purses }: Happening): boolean {
  const net = new Totals().addMoney(fromHundredths(purses.get(undefined) ?? 0))
  for (const holder of after.values()) net.addHolder(holder)
  for (const holder of before.values()) net.addHolder(holder, -1)
  return net.anyLeft === undefined
}

export function reverse(work: Workspace, store: Store, changeId: number): Reversal {
  const past = whatHappened(store, changeId)
  const tracer = new Tracer(work, store, changeId)
  work.reverses = changeId
  work.totals.releaseFromShops()
  bringBackHolders(tracer, past)
  const raised = past.fallen.map((fallen) => ({ ...fallen.group, group: raise(tracer, past.flows, fallen) }))
  const flows = past.flows.filter(({ quantity }) => quantity > 0).sort((one, other) => depthOf(one) - depthOf(other))
  const taken = new Map(flows.map((flow) => [flow, takeBack(tracer, flow)]))
  for (const charges of past.charges) takeBackCharges(tracer, charges)
  for (const { spot, condition } of past.repairs)
    for (const stack of tracer.gather(spot, spot.item.quantity)) stack.condition ??= condition
  const riders = putRidersBack(work, past)
  const money = takeBackMoney(tracer, past, taken, raised)
  for (const { id, group } of raised) rejoin(work, group, id)
  reopenJobs(work, past)
  setUpkeepBack(work, past)
  removeEmptyPiles(work, past)
  if (wasEven(past) && !work.totals.isEven)
    throw new Refusal('That cannot be reversed now without making or losing something.')
  const gear = [
    ...past.fallen.map(({ group, heads }) => ({ name: group.name, quantity: heads })),
    ...[...taken].map(([{ from, to = from }, quantity]) => ({ name: to?.item.name ?? '', quantity })),
    ...riders.map(({ name }) => ({ name, quantity: 1 })),
  ]
  return { shortfalls: [...new Set(tracer.shortfalls)], gear: gear.filter(({ quantity }) => quantity > 0), money }
}
