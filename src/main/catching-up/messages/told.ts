// Remembers which events a player's messages have told of, so that next week's like event is not taken for one of them.
import type { Imported } from '@shared/model'
import { isSame } from '@shared/model/compact'
import { MESSAGE_RECORDS } from '@shared/model/imports'
import { crc32 } from 'node:zlib'
import type { Reader } from '../../store/reader'
import type { ImportRecords } from '../records'

export type ToldEvent = NonNullable<Imported['told']>[number]

const keyOf = (speakerId: string, text: string) => `${MESSAGE_RECORDS}${speakerId}/${crc32(text.trim())}`

export class Told {
  private readonly now = new Map<string, ToldEvent[]>()
  private message = { text: '', speakerIds: new Set<string>() }
  readonly session: string

  /** `texts` are those of all the messages in this catch-up. */
  constructor(
    private readonly read: Reader,
    private readonly records: ImportRecords,
    private readonly texts: readonly string[],
  ) {
    this.session = read.currentSession().id
  }

  begin(text: string, speakerIds: Set<string>): void {
    this.message = { text, speakerIds }
  }

  /** What a message says of someone else is still theirs to tell. */
  note(holderId: string, event: ToldEvent): void {
    if (!this.message.speakerIds.has(holderId)) return
    const key = keyOf(holderId, this.message.text)
    this.now.set(key, [...(this.now.get(key) ?? []), event])
  }

  /** The same message may be pasted twice, and another in the same game session may say it all again. */
  earlier(holderId: string): ToldEvent[] {
    const repeats = new Set(this.texts.map((text) => keyOf(holderId, text)))
    const others = this.records.under(MESSAGE_RECORDS + holderId).filter(({ id }) => !repeats.has(id))
    return others.flatMap(({ session, told = [] }) => (session === this.session ? [] : told))
  }

  save(): void {
    const { records, session } = this
    const last = this.read.sessionRows().at(-2)?.id
    for (const [id, told] of this.now) {
      if (isSame(records.get(id)?.told, told)) continue
      for (const old of records.under(id.slice(0, id.lastIndexOf('/'))))
        if (old.session !== session && old.session !== last) records.forget(old.id)
      records.remember({ id, session, told })
    }
  }
}
