import { stashSchema, type Run, type Stash } from '@shared/model'
import { idRef } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
import { LOCKER_NAME } from '@shared/stages'
import { z } from 'zod'
import { standingOf } from '../../rules/checkpoint/roller'
import { canBeWornIn, isCharacter } from '../../rules/tree'
import type { Workspace } from '../../store/workspace'
import { change } from '../define'
import { idList, outermost } from '../selection'
import { things, worded } from '../wording'
import { liveRun, whyKept } from './run-state'

function lockerOf(work: Workspace, lockerId: string | undefined): Stash {
  const id = lockerId ?? work.read.roster().find(({ kind, name }) => kind === 'stash' && name === LOCKER_NAME)?.id
  if (id === undefined) {
    const locker = stashSchema.parse({ name: LOCKER_NAME })
    work.addHolder(locker)
    return locker
  }
  const holder = work.holder(id)
  const locker = work.scene.stashes.find((stash) => stash === holder)
  if (!locker) throw new Refusal(`${holder.name} is not a stash, so it cannot be a locker.`)
  return locker
}

/** Takes the contraband that was found, or some of it, to a stash: by default the evidence locker. */
export const confiscate = change(
  z.strictObject({ id: idRef, itemIds: idList.optional(), lockerId: idRef.optional() }),
  (work, { id, itemIds, lockerId }) => {
    const { run } = liveRun(work.read, id)
    const travellerIds = new Set(run.played.flat().map(({ travellerId }) => travellerId))
    const found = [...travellerIds]
      .flatMap((travellerId) => standingOf(run.played, travellerId).found.map((find) => ({ find, travellerId })))
      .filter(({ find }) => (itemIds?.includes(find.id) ?? true) && !whyKept(work, run, find))
    if (found.length === 0) throw new Refusal('Nothing that was found is left to confiscate.')
    const losers = new Set(found.map(({ travellerId }) => travellerId))
    for (const turn of run.played.at(-1) ?? []) turn.begun ||= losers.has(turn.travellerId)

    const locker = lockerOf(work, lockerId)
    const taken = outermost(
      work,
      found.map(({ find }) => find.id),
    ).map(({ item, parent, holder }) => {
      const { name, quantity } = item
      const worn = item.state === 'worn'
      const from = { placeId: parent.id, travellerId: holder.id, worn }
      run.confiscated.push({ itemId: item.id, name, quantity, lockerId: locker.id, ...from, returned: false })
      return work.move(item.id, locker.id)
    })
    work.put('runs', run)
    return worded('Confiscate', 'Confiscated', `${things(taken)} at ${run.name}`)
  },
)

/** Back where it was taken from or, if that place has left the traveller, into their hands. */
function giveBack(work: Workspace, { itemId, name, placeId, travellerId, worn }: Run['confiscated'][number]): void {
  if (!work.isTaken(travellerId)) throw new Refusal(`Whoever had ${name} is gone. Drag it out of the locker instead.`)
  const old = placeId !== travellerId && work.isTaken(placeId) ? work.locate(placeId) : undefined
  const usable = old?.holder.id === travellerId && old.item.container && old.item.quantity > 0
  const to = work.place(usable ? placeId : travellerId)
  const item = work.move(itemId, to.place.id)
  if (worn && isCharacter(to.holder) && canBeWornIn(to.around)) item.state = 'worn'
}

export const returnConfiscated = change(
  z.strictObject({ id: idRef, itemIds: idList.optional() }),
  (work, { id, itemIds }) => {
    const run = work.read.get('runs', id)
    const held = run.confiscated.filter(({ itemId, returned }) => !returned && (itemIds?.includes(itemId) ?? true))
    if (held.length === 0) throw new Refusal('Nothing confiscated here is still held.')
    // Containers first, so that what was taken out of them has somewhere to go.
    for (const record of held.toReversed()) {
      // What the GM has since moved out of the locker by hand stays where it is.
      if (work.read.holderIdOf(record.itemId) === record.lockerId) giveBack(work, record)
      record.returned = true
    }
    work.put('runs', run)
    return worded('Return', 'Returned', `${things(held)} from ${run.name}`)
  },
)
