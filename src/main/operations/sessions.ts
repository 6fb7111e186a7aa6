import { sessionFieldsSchema } from '@shared/model'
import { idRef, newId, whole } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
import { z } from 'zod'
import { forgetLapsedArrangements } from '../actions/lapsed'
import { settleUpkeep, upkeepWords } from '../actions/upkeep'
import type { Reader } from '../store/reader'
import { allSessions, closingOf } from '../views/timeline/closings'
import { change, query, task, type Context } from './define'
import { handOverPrep } from './prep/preps'
import { presentWealth } from '../store/wealth'
import { edited, someOf } from './editing'
import { today } from '@shared/today'
import { worded } from './wording'

/** As many days pass between game sessions as last time, or at first enough for a weekly upkeep. */
const usualDays = (read: Reader) =>
  read.currentSession().days ?? (read.list('upkeep').some(({ every }) => every === 'week') ? 7 : 0)

export const sessionDetails = query(z.strictObject({ id: idRef.optional() }), (read, { id }) => {
  // The prep's title is not offered, as it is a secret and players read a game session's title.
  if (id === undefined)
    return {
      number: read.currentSession().number + 1,
      title: '',
      date: today(),
      notes: undefined,
      days: usualDays(read),
    }
  const { number, title, date, notes } = read.get('sessions', id)
  return { number, title, date, notes }
})

function checkNumberIsFree(read: Reader, number: number, id?: string): void {
  if (allSessions(read).some((other) => other.number === number && other.id !== id)) {
    throw new Refusal(`There is a game session ${number} already.`)
  }
}

/** With `days`, the upkeep for them and for one game session is settled as the new one begins. */
const startSchema = sessionFieldsSchema.extend({ days: whole(0, 10_000).optional() })

const beginSession = change(startSchema, (work, { days, ...fields }) => {
  checkNumberIsFree(work.read, fields.number)
  const id = newId()
  forgetLapsedArrangements(work)
  const ended = handOverPrep(work, work.read.currentSession(), id)
  work.put('sessions', { ...ended, closing: closingOf(work.read), wealth: presentWealth(work.read).total })
  work.put('sessions', {
    id,
    ...fields,
    days: work.read.list('upkeep').some(({ every }) => every !== 'session') ? days : undefined,
  })
  const { label, sentence } = worded(
    'Start',
    'Started',
    `game session ${fields.number}${fields.title && `: ${fields.title}`}`,
  )
  const period = days === undefined ? undefined : { days, sessions: 1 }
  const upkeep = period && upkeepWords(work, period, settleUpkeep(work, period))
  return { label, sentence: upkeep ? `${sentence} ${upkeep}` : sentence, value: id }
})

/** Ends the present game session, whose loads are then kept for the chart, and begins the next. */
export const startSession = task(startSchema, (context: Context, fields) => {
  if (context.store.history.draftStart !== undefined) throw new Refusal('Keep or discard the draft first.')
  return beginSession(context, fields)
})

const someFields = someOf(sessionFieldsSchema)

export const editSession = change(
  z.strictObject({ id: idRef, fields: someFields, was: someFields.optional() }),
  (work, input) => {
    const session = work.read.get('sessions', input.id)
    const fields = edited(sessionFieldsSchema, session, input.fields, input.was)
    checkNumberIsFree(work.read, fields.number, input.id)
    work.put('sessions', { ...session, ...fields })
    return worded('Edit', 'Edited', `game session ${fields.number}`)
  },
)
