// Remembers which events a player's messages have told of, so that next week's like event is not taken for one of them.
import type { CatchUpCard } from '@shared/catch-up'
import type { Imported } from '@shared/model'
import { isSame } from '@shared/model/compact'
import { MESSAGE_RECORDS } from '@shared/model/imports'
import { crc32 } from 'node:zlib'
import type { Reader } from '../../store/reader'
import type { ImportRecords } from '../records'

export type ToldEvent = NonNullable<Imported['told']>[number]

type MessageCard = Pick<CatchUpCard, 'text' | 'speakerIds'>

const keyOf = (speakerId: string, text: string) => `${MESSAGE_RECORDS}${speakerId}/${crc32(text.trim())}`

export class Told {
  private readonly now = new Map<string, Pick<Imported, 'told' | 'made' | 'listed' | 'amount'>>()
  private card: MessageCard = {}
  private speakerIds: readonly string[] = []
  readonly session: string

  /** `texts` are those of all the messages in this catch-up. */
  constructor(
    private readonly read: Reader,
    private readonly records: ImportRecords,
    private readonly texts: readonly string[],
  ) {
    this.session = read.currentSession().id
  }

  /** What is noted from now on is of this message or, with a speaker, of their part of it. */
  begin(card: MessageCard, speakerId?: string): void {
    this.card = card
    this.speakerIds = speakerId ? [speakerId] : (card.speakerIds ?? [])
  }

  /** What a message says of someone else is still theirs to tell, so it is noted nowhere. */
  private recordOf(holderId: string) {
    const key = keyOf(holderId, this.card.text ?? '')
    const record = this.now.get(key) ?? {}
    if (this.speakerIds.includes(holderId)) this.now.set(key, record)
    return record
  }

  /** Who tells of this holder, if it is not their own player. */
  tellerOf(holderId: string): string | undefined {
    const { speakerIds } = this
    return speakerIds.includes(holderId) ? undefined : speakerIds[0]
  }

  /** Whether the holder's own messages in this game session have told of such an event. */
  hasSaid(holderId: string, { key, change }: Pick<ToldEvent, 'key' | 'change'>): boolean {
    const now = [...this.now].flatMap(([id, record]) => (id.startsWith(`${MESSAGE_RECORDS}${holderId}/`) ? record : []))
    const before = this.records.under(MESSAGE_RECORDS + holderId).filter(({ session }) => session === this.session)
    return [...now, ...before].some(({ told = [] }) => told.some((one) => one.key === key && one.change === change))
  }

  note(holderId: string, event: ToldEvent): void {
    ;(this.recordOf(holderId).told ??= []).push(event)
  }

  noteMade(tellerId: string, made: NonNullable<Imported['made']>[number]): void {
    ;(this.recordOf(tellerId).made ??= []).push(made)
  }

  noteListed(holderId: string, listed: string[], purse: number | undefined): void {
    Object.assign(this.recordOf(holderId), { listed, amount: purse })
  }

  /** The keys of what was on the holder's last list before this catch-up, if they have sent one. */
  listedBefore(holderId: string): string[] | undefined {
    return this.records.under(MESSAGE_RECORDS + holderId).findLast(({ listed }) => listed)?.listed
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
    for (const [id, said] of this.now) {
      if (Object.entries(said).every(([field, value]) => isSame(records.get(id)?.[field as keyof Imported], value)))
        continue
      // A player may send a list only now and then, so the last one stays until the next.
      for (const old of records.under(id.slice(0, id.lastIndexOf('/'))))
        if (old.session !== session && old.session !== last && (said.listed || !old.listed)) records.forget(old.id)
      records.forget(id)
      records.remember({ id, session, ...said })
    }
  }
}
