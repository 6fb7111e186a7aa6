import { idRef } from '@shared/model/fields'
import { z } from 'zod'
import { destroyItem, spill } from '../actions/gear'
import { isOnlyPrepared, setPrepApart } from '../actions/later-prep'
import { walk } from '../rules/tree'
import type { Reader } from '../store/reader'
import { holderFrom, itemTrees } from '../store/rows'
import { putRun, wholeRun, wholeRuns } from '../store/runs'
import type { Store } from '../store/store'
import type { Workspace } from '../store/workspace'
import { requirePresent, task, type Context } from './define'
import { worded } from './wording'

function restoreHolders(work: Workspace, store: Store, past: Reader, moment: number): void {
  work.loadAll()
  const prepared = setPrepApart(work, store, moment)
  for (const { id } of [...work.scene.holders]) if (!prepared.has(id) && work.has(id)) work.removeHolder(id)

  const secrets = store.secrets()
  const rows = past.holderRows().filter(({ id }) => !prepared.has(id))
  const holders = rows.map((row) => {
    const items = itemTrees(past.itemRows(row.id).map((item) => secrets.annotate('items', item)))
    work.holderPositions.set(row.id, row.position)
    work.keepArrangement(row.id)
    return holderFrom(secrets.annotate('holders', row), items)
  })
  // A stack that left the past board for prep by some way that the log does not show would be there twice.
  for (const { items } of holders) {
    walk(items, ({ id }) => {
      work.displaced.add(id)
      if (!work.has(id)) return
      spill(work, work.locate(id).item)
      destroyItem(work, id)
    })
  }
  work.addHolders(holders)
}

/** Debts, jobs and what each run still holds go with the money and the goods. */
function restoreRecords(work: Workspace, store: Store, past: Reader, moment: number): void {
  const inPrep = work.read.list('jobs').flatMap(({ id, prep }) => (prep ? id : []))
  const prepared = new Set(inPrep.filter((id) => isOnlyPrepared(store, 'jobs', id, moment)))
  for (const table of ['debts', 'jobs'] as const) {
    for (const { id } of work.read.rows.all(table)) if (!prepared.has(id)) work.remove(table, id)
    for (const row of past.rows.all(table)) if (!prepared.has(row.id)) work.write({ table, id: row.id, row })
  }
  for (const run of wholeRuns(work.read).filter(({ confiscated }) => confiscated.length > 0))
    putRun(work, { ...run, confiscated: past.find('runs', run.id) ? wholeRun(past, run.id).confiscated : [] })
}

const boardSchema = z.strictObject({
  id: idRef,
  /** By default, the end of the game session. */ moment: z.int().min(0).optional(),
})

/** Brings back the holders, gear and money of a past game session. What the GM has prepared since stays. */
export const restoreSession = task(boardSchema, (context: Context, { id, ...input }) => {
  requirePresent(context)
  const { store } = context
  store.change((work) => {
    const moment = Math.min(input.moment ?? Infinity, store.endOf(id))
    const past = store.readerAt(moment)
    work.totals.restateAll()
    restoreHolders(work, store, past, moment)
    restoreRecords(work, store, past, moment)
    work.updateSettings({ purse: past.settings().purse })
    return worded('Restore', 'Restored', `the board of game session ${work.read.get('sessions', id).number}`)
  }, true)
})
