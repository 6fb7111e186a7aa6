import { LIMITS } from '@shared/limits'
import { containerSchema, itemSchema, jobSchema, newHolder, type Item, type Job } from '@shared/model'
import { idRef, money, newId, whole } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
import { counted, formatNumber } from '@shared/words'
import { z } from 'zod'
import { bulkOf } from '../../rules/bulk'
import { encumbranceEach } from '../../rules/effects'
import { crateDifficulty } from '../../rules/trade'
import { isCharacter, isVehicle, walk } from '../../rules/tree'
import { payeeSchema, payOut } from '../../actions/purses'
import type { Reader } from '../../store/reader'
import { storedItem } from '../../store/rows'
import type { Workspace } from '../../store/workspace'
import { change, query } from '../define'
import { edited, someOf } from '../editing'
import { prepFor } from '../prep/preps'
import { idList, outermost } from '../selection'
import { things, unusedName, worded } from '../wording'

const termsSchema = jobSchema.pick({ name: true, client: true, destination: true, fee: true, notes: true })

/** Every job's goods, wherever they lie. Looking through the text spares parsing every item. */
function goodsIn(read: Reader) {
  const goods = read.roster().flatMap((entry) =>
    read
      .itemRows(entry.id)
      .filter(({ fields }) => fields.includes('"job":'))
      .map((row) => ({ ...storedItem(row), entry })),
  )
  return Map.groupBy(goods, ({ job }) => job)
}

/** Those of a job's goods that the party could hand over: not left in a stash, sold or seized. */
const inHand = (read: Reader, id: string) =>
  (read.derived(['items', 'holders'], goodsIn).get(id) ?? []).filter(
    ({ entry }) => entry.party || entry.kind === 'vehicle' || entry.kind === 'panel',
  )

/** Those that lie in a plain stash: not on a shop's shelf, nor seized. */
const waiting = (read: Reader, id: string) =>
  (read.derived(['items', 'holders'], goodsIn).get(id) ?? []).filter(
    ({ entry, seizedAs }) => entry.kind === 'stash' && !entry.shop && !entry.prep && !seizedAs,
  )

const unitsOf = (goods: readonly Pick<Item, 'quantity'>[]) => goods.reduce((sum, { quantity }) => sum + quantity, 0)

export const openJobs = query(z.null(), (read) =>
  read
    .list('jobs')
    .filter(({ delivered }) => !delivered)
    .map((job) => ({
      ...job,
      aboard: unitsOf(inHand(read, job.id)),
      waiting: unitsOf(waiting(read, job.id)),
      goods: things(read.derived(['items', 'holders'], goodsIn).get(job.id) ?? []),
    })),
)

/** The goods go to `to`, or else wait in a stash of their own. */
export const createJob = change(
  z.strictObject({
    terms: termsSchema,
    goods: z.array(itemSchema).max(100),
    to: idRef.optional(),
    prep: idRef.optional(),
  }),
  (work, { terms, goods, ...input }) => {
    const job: Job = { ...terms, id: newId(), prep: prepFor(work, input.prep), delivered: false, units: unitsOf(goods) }
    const quay = () =>
      work.addHolder(newHolder('stash', { name: unusedName(work.read, 'Cargo to load'), prep: job.prep })).id
    const to = goods.length > 0 && ((!job.prep && input.to) || quay())
    for (const item of goods) if (to) work.add({ ...item, id: newId(), job: job.id }, to)
    work.put('jobs', job)
    return { ...worded('Add', 'Added', `the job ${job.name}`), value: to || undefined }
  },
)

/** Puts the goods that wait aboard. A stash that held nothing else goes. */
export const loadJob = change(z.strictObject({ id: idRef, to: idRef }), (work, { id, to }) => {
  const job = work.read.get('jobs', id)
  const goods = outermost(
    work,
    waiting(work.read, id).map((item) => item.id),
  )
  if (goods.length === 0) throw new Refusal(`None of the goods of ${job.name} are waiting to be loaded.`)
  const what = things(goods.map(({ item }) => item))
  for (const { item } of goods) work.move(item.id, work.vehicle(to).id, { merge: true, unseen: true })
  for (const quay of new Set(goods.map(({ holder }) => holder)))
    if (quay.kind === 'stash' && quay.items.length === 0 && !quay.purse && !quay.notes) work.removeHolder(quay.id)
  return worded('Load', 'Loaded', `${what} into ${work.vehicle(to).name}`)
})

export const editJob = change(
  z.strictObject({ id: idRef, terms: someOf(termsSchema), was: someOf(termsSchema).optional() }),
  (work, { id, terms, was }) => {
    const job = work.read.get('jobs', id)
    work.put('jobs', { ...job, ...edited(termsSchema, job, terms, was) })
    return worded('Edit', 'Edited', `the job ${job.name}`)
  },
)

