// A restore takes back play, and keeps what the GM has prepared since. This tells the two apart.
import { fromHundredths } from '@shared/hundredths'
import { sumOf } from '../rules/trade'
import { changesAround, laterChangesTo } from '../store/log'
import type { Store } from '../store/store'
import type { Workspace } from '../store/workspace'
import { destroyItem, spill } from './gear'
import { putBack, remake, takeBack } from './reversal/gear'
import { Tracer } from './reversal/tracing'
import { whatHappened, type Happening } from './reversal/what-happened'

type Table = 'holders' | 'jobs'

const isNewer = (store: Store, table: Table, id: string, moment: number) =>
  laterChangesTo(store, table, id, moment)[0]?.image === null

function isInPrep(image: string | null): boolean {
  const { fields, body = fields } = JSON.parse(image ?? '{}') as { fields?: string; body?: string }
  return (JSON.parse(body ?? '{}') as { prep?: string }).prep !== undefined
}

/** Whether a holder or a job that is in prep now was made after `moment`, or has been in prep ever since. */
export const isOnlyPrepared = (store: Store, table: Table, id: string, moment: number): boolean =>
  isNewer(store, table, id, moment) || laterChangesTo(store, table, id, moment).every(({ image }) => isInPrep(image))

/** Each set of holders between which a change passed gear, money or people. The party's purse is the empty id. */
const exchangesIn = ({ flows, purses, fallen, before, after }: Happening): string[][] => [
  ...flows.flatMap(({ from, to }) => (from && to ? [[from.holder.id, to.holder.id]] : [])),
  [...purses.keys()].map((id) => id ?? ''),
  fallen.length > 0 ? [...before.keys(), ...after.keys()] : [],
]

/** The prepared holders give up what they got from play in one change, and have again what they gave. */
function takeBackExchange(tracer: Tracer, { flows, purses }: Happening, prepared: ReadonlySet<string>): void {
  const { work } = tracer
  for (const flow of flows) {
    const { from, to, quantity } = flow
    if (!from || !to) continue
    const [gave, got] = [from, to].map(({ holder }) => prepared.has(holder.id))
    if (gave && got) takeBack(tracer, flow)
    else if (gave) putBack(tracer, remake(tracer, from, quantity), from)
    else if (got) {
      for (const stack of tracer.gather({ ...to, isOurs: false }, quantity)) {
        spill(work, stack)
        destroyItem(work, stack.id)
      }
    }
  }
  for (const [id = '', gain] of purses.size > 1 ? purses : []) {
    const holder = prepared.has(id) ? work.holder(id) : undefined
    if (holder && 'purse' in holder) holder.purse = Math.max(0, sumOf([holder.purse, -fromHundredths(gain)]))
  }
}

/**
 * Returns the holders that stay as they are when the board of `moment` comes back. One that was there then, and has
 * since exchanged something with play, comes back with the board. A newer one stays, less those exchanges.
 */
export function setPrepApart(work: Workspace, store: Store, moment: number): Set<string> {
  const inPrep = work.read.roster().flatMap(({ id, prep }) => (prep ? id : []))
  const prepared = new Set(inPrep.filter((id) => isOnlyPrepared(store, 'holders', id, moment)))
  const changeIds = [...new Set([...prepared].flatMap((id) => changesAround(store, id, moment)))]
  const changes = changeIds.sort((one, other) => one - other).map((id) => ({ id, past: whatHappened(store, id) }))
  const crossing = (past: Happening) =>
    exchangesIn(past).filter((ids) => ids.some((id) => prepared.has(id)) && !ids.every((id) => prepared.has(id)))
  for (let size = Infinity; prepared.size < size;) {
    size = prepared.size
    for (const { past } of changes) {
      for (const id of crossing(past).flat())
        if (past.fallen.length > 0 || !isNewer(store, 'holders', id, moment)) prepared.delete(id)
    }
  }
  const first = changes.findIndex(({ past }) => crossing(past).length > 0)
  for (const { id, past } of first < 0 ? [] : changes.slice(first).reverse())
    takeBackExchange(new Tracer(work, store, id), past, prepared)
  return prepared
}
