// What a player without a sheet has said in this game session, and so need not be told.
import { fromHundredths, toHundredths } from '@shared/hundredths'
import type { Imported } from '@shared/model'
import { MESSAGE_RECORDS } from '@shared/model/imports'
import { nameKey } from '../../matching/words'
import { laterChangesTo } from '../../store/log'
import type { Reader } from '../../store/reader'
import type { Store } from '../../store/store'
import { loggedEvents, MONEY } from '../events'
import { ImportRecords } from '../records'
import type { Correction } from './corrections'

export class OwnWord {
  private readonly session: string
  private readonly records: Imported[]
  private readonly hasReadExport: boolean

  constructor(
    private readonly store: Store,
    truth: Reader,
    private readonly id: string,
  ) {
    this.session = truth.currentSession().id
    this.hasReadExport = truth.list('sheetSources').some(({ holder, session }) => !holder && session === this.session)
    this.records = new ImportRecords(truth).under(MESSAGE_RECORDS + id).filter((one) => one.session === this.session)
  }

  /** Their list and the moment at which it was read, if that is the last that they have sent. */
  lastList(): { keys: Set<string>; purse?: number; moment: number } | undefined {
    const { listed, amount } = this.records.at(-1) ?? {}
    const writes = listed ? laterChangesTo(this.store, 'importRecords', MESSAGE_RECORDS + this.id, 0) : []
    const moment = writes.findLast(({ id }) => id <= this.store.endOf(this.session))?.id
    return moment === undefined ? undefined : { keys: new Set(listed), purse: amount, moment }
  }

  /** Takes out of each correction what their messages have told of, and what they have edited in an export. */
  lessWhatIsTold(corrections: readonly Correction[]): Correction[] {
    const told = this.records.flatMap(({ told: events = [], made = [], session }) => [
      ...events,
      // A count or a purse that they state is no event, but a gain is noted as both.
      ...made
        .filter(({ holder }) => holder === this.id)
        .filter(({ key, change }) => key === MONEY || change < 0 || !events.some((one) => one.key === key))
        .map((one) => ({ ...one, session })),
    ])
    const logged = this.hasReadExport ? loggedEvents(this.store, this.id) : []
    const edited = logged.filter(({ sheet, key }) => sheet && !told.some((one) => one.key === key))
    const events = [...told, ...edited].filter(({ session }) => session === this.session)
    return corrections.map((correction) => {
      const { name, isMoney, was, now, lent = 0 } = correction
      const key = isMoney ? MONEY : nameKey(name)
      const change = events.reduce((sum, one) => sum + (one.key === key ? one.change : 0), 0)
      if (isMoney) return { ...correction, was: Math.max(0, fromHundredths(toHundredths(was) + change)) }
      // Two messages may have told of one event.
      return change * (now + lent - was - change) >= 0 ? { ...correction, was: was + change } : correction
    })
  }
}
