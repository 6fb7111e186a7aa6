// Reads a logged change as a GM would tell it: what went from where to where, and who paid.
import type { Character, Holder, Item } from '@shared/model'
import { headsOf } from '../../rules/groups'
import { families, type LineageEntry } from '../../rules/lineage'
import { isPartys } from '../../rules/ownership'
import { isThing } from '../../rules/totals'
import { isCharacter, isPanel, isVehicle, walk } from '../../rules/tree'
import { lineageBetween, rowsOfChange, type RowChange } from '../../store/log'
import type { Reader } from '../../store/reader'
import type { Store } from '../../store/store'
import type { PurseId } from '../purses'

/** Where some units lay, just before or just after the change. */
export interface Spot {
  /** The stack or attachment as it then was. */
  item: Item
  /** The stacks that had them. For an attachment, these are its hosts. */
  stackIds: string[]
  holder: Holder
  isOurs: boolean
  placeId: string
  depth: number
  isFitted?: true
}

/** Units that moved. Without `from` they entered the campaign, and without `to` they left it. */
export interface Flow {
  quantity: number
  from?: Spot
  to?: Spot
}

export interface Happening {
  flows: Flow[]
  /** Charges that stacks gained or, where negative, spent. */
  charges: { spot: Spot; count: number }[]
  /** Stacks that were repaired, with the condition that they had. */
  repairs: { spot: Spot; condition: Item['condition'] }[]
  /** Groups as they were, with the heads that they lost. */
  fallen: { group: Character; heads: number }[]
  /** What each purse gained, in hundredths. */
  purses: Map<PurseId, number>
  /** The lines of a deal, where the change recorded them. */
  prices: LineageEntry[]
  before: Map<string, Holder>
  after: Map<string, Holder>
  rows: RowChange[]
}

/** The holders that a change's rows name. */
export const holdersIn = (rows: readonly RowChange[]): Set<string> =>
  new Set(
    rows.flatMap((row) => {
      if (row.table === 'items') return [row.before, row.after].flatMap((version) => version?.holderId ?? [])
      return row.table === 'holders' ? row.id : []
    }),
  )

const holdersAt = (read: Reader, ids: Iterable<string>) =>
  new Map(read.scene(ids).holders.map((holder) => [holder.id, holder]))

/** The spots of the stacks that the change wrote, and of each vehicle as a host of attachments, by id. */
function spotsOf(holders: Map<string, Holder>, isCounted: (holder: Holder, id: string) => boolean) {
  const stacks = new Map<string, Spot>()
  const hosts = new Map<string, Omit<Spot, 'item'> & { parts: Item[] }>()
  for (const holder of holders.values()) {
    const isOurs = isPartys((isPanel(holder) && holders.get(holder.parent ?? '')) || holder)
    const spotOf = (id: string, placeId: string, depth: number) => ({ stackIds: [id], holder, isOurs, placeId, depth })
    if (isVehicle(holder)) hosts.set(holder.id, { ...spotOf(holder.id, holder.id, 0), parts: holder.attachments })
    walk(holder.items, (item, around) => {
      if (!isThing(item) || !isCounted(holder, item.id)) return
      const spot = spotOf(item.id, around.at(-1)?.id ?? holder.id, around.length)
      stacks.set(item.id, { ...spot, item })
      hosts.set(item.id, { ...spot, parts: item.attachments })
    })
  }
  return { stacks, hosts }
}

/** Units that a spot gained or, where negative, lost. */
interface Shift {
  spot: Spot
  count: number
  family: string
}

/** Splitting and merging within one place shift nothing, so the stacks of a family are counted together there. */
function stackShifts(before: Map<string, Spot>, after: Map<string, Spot>, familyOf: (id: string) => string): Shift[] {
  const counted = [before, after].flatMap((spots, at) =>
    [...spots.values()].map((spot) => ({ spot, count: (at ? 1 : -1) * spot.item.quantity })),
  )
  const keyOf = ({ item, holder, placeId }: Spot) => JSON.stringify([familyOf(item.id), holder.id, placeId, item.state])
  return [...Map.groupBy(counted, ({ spot }) => keyOf(spot)).values()].flatMap((alike) => {
    const count = alike.reduce((sum, one) => sum + one.count, 0)
    const side = alike.filter((one) => one.count * count > 0).map(({ spot }) => spot)
    const [first] = side
    if (!first) return []
    return { spot: { ...first, stackIds: side.map(({ item }) => item.id) }, count, family: familyOf(first.item.id) }
  })
}

