import { sessionFieldsSchema } from '@shared/model'
import { idRef, newId } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
import { z } from 'zod'
import type { Reader } from '../store/reader'
import { closingOf } from '../views/load-history'
import { change, query, requirePresent, task, type Context } from './define'
import { handOverPrep } from './prep/preps'
import { presentWealth } from '../views/wealth'
import { edited, someOf } from './editing'
import { today } from '../campaign-json/whole-campaign'
import { worded } from './wording'

export const sessionDetails = query(z.strictObject({ id: idRef.optional() }), (read, { id }) => {
  // The prep's title is not offered: it is a secret, and players read this one.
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
  const id = newId()
  const ended = handOverPrep(work, work.read.currentSession(), id)
  work.put('sessions', { ...ended, closing: closingOf(work.read), wealth: presentWealth(work.read).total })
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

/** What is in play comes from the past, and what waits in prep from the present. */
function restoredRows(now: Reader, past: Reader) {
  const prepared = now.roster().filter(({ prep }) => prep)
  const isPrepared = new Set(prepared.map(({ id }) => id))
  const holders = [
    ...past.holderRows().filter(({ id }) => !isPrepared.has(id)),
    ...now.holderRows().filter(({ id }) => isPrepared.has(id)),
  ]
  const rowsOf = (read: Reader, wanted: boolean) =>
    read.holderRows().flatMap(({ id }) => (isPrepared.has(id) === wanted ? read.itemRows(id) : []))
  const inPrep = rowsOf(now, true)
  // Gear that has come out of prep since goes back there, unless it is back already.
  const inPlay = new Set(rowsOf(now, false).map(({ id }) => id))
  const returning = rowsOf(past, true).filter(({ id }) => inPlay.has(id))
  const items = new Map([...inPrep, ...returning, ...rowsOf(past, false)].map((row) => [row.id, row]))
  const held = new Set(holders.map(({ id }) => id))
  return {
    holders: holders.map((row) => (held.has(row.parentId ?? row.id) ? row : { ...row, parentId: null })),
    items: [...items.values()].map((row) =>
      items.get(row.containerId ?? row.id)?.holderId === row.holderId ? row : { ...row, containerId: null },
    ),
  }
}

/** Brings back the holders, gear and money of a past game session. Prep, such as checkpoints and the catalogue, stays as it is. */
export const restoreSession = task(z.strictObject({ id: idRef }), (context: Context, { id }) => {
  requirePresent(context)
  const { store } = context
  store.change((work) => {
    const past = store.reader({ session: id })
    const secrets = store.secrets()
    const holders = work.read.holderRows()
    const now = { holders, items: holders.flatMap(({ id }) => work.read.itemRows(id)) }
    const then = restoredRows(work.read, past)
    for (const table of ['holders', 'items'] as const) {
      for (const row of now[table]) work.write({ table, id: row.id, row: null })
      for (const row of then[table]) work.write({ table, id: row.id, row: secrets.annotate(table, row) })
    }
    // Debts and jobs go with the money and the goods.
    for (const table of ['debts', 'jobs'] as const) {
      const waiting = new Set(
        table === 'jobs' ? work.read.list('jobs').flatMap(({ id, prep }) => (prep ? id : [])) : [],
      )
      for (const { id } of work.read.rows.all(table)) if (!waiting.has(id)) work.remove(table, id)
      for (const row of past.rows.all(table)) if (!waiting.has(row.id)) work.write({ table, id: row.id, row })
    }
    work.updateSettings({ purse: past.settings().purse })
    return worded('Restore', 'Restored', `the board of game session ${work.read.get('sessions', id).number}`)
  })
})
