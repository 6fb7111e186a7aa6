// Says what the board had at the ends of the game sessions since a sheet was last read.
import { toHundredths } from '@shared/hundredths'
import type { Item } from '@shared/model'
import { belongsTo, isShop, openStacks, totalOf } from '../../catching-up/holdings'
import {
  LEFT_OVER,
  paymentsSince,
  recentPayments,
  savedPurse,
  totalPaid,
  withCauses,
  type Payment,
} from '../../catching-up/past-payments'
import { listableOf, type Thing } from '../../catching-up/things'
import { changeThatMade, laterChangesTo } from '../../store/log'
import type { Reader } from '../../store/reader'
import { once } from '../../store/tables'
import type { Store } from '../../store/store'
import type { Workspace } from '../../store/workspace'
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
    private readonly work: Workspace,
    private readonly sheet: Sheet,
  ) {
    this.readers = once(() =>
      sheet.exported ? [] : momentsSince(store, sheet).map((moment) => store.readerAt(moment)),
    )
  }

  get sessionsEnded(): number {
    return this.readers().length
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

  /** Whether they had this many with them only because some were lent out, or borrowed. */
  hadByLoan(thing: Thing, figure: number): boolean {
    const { things, holder } = this.sheet
    return this.stacks().some((byThing) => {
      const all = byThing.get(thing) ?? []
      const here = all.flatMap(({ stack, at }) => (things.isHere(thing as never, at) ? stack : []))
      const isLoan = here.length < all.length || here.some(({ owner }) => owner && owner !== holder?.id)
      return isLoan && figure === totalOf(here)
    })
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

  /** Whether a stack had this many charges left at the end of one of those game sessions. */
  hadCharges(stackId: string, left: number): boolean {
    return this.stacks().some((byThing) =>
      byThing.values().some((found) => found.some(({ stack }) => stack.id === stackId && stack.charges?.left === left)),
    )
  }

  /** A purse's payments in order, since it last had what the sheet said or, failing that, since the last catch-up. */
  paymentsOf(purseId: string | undefined, board: number): Payment[] {
    const { read } = this.store
    const { amount: then = -1, board: caughtUp = then } = this.sheet.purseRecords[0] ?? {}
    const all = recentPayments(read, purseId, MOST_SESSIONS)
    // A message in this very catch-up has no line in the ledger yet.
    const unsaved = toHundredths(board) - toHundredths(savedPurse(read, purseId))
    if (unsaved !== 0) all.push({ amount: unsaved, words: this.work.whyPaid.get(purseId)?.words ?? 'In this catch-up' })
    const explained = (some: Payment[]) => withCauses(this.store, purseId, some, this.sheet.file?.savedAt)
    // The purse may have come back to a figure since, so the log says where the last catch-up lies among the payments.
    const logged = this.sinceLastRead(all)
    const isWhole = toHundredths(board) - totalPaid(logged) === toHundredths(caughtUp)
    const sinceCatchUp = isWhole ? logged : caughtUp === board ? [] : paymentsSince(caughtUp, board, all)
    const sinceThen = paymentsSince(then, board, all)
    if (sinceThen && sinceThen.length >= (isWhole ? logged.length : 0)) return explained(sinceThen)
    const amount = toHundredths(caughtUp) - toHundredths(then)
    const left = amount === 0 ? [] : [{ id: LEFT_OVER, amount, words: 'Left to write down at the last catch-up' }]
    return sinceCatchUp ? [...left, ...explained(sinceCatchUp)] : []
  }

  private sinceLastRead(payments: readonly Payment[]): Payment[] {
    const read = laterChangesTo(this.store, 'importRecords', this.sheet.key, 0).at(-1)?.id ?? Infinity
    const isBefore = ({ id }: Payment) => id !== undefined && (changeThatMade(this.store, 'ledger', id) ?? 0) <= read
    return payments.slice(payments.findLastIndex(isBefore) + 1)
  }

  /** The payments at the table since the last catch-up, if they have brought the purse back to where it was. */
  paymentsThatCancel(purseId: string | undefined): Payment[] {
    const since = this.sinceLastRead(recentPayments(this.store.read, purseId, 2))
    return totalPaid(since) === 0 ? withCauses(this.store, purseId, since, this.sheet.file?.savedAt) : []
  }

  /** `purseId` is missing for the party's purse. */
  hadInPurse(purseId: string | undefined, figure: number): boolean {
    if (this.sheet.purseRecords.some(({ board }) => board === figure)) return true
    return this.readers().some((read) => savedPurse(read, purseId) === figure)
  }
}