function lacking(parts: readonly Item[], others: readonly Item[]): Item[] {
  const names = others.map(({ name }) => name)
  return parts.filter(({ name }) => !names.includes(name) || !names.splice(names.indexOf(name), 1))
}

/** Pairs losses with gains, first within a family and then by name, as fitting and taking off change an id. */
function flowsOf(shifts: Shift[]): Flow[] {
  const flows: Flow[] = []
  for (const keyOf of [({ family }: Shift) => family, ({ spot }: Shift) => spot.item.name]) {
    for (const alike of Map.groupBy(shifts, keyOf).values()) {
      const gains = alike.filter(({ count }) => count > 0)
      for (const loss of alike) {
        for (let gain = gains.at(-1); gain && loss.count < 0; gain = gains.at(-1)) {
          const quantity = Math.min(gain.count, -loss.count)
          flows.push({ quantity, from: loss.spot, to: gain.spot })
          loss.count += quantity
          if ((gain.count -= quantity) === 0) gains.pop()
        }
      }
    }
  }
  const unpaired = shifts.filter(({ count }) => count !== 0)
  return [
    ...flows,
    ...unpaired.map(({ spot, count }) => ({ quantity: Math.abs(count), [count > 0 ? 'to' : 'from']: spot })),
  ]
}

export function whatHappened(store: Store, changeId: number): Happening {
  const rows = rowsOfChange(store, changeId)
  const ends = [changeId - 1, changeId].map((moment) => store.readerAt(moment))
  // One who carried another at only one end must be read at both, or they would seem to have gone.
  const ids = ends.flatMap((read) => read.related(holdersIn(rows)).map(({ id }) => id))
  const [before, after] = ends.map((read) => holdersAt(read, ids)) as [Map<string, Holder>, Map<string, Holder>]
  const fallen = [...before.values()].filter(isCharacter).flatMap((group) => {
    const left = after.get(group.id)
    const heads = headsOf(group) - (left ? headsOf(left) : 0)
    return headsOf(group) > 1 && heads > 0 ? { group, heads } : []
  })
  const hasFallen = (id: string) => fallen.some(({ group }) => group.id === id)
  const written = new Set(rows.map(({ id }) => id))
  const isCounted = (holder: Holder, id: string) => written.has(id) && !hasFallen(holder.id)
  const [was, became] = [spotsOf(before, isCounted), spotsOf(after, isCounted)]

  const lineage = lineageBetween(store, changeId - 1, changeId)
  const shifts = stackShifts(was.stacks, became.stacks, families(lineage))
  const sources = new Map(lineage.flatMap(({ kind, fromId, toId }) => (kind === 'split' ? [[toId, fromId]] : [])))
  const originOf = (id: string): string => (sources.has(id) ? originOf(sources.get(id) as string) : id)
  for (const [id, { parts, ...host }] of became.hosts) {
    const earlier = was.hosts.get(originOf(id))
    if (!earlier) continue
    const shiftOf = (count: number) => (item: Item) =>
      shifts.push({ spot: { ...host, item, isFitted: true, depth: Infinity }, count, family: item.id })
    lacking(parts, earlier.parts).forEach(shiftOf(1))
    lacking(earlier.parts, parts).forEach(shiftOf(-1))
  }
  const charges = [...became.stacks.values()].flatMap((spot) => {
    const [then, now] = [was.stacks.get(originOf(spot.item.id))?.item.charges, spot.item.charges]
    return then && now && then.left !== now.left ? { spot, count: now.left - then.left } : []
  })
  const repairs = [...became.stacks.values()].flatMap((spot) => {
    const { condition } = was.stacks.get(spot.item.id)?.item ?? {}
    return condition && !spot.item.condition ? { spot, condition } : []
  })

  const purses = new Map<PurseId, number>()
  for (const row of rows) {
    if ((row.table !== 'campaign' && row.table !== 'holders') || hasFallen(row.id)) continue
    const gain = (row.after?.purse ?? 0) - (row.before?.purse ?? 0)
    if (gain !== 0) purses.set(row.table === 'holders' ? row.id : undefined, gain)
  }
  const prices = lineage.filter(({ amount }) => amount !== null)
  return { flows: flowsOf(shifts), charges, repairs, fallen, purses, prices, before, after, rows }
}
