import type { Holder, Item, Run } from '@shared/model'
import { idRef } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
import { z } from 'zod'
import { standingOf } from '../../rules/checkpoint/passage'
import { isMember } from '../../rules/ownership'
import { canBeWornIn, everyItem, isCharacter, walk } from '../../rules/tree'
import { putRun, wholeRun } from '../../store/runs'
import type { Workspace } from '../../store/workspace'
import { change } from '../define'
import { idList, outermost } from '../selection'
import { things, worded } from '../wording'
import { loadRun, whyNotTaken } from './run-change'

function lockerOf(work: Workspace, lockerId: string | undefined): Holder {
  const locker = lockerId === undefined ? work.stashFor('locker') : work.holder(lockerId)
  if (locker.kind !== 'stash') throw new Refusal(`${locker.name} is not a stash, so it cannot be a locker.`)
  return locker
}

/** Takes the contraband that was found, or some of it, to a stash: by default the evidence locker. */
export const confiscate = change(
  z.strictObject({ id: idRef, itemIds: idList.optional(), lockerId: idRef.optional() }),
  (work, { id, itemIds, lockerId }) => {
    const state = loadRun(work.read, id)
    const { run } = state
    const found = [...state.passages.values()]
      .flatMap((passage) => state.standingNow(passage).found.map((find) => ({ find, passage })))
      .filter(({ find }) => (itemIds?.includes(find.id) ?? true) && !whyNotTaken(work, run, find))
    if (found.length === 0) throw new Refusal('Nothing that was found is left to confiscate.')
    // What the stage in play found without a roll must stay found once it is gone.
    for (const passage of new Set(found.map((one) => one.passage))) {
      if (standingOf(passage).found.length < state.standingNow(passage).found.length) state.begin(passage)
    }

    const locker = lockerOf(work, lockerId)
    const taken = outermost(
      work,
      found.map(({ find }) => find.id),
    ).map(({ item, parent, holder }) => {
      const { name, quantity } = item
      const worn = item.state === 'worn'
      const from = { placeId: parent.id, travellerId: holder.id, worn }
      run.confiscated.push({ itemId: item.id, name, quantity, lockerId: locker.id, ...from, returned: false })
      // Its owner's sheet lists it as theirs while it is in the locker.
      if (isMember(holder)) walk([item], (part) => (part.owner ??= part.job ? undefined : holder.id))
      return Object.assign(work.move(item.id, locker.id), { seizedAs: item.id })
    })
    putRun(work, run)
    return worded('Confiscate', 'Confiscated', `${things(taken)} at ${run.name}`)
  },
)

/** Back where it was taken from or, if that place has left the traveller, into their hands. */
function giveBack(
  work: Workspace,
  stack: Item,
  { name, placeId, travellerId, worn }: Run['confiscated'][number],
): void {
  if (!work.isTaken(travellerId)) throw new Refusal(`Whoever had ${name} is gone. Drag it out of the locker instead.`)
  const old = placeId !== travellerId && work.isTaken(placeId) ? work.locate(placeId) : undefined
  const usable = old?.holder.id === travellerId && old.item.container && old.item.quantity > 0
  const to = work.place(usable ? placeId : travellerId)
  stack.seizedAs = undefined
  const item = work.move(stack.id, to.place.id, { merge: !worn })
  if (worn && isCharacter(to.holder) && canBeWornIn(to.around)) item.state = 'worn'
}

export const returnConfiscated = change(
  z.strictObject({ id: idRef, itemIds: idList.optional() }),
  (work, { id, itemIds }) => {
    const run = wholeRun(work.read, id)
    const held = run.confiscated.filter(({ itemId, returned }) => !returned && (itemIds?.includes(itemId) ?? true))
    if (held.length === 0) throw new Refusal('Nothing confiscated here is still held.')
    const seized = Map.groupBy(everyItem(work.loadAll()), ({ seizedAs }) => seizedAs)
    const returned: Pick<Item, 'name' | 'quantity'>[] = []
    const missing: typeof returned = []
    // Containers first, so that what was taken out of them has somewhere to go.
    for (const record of held.toReversed()) {
      const stacks = seized.get(record.itemId) ?? []
      const quantity = stacks.reduce((sum, stack) => sum + stack.quantity, 0)
      for (const stack of stacks) giveBack(work, stack, record)
      if (quantity > 0) returned.unshift({ name: record.name, quantity })
      if (quantity < record.quantity) missing.unshift({ name: record.name, quantity: record.quantity - quantity })
      record.returned = true
    }
    putRun(work, run)
    const wording = worded('Return', 'Returned', `${things(returned) || 'nothing'} from ${run.name}`)
    return missing.length > 0
      ? { ...wording, sentence: `${wording.sentence} No longer held: ${things(missing)}.` }
      : wording
  },
)
