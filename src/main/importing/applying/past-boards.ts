// Says what the board had at the ends of the game sessions since a sheet was last read.
import { fromHundredths, toHundredths } from '@shared/hundredths'
import type { Item } from '@shared/model'
import { belongsTo, isShop, openStacks, totalOf } from '../../catching-up/holdings'
import { listableOf, type Thing } from '../../catching-up/things'
import { laterChangesTo } from '../../store/log'
import { positionOfSession } from '../../store/lookups'
import type { Reader } from '../../store/reader'
import { once } from '../../store/tables'
import type { Store } from '../../store/store'
import type { Sheet } from './sheet'

/** Nobody is further behind than this, and each past board takes time to read. */
const MOST_SESSIONS = 12

function momentsSince(store: Store, { key, source }: Sheet): number[] {
  const ended = store.read.sessionRows().slice(0, -1)
  const ends = (from: number) =>
    ended
      .slice(from)
      .slice(-MOST_SESSIONS)
      .flatMap(({ id }) => (store.hasBoard(id) ? store.endOf(id) : []))
  if (source)
    return ended.some(({ id }) => id === source.session) ? ends(ended.findIndex(({ id }) => id === source.session)) : []
  // Where the game session of the last reading is not noted, the log has the change that wrote the sheet's records.
  const read = laterChangesTo(store, 'importRecords', key, 0).at(-1)?.id
  return read === undefined ? [] : [read, ...ends(0).filter((moment) => moment > read)]
}

export class PastBoards {
  private readonly readers: () => Reader[]
  private readonly stacks = once(() => this.readers().map((read) => this.stacksIn(read)))

  constructor(
    private readonly store: Store,
    private readonly sheet: Sheet,
  ) {
    this.readers = once(() =>
      sheet.exported ? [] : momentsSince(store, sheet).map((moment) => store.readerAt(moment)),
    )
  }

  private stacksIn(read: Reader): Map<Thing | undefined, { stack: Item; at: string }[]> {
    const { holder: keeper, things, key } = this.sheet
    const ids = read.roster().flatMap(({ id, ours }) => (ours || id === keeper?.id ? id : []))
    const found = read.scene(ids).holders.flatMap((holder) => {
      const at = holder.kind === 'panel' ? (holder.parent ?? '') : holder.id
      const isTheirs = (stack: Item) =>
        at === keeper?.id ||
        belongsTo(stack, keeper?.id ?? '') ||
        (!stack.owner && stack.sourceKey?.startsWith(`${key}/`))
      return (isShop(holder) ? [] : openStacks(holder.items)).filter(isTheirs).map((stack) => ({ stack, at }))
    })
    return Map.groupBy(found, ({ stack }) => things.of(stack))
  }

  had(thing: Thing, figure: number): boolean {
    if (thing.records.some(({ board }) => board === figure)) return true
    return this.stacks().some((byThing) => {
      const where = Object.groupBy(byThing.get(thing) ?? [], ({ at }) =>
        this.sheet.things.isHere(thing as never, at) ? 'here' : 'elsewhere',
      )
      const [here = [], elsewhere = []] = [where.here, where.elsewhere].map((some) => some?.map(({ stack }) => stack))
      return figure === totalOf(here) || figure === totalOf(here) + listableOf({ records: thing.records, elsewhere })
    })
  }

  /** What has gone into and out of a purse since the last catch-up, in hundredths and in order. */
  paymentsOf(purseId: string | undefined, board: number): number[] {
    const { read } = this.store
    const { source, purseRecords } = this.sheet
    const start = toHundredths(purseRecords[0]?.board ?? purseRecords[0]?.amount ?? -1)
    const since = positionOfSession(read, source?.session ?? '')
    const lines = read.list('ledger').filter(({ purse }) => purse === purseId)
    const payments: number[] = []
    let figure = toHundredths(board)
    for (const { amount, session } of lines.toReversed()) {
      if (figure === start || positionOfSession(read, session) < since) break
      payments.push(toHundredths(amount))
      figure -= toHundredths(amount)
    }
    return figure === start ? payments.reverse() : []
  }

  /** `purseId` is missing for the party's purse. */
  hadInPurse(purseId: string | undefined, figure: number): boolean {
    if (this.sheet.purseRecords.some(({ board }) => board === figure)) return true
    const purseIn = (read: Reader) =>
      purseId ? fromHundredths(read.holderRow(purseId)?.purse ?? -1) : read.settings().purse
    return this.readers().some((read) => purseIn(read) === figure)
  }
}
