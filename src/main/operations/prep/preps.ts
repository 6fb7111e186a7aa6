import { LIMITS } from '@shared/limits'
import { prepSchema, type GameSession, type Prep } from '@shared/model'
import { idRef, newId } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
import { z } from 'zod'
import { gone } from '../../store/reader'
import type { Workspace } from '../../store/workspace'
import { FIRST_PREP, prepsIn, type PrepView } from '../../views/prep'
import { change, query } from '../define'
import { edited, someOf } from '../editing'
import { idList } from '../selection'
import { renumber, things, worded } from '../wording'

export const preparedSessions = query(z.null(), prepsIn)

function viewOf(work: Workspace, id: string): PrepView {
  const view = prepsIn(work.read).find((prep) => prep.id === id)
  if (!view) throw gone('prepared game session')
  return view
}

const storedOf = ({ id, title, notes, session, checkpoints }: PrepView): Prep => ({
  id,
  title,
  notes,
  session,
  checkpoints: checkpoints.map((one) => one.id),
})

/** Returns the id for a new thing's `prep`, first storing that prep if nothing has been put in it before. */
export function prepFor(work: Workspace, id: string | undefined): string | undefined {
  if (id !== undefined && !work.read.find('preps', id)) work.put('preps', storedOf(viewOf(work, id)))
  return id
}

/** Adds a prep after the last one. Returns its id and the number of its game session. */
function appendPrep(work: Workspace, checkpoints: string[] = []) {
  const preps = prepsIn(work.read)
  const last = preps.at(-1) as PrepView
  for (const { id, isNow } of preps) if (!isNow) prepFor(work, id)
  const id = newId()
  work.put('preps', { ...FIRST_PREP, id, checkpoints })
  return { id, number: last.number + 1 }
}

export const addPrep = change(z.null(), (work) => {
  const { id, number } = appendPrep(work)
  return { ...worded('Prepare', 'Began to prepare', `game session ${number}`), value: id }
})

export function addCheckpointToPrep(work: Workspace, checkpointId: string, prepId: string): void {
  const stored = storedOf(viewOf(work, prepId))
  work.put('preps', { ...stored, checkpoints: [...stored.checkpoints, checkpointId] })
}

const wordsSchema = prepSchema.pick({ title: true, notes: true })

export const editPrep = change(
  z.strictObject({ id: idRef, fields: someOf(wordsSchema), was: someOf(wordsSchema).optional() }),
  (work, { id, fields, was }) => {
    const view = viewOf(work, id)
    work.put('preps', { ...storedOf(view), ...edited(wordsSchema, view, fields, was) })
    return worded('Edit', 'Edited', `the prep for game session ${view.number}`)
  },
)

/** Whatever waited in the deleted prep moves to the first of the others. */
export const deletePrep = change(z.strictObject({ id: idRef }), (work, { id }) => {
  const { number } = viewOf(work, id)
  work.remove('preps', id)
  return worded('Delete', 'Deleted', `the prep for game session ${number}`)
})

/** Moves holders, jobs and checkpoints to a prepared game session or, without one, into play. A job and its goods go together. */
function place(work: Workspace, ids: readonly string[], prep: string | undefined) {
  const holders = ids.filter((id) => work.read.holderRow(id)).map((id) => work.holder(id))
  const cargo = holders.filter((holder) => holder.prep && holder.items.every(({ job }) => job))
  const jobsOfCargo = cargo.flatMap(({ items }) =>
    items.flatMap(({ job = '' }) => (work.read.find('jobs', job)?.prep ? job : [])),
  )
  const chosen = new Set([...ids, ...jobsOfCargo])
  const preps = prepsIn(work.read)
  const jobs = [...chosen].flatMap((id) => work.read.find('jobs', id) ?? [])
  const checkpoints = ids.flatMap((id) => work.read.find('checkpoints', id) ?? [])
  const waiting = jobs.length > 0 ? preps.flatMap(({ holders }) => holders).map(({ id }) => work.holder(id)) : []
  const cargoStashes = waiting.filter(({ items }) => items.length > 0 && items.every(({ job = '' }) => chosen.has(job)))
  if (!prep)
    renumber(
      work.read,
      [...new Set([...holders, ...cargoStashes])].filter((holder) => holder.prep),
    )
  for (const holder of [...holders, ...cargoStashes]) {
    if (
      prep &&
      (holder.parent ||
        holder.carries.length > 0 ||
        (holder.kind === 'character' ? holder.party : holder.kind !== 'stash'))
    )
      throw new Refusal(`${holder.name} cannot be put in prep: only a shop, a stash or foes on their own can.`)
    holder.prep = prep
  }
  for (const job of jobs) work.put('jobs', { ...job, prep })
  for (const view of preps) {
    const stored = storedOf(view)
    const listed = [
      ...stored.checkpoints.filter((id) => !chosen.has(id)),
      ...(view.id === prep ? checkpoints.map(({ id }) => id) : []),
    ]
    if (view.id === prep || listed.length !== stored.checkpoints.length)
      work.put('preps', { ...stored, checkpoints: listed })
  }
  const others = holders.filter((holder) => !cargoStashes.includes(holder))
  return things([...others, ...jobs, ...checkpoints].map(({ name }) => ({ name })))
}

export const bringIntoPlay = change(z.strictObject({ ids: idList }), (work, { ids }) =>
  worded('Bring', 'Brought', `${place(work, ids, undefined)} into play`),
)

/** Without `prep`, a prep is added after the last one to take them. */
export const putInPrep = change(z.strictObject({ ids: idList, prep: idRef.optional() }), (work, { ids, prep }) => {
  const checkpoints = ids.filter((id) => work.read.find('checkpoints', id))
  const { id, number } = prep === undefined ? appendPrep(work, checkpoints) : viewOf(work, prep)
  return worded('Put', 'Put', `${place(work, ids, id)} in the prep for game session ${number}`)
})

/** As a game session begins, its prep takes over what the last one left unused. The last one's notes go to the game session that `ends`. */
export function handOverPrep(work: Workspace, ends: GameSession, beginsId: string): GameSession {
  const views = prepsIn(work.read)
  const [used, next] = [views.find(({ isNow }) => isNow), views.find(({ isNow }) => !isNow) as PrepView]
  const runs = used?.checkpoints.length ? work.read.list('runs').filter(({ session }) => session === ends.id) : []
  const unplayed = used?.checkpoints.filter(({ id }) => !runs.some(({ checkpoint }) => checkpoint === id)) ?? []
  const left = used ? used.holders.length + used.jobs.length + unplayed.length : 0
  if (used) work.remove('preps', used.id)
  if (left > 0 || work.read.find('preps', next.id))
    work.put('preps', {
      ...storedOf(next),
      session: beginsId,
      checkpoints: [...unplayed, ...next.checkpoints].map(({ id }) => id),
    })
  const notes = [ends.notes, used?.notes].filter(Boolean).join('\n\n')
  if (notes.length > LIMITS.note)
    throw new Refusal('The notes of this game session and of its prep are too long together. Shorten one.')
  return { ...ends, notes: notes || undefined }
}
