import { Refusal } from '@shared/refusal'
import { putRun } from '../../store/runs'
import { isStillHeld, loadRun, runsBefore, whyNotTaken } from '../../views/run-loading'
import { change } from '../define'
import { idList } from '../selection'
import { things } from '../wording'
import { giveBackAll, hold, sceneSoFar } from './held-things'
import { runChange, runRef } from './run-change'

const someThings = runRef.extend({ itemIds: idList.optional() })

/** Takes the contraband that was found, or some of it, to the locker. A traveller with none left goes on. */
export const confiscate = runChange(someThings, (state, { itemIds }, work) => {
  const { run } = state
  const moment = state.moment()
  const takeable = (passage = moment?.passage) =>
    (passage ? state.standingNow(passage).found : []).flatMap((find) =>
      whyNotTaken(work.read, run, find) ? [] : find.id,
    )
  // Whoever was waved through keeps what was found, unless the GM picks it out.
  const liable = [...state.passages.values()].filter((one) => itemIds || state.standingNow(one).verdict !== 'clean')
  const ids = liable.flatMap(takeable).filter((id) => itemIds?.includes(id) ?? true)
  if (ids.length === 0) throw new Refusal('Nothing that was found is left to confiscate.')
  const [theirs, taking] = [takeable(), new Set(ids)]
  if (moment?.kind === 'caught' && theirs.some((id) => taking.has(id))) {
    state.keepCatch()
    if (theirs.every((id) => taking.has(id))) state.pass(moment.passage)
  }
  const taken = things(hold(work, run, ids, 'locker'))
  state.rereadGear(
    sceneSoFar(
      work,
      run,
      state.scene.holders.map(({ id }) => id),
    ),
  )
  return { label: `Confiscate ${taken}`, outcome: `confiscated ${taken}.` }
})

/** Gives back what a run, or any run of its route, holds in the locker or at the desk. */
export const returnConfiscated = change(someThings, (work, { id, itemIds }) => {
  const { run } = loadRun(work.read, id)
  const runs = [...runsBefore(work.read, run), run]
  const held = runs
    .flatMap(({ confiscated }) => confiscated)
    .filter((record) => isStillHeld(work.read, record) && (itemIds?.includes(record.itemId) ?? true))
  if (held.length === 0) throw new Refusal('Nothing is still held here.')
  const wording = giveBackAll(work, held, run.route?.name ?? run.name)
  for (const one of runs) putRun(work, one)
  return wording
})
