import { LIMITS } from '@shared/limits'
import { itemSchema, jobSchema, newHolder, type Item, type Job } from '@shared/model'
import { idRef, money, newId, whole } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
import { formatNumber } from '@shared/words'
import { z } from 'zod'
import { catalogueEntry } from '../../catalogue/search'
import { newCopyOf, withNewIds } from '../../rules/copies'
import { createItem, destroyItem, spill } from '../../actions/gear'
import { OUTSIDE, payeeSchema, payOut } from '../../actions/purses'
import type { Reader } from '../../store/reader'
import { linksOf, storedItem } from '../../store/rows'
import type { Workspace } from '../../store/workspace'
import { change, query } from '../define'
import { edited, someOf } from '../editing'
import { prepFor } from '../prep/preps'
import { idList, outermost } from '../selection'
import { things, unusedName, worded } from '../wording'

const termsSchema = jobSchema.pick({ name: true, client: true, destination: true, fee: true, notes: true })

/** Every job's goods, wherever they lie. */
function goodsIn(read: Reader) {
  const goods = read.roster().flatMap((holder) =>
    read
      .itemRows(holder.id)
      .filter((row) => linksOf(row).job !== undefined)
      .map((row) => ({ ...storedItem(row), holder })),
  )
  return Map.groupBy(goods, ({ job }) => job)
}

const goodsOf = (read: Reader, jobId: string) => read.derived(['items', 'holders'], goodsIn).get(jobId) ?? []

/** Those of a job's goods that the party could hand over: on a member, or in a vehicle of theirs. */
const inHand = (read: Reader, id: string) =>
  goodsOf(read, id).filter(({ holder }) => holder.ours && holder.kind !== 'stash')

/** Those of a job's goods that lie in a stash of the party's, and have not been seized. */
const waiting = (read: Reader, id: string) =>
  goodsOf(read, id).filter(({ holder, seizedAs }) => holder.ours && holder.kind === 'stash' && !seizedAs)

const unitsOf = (goods: readonly Pick<Item, 'quantity'>[]) => goods.reduce((sum, { quantity }) => sum + quantity, 0)

export const openJobs = query(z.null(), (read) =>
  read
    .list('jobs')
    .filter(({ delivered }) => !delivered)
    .map((job) => ({
      ...job,
      aboard: unitsOf(inHand(read, job.id)),
      waiting: unitsOf(waiting(read, job.id)),
      goods: things(goodsOf(read, job.id)),
      /** The stashes in prep that its goods wait in. */
      stashIds: [
        ...new Set(
          goodsOf(read, job.id).flatMap(({ holder }) => (holder.prep && holder.kind === 'stash' ? holder.id : [])),
        ),
      ],
    })),
)

/** The goods go to `to`, or else wait in a stash of their own. */
export const createJob = change(
  z.strictObject({
    terms: termsSchema,
    goods: z
      .array(z.union([z.strictObject({ entryId: idRef, quantity: whole(1, LIMITS.quantity) }), itemSchema]))
      .max(100),
    to: idRef.optional(),
    prep: idRef.optional(),
  }),
  (work, { terms, ...input }) => {
    const goods = input.goods.map((one): Item => {
      if (!('entryId' in one)) return withNewIds(one)
      const entry = newCopyOf(catalogueEntry(work.read, one.entryId), () => undefined)
      return {
        ...entry,
        // A client's crates come full and shut, so they are one stack and not so many places to pack.
        container: one.quantity > 1 ? undefined : entry.container,
        entry: one.entryId,
        state: 'carried',
        quantity: one.quantity,
      }
    })
    const job: Job = { ...terms, id: newId(), prep: prepFor(work, input.prep), delivered: false, units: unitsOf(goods) }
    const cargoStash = () =>
      work.addHolder(newHolder('stash', { name: unusedName(work.read, 'Cargo to load'), prep: job.prep })).id
    const to = goods.length > 0 && ((!job.prep && input.to) || cargoStash())
    for (const item of goods) if (to) createItem(work, { ...item, job: job.id }, to)
    work.put('jobs', job)
    return { ...worded('Add', 'Added', `the job ${job.name}`), value: to || undefined }
  },
)

/** Loads a job's waiting goods into a vehicle. A stash that held nothing else is removed. */
export const loadJob = change(z.strictObject({ id: idRef, to: idRef }), (work, { id, to }) => {
  const job = work.read.get('jobs', id)
  const goods = outermost(
    work,
    waiting(work.read, id).map((item) => item.id),
  )
  if (goods.length === 0) throw new Refusal(`None of the goods of ${job.name} are waiting to be loaded.`)
  const what = things(goods.map(({ item }) => item))
  for (const { item } of goods) work.move(item.id, work.vehicle(to).id, { merge: true })
  for (const cargoStash of new Set(goods.map(({ holder }) => holder)))
    if (cargoStash.kind === 'stash' && cargoStash.items.length === 0 && !cargoStash.purse && !cargoStash.notes)
      work.removeHolder(cargoStash.id)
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

/** Without a job, the items stop being any job's goods. */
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
  for (const { id } of goodsOf(work.read, jobId)) if (!gone.has(id)) work.locate(id).item.job = undefined
}

/** Whatever else was inside the goods, such as contraband, stays behind. */
export const deliverJob = change(
  z.strictObject({ id: idRef, fee: money, payee: payeeSchema }),
  (work, { id, fee, payee }) => {
    const job = work.read.get('jobs', id)
    if (job.delivered || job.prep) throw new Refusal(`${job.name} is not under way.`)
    const goods = inHand(work.read, id)
    for (const { id: itemId } of goods) {
      spill(work, work.locate(itemId).item)
      destroyItem(work, itemId)
    }
    release(work, id, new Set(goods.map((item) => item.id)))
    work.put('jobs', { ...job, delivered: true })
    // Unpacking must not be refused for want of room.
    work.forced = true
    const short = unitsOf(goods) < job.units ? `, ${formatNumber(job.units - unitsOf(goods))} short` : ''
    const where = job.destination && ` at ${job.destination}`
    return {
      label: `Deliver ${job.name}`,
      sentence: `Delivered ${job.name}${where}${short}; ${payOut(work, OUTSIDE, payee, fee)}.`,
    }
  },
)

/** The job's goods stay where they are. */
export const deleteJob = change(z.strictObject({ id: idRef }), (work, { id }) => {
  const { name } = work.read.get('jobs', id)
  release(work, id)
  work.remove('jobs', id)
  return worded('Give up', 'Gave up', `the job ${name}`)
})