/** Without a job, they are the goods of none. */
export const assignToJob = change(z.strictObject({ ids: idList, jobId: idRef.optional() }), (work, { ids, jobId }) => {
  const items = [...new Set(ids)].map((id) => work.locate(id).item).filter(({ job }) => job !== jobId)
  const target = jobId === undefined ? undefined : work.read.get('jobs', jobId)
  if (target) work.put('jobs', { ...target, units: target.units + unitsOf(items) })
  for (const [id, own] of Map.groupBy(items, ({ job }) => job)) {
    const former = id === undefined ? undefined : work.read.find('jobs', id)
    if (former) work.put('jobs', { ...former, units: Math.max(0, former.units - unitsOf(own)) })
  }
  for (const item of items) item.job = jobId
  return worded('Make', 'Made', `${things(items)} the goods of ${target?.name ?? 'no job'}`)
})

function release(work: Workspace, jobId: string, gone: ReadonlySet<string> = new Set()): void {
  for (const { id } of work.read.derived(['items', 'holders'], goodsIn).get(jobId) ?? [])
    if (!gone.has(id)) work.locate(id).item.job = undefined
}

/** Whatever else was inside the goods, such as contraband, stays behind. */
export const deliverJob = change(
  z.strictObject({ id: idRef, fee: money, payee: payeeSchema }),
  (work, { id, fee, payee }) => {
    const job = work.read.get('jobs', id)
    if (job.delivered || job.prep) throw new Refusal(`${job.name} is not under way.`)
    const goods = inHand(work.read, id)
    for (const { id: itemId } of goods) {
      const { item, parent } = work.locate(itemId)
      for (const inner of [...item.contents]) work.move(inner.id, parent.id, { unseen: true })
      work.removeItem(itemId)
    }
    release(work, id, new Set(goods.map((item) => item.id)))
    work.put('jobs', { ...job, delivered: true })
    // Unpacking must not be refused for want of room.
    work.forced = true
    const short = unitsOf(goods) < job.units ? `, ${formatNumber(job.units - unitsOf(goods))} short` : ''
    const where = job.destination && ` at ${job.destination}`
    return {
      label: `Deliver ${job.name}`,
      sentence: `Delivered ${job.name}${where}${short}; ${payOut(work, payee, fee)}.`,
    }
  },
)

/** Its goods stay where they are. */
export const deleteJob = change(z.strictObject({ id: idRef }), (work, { id }) => {
  const { name } = work.read.get('jobs', id)
  release(work, id)
  work.remove('jobs', id)
  return worded('Give up', 'Gave up', `the job ${name}`)
})

const couldHide = (item: Item) => item.quantity > 1 && !item.container && encumbranceEach(item) > 0

/** The stacks in holds that things could be hidden among. */
export const crateStacks = query(z.null(), (read) => {
  const { holders } = read.scene(read.roster().flatMap(({ id, kind }) => (kind === 'vehicle' ? id : [])))
  return holders.filter(isVehicle).flatMap((vehicle) =>
    vehicle.items.filter(couldHide).map((item) => ({
      id: item.id,
      name: item.name,
      quantity: item.quantity,
      where: vehicle.name,
      difficulty: crateDifficulty(item.quantity),
      room:
        read.game.measure === 'encumbrance'
          ? `Encumbrance ${encumbranceEach(item)}`
          : `Bulk ${formatNumber(bulkOf(item))}`,
    })),
  )
})

/** One of the stack becomes a secure place, which holds as much as it weighs. */
export const hideAmong = change(
  z.strictObject({ ids: idList, stackId: idRef, quantity: whole(1, LIMITS.quantity).optional() }),
  (work, { ids, stackId, quantity }) => {
    const { item: stack, holder } = work.locate(stackId)
    if (!couldHide(stack) || isCharacter(holder) || ids.includes(stackId))
      throw new Refusal(`Nothing can be hidden among ${stack.name}: it takes a stack of two or more in a hold.`)
    const among = counted(stack.quantity, stack.name, stack.name)
    const room = {
      capacity: encumbranceEach(stack),
      bulkCapacity: bulkOf(stack),
      concealment: bulkOf(stack),
      difficulty: crateDifficulty(stack.quantity),
    }
    const crate = Object.assign(work.split(stackId, 1), { container: containerSchema.parse(room) })
    const hidden = outermost(work, ids).map(({ item }) => {
      walk([item], ({ state, name }) => {
        if (state === 'implanted') throw new Refusal(`${name} is implanted. Take it out first.`)
      })
      return work.move(item.id, crate.id, { quantity: ids.length === 1 ? quantity : undefined })
    })
    return { ...worded('Hide', 'Hid', `${things(hidden)} among ${among}`), value: hidden.map(({ id }) => id) }
  },
)
