import { sessionFieldsSchema } from '@shared/model'
import { idRef, newId } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
import { z } from 'zod'
import type { Reader } from '../store/reader'
import { closingOf } from '../views/load-history'
import { change, query, requirePresent, task, type Context } from './define'
import { edited, someOf } from './editing'
import { today } from '../formats/whole-campaign'
import { worded } from './wording'

export const sessionDetails = query(z.strictObject({ id: idRef.optional() }), (read, { id }) => {
  if (id === undefined) return { number: read.currentSession().number + 1, title: '', date: today(), notes: undefined }
  const { number, title, date, notes } = read.get('sessions', id)
  return { number, title, date, notes }
})

function checkNumberIsFree(read: Reader, number: number, id?: string): void {
  if (read.list('sessions').some((other) => other.number === number && other.id !== id)) {
    throw new Refusal(`There is a game session ${number} already.`)
  }
}

const beginSession = change(sessionFieldsSchema, (work, fields) => {
  checkNumberIsFree(work.read, fields.number)
  work.put('sessions', { ...work.read.currentSession(), closing: closingOf(work.read) })
  const id = newId()
  work.put('sessions', { id, ...fields })
  return {
    ...worded('Start', 'Started', `game session ${fields.number}${fields.title && `: ${fields.title}`}`),
    value: id,
  }
})

/** Ends the present game session, whose loads are then kept for the chart, and begins the next. */
export const startSession = task(sessionFieldsSchema, (context: Context, fields) => {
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

const boardRows = (read: Reader) => {
  const holders = read.rows.all('holders')
  return { holders, items: holders.flatMap(({ id }) => read.itemRows(id)) }
}

/** Brings back the holders, gear and money of a past game session. Prep, such as checkpoints and the catalogue, stays as it is. */
export const restoreSession = task(z.strictObject({ id: idRef }), (context: Context, { id }) => {
  requirePresent(context)
  const { store } = context
  store.change((work) => {
    const past = store.reader({ session: id })
    const secrets = store.secrets()
    const [now, then] = [boardRows(work.read), boardRows(past)]
    for (const table of ['holders', 'items'] as const) {
      for (const row of now[table]) work.write({ table, id: row.id, row: null })
      for (const row of then[table]) work.write({ table, id: row.id, row: secrets.annotate(table, row) })
    }
    work.updateSettings({ purse: past.settings().purse })
    return worded('Restore', 'Restored', `the board of game session ${work.read.get('sessions', id).number}`)
  })
})
