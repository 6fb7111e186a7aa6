import { today } from '@shared/today'
import type { Checkpoint, Prep, Scene } from '@shared/model'
import { listed } from '@shared/words'
import { isAway, isPartys } from '../rules/ownership'
import type { Reader } from '../store/reader'

/** The coming game session's prep looks like this until something is put in it. */
export const FIRST_PREP: Prep = { id: 'coming', title: '', checkpoints: [] }

/** Each prepared game session, with what waits for it. Whatever names a prep that has gone carries over to the first. */
export function prepsIn(read: Reader) {
  const now = read.currentSession()
  const stored = read.list('preps')
  const tonight = stored.find(({ session }) => session === now.id)
  const later = stored.filter((prep) => prep !== tonight)
  // These two are stored only once something is put in them.
  const present = tonight ?? { ...FIRST_PREP, id: `during ${now.id}`, session: now.id }
  const coming = later.length > 0 ? later : [{ ...FIRST_PREP, id: `${FIRST_PREP.id} ${now.id}` }]
  const preps = [present, ...coming]
  const isNewCampaign = stored.length === 0 && now.number === 1
  const homeOf = (id: string | undefined) =>
    id && (preps.find((prep) => prep.id === id) ?? tonight ?? (isNewCampaign ? present : coming[0]))?.id
  const holders = Map.groupBy(read.roster(), ({ prep }) => homeOf(prep))
  const jobs = Map.groupBy(read.list('jobs'), ({ prep }) => homeOf(prep))
  let number = now.number
  return preps.map((prep) => ({
    ...prep,
    isNow: prep.session === now.id,
    isToday: prep.session === now.id && now.date === today(),
    number: prep.session === now.id ? now.number : ++number,
    holders: holders.get(prep.id) ?? [],
    jobs: jobs.get(prep.id) ?? [],
    checkpoints: prep.checkpoints
      .flatMap((id) => read.find('checkpoints', id) ?? [])
      .map(({ id, name }) => ({ id, name })),
  }))
}

export type PrepView = ReturnType<typeof prepsIn>[number]

/**
 * A prepared checkpoint will meet the goods of the jobs that are prepared with it. This puts those goods into the
 * scene, aboard the party's first vehicle that travels or else with its first traveller, and says so.
 */
export function loadPreparedGoods(read: Reader, scene: Scene, { id, travellers }: Checkpoint): string | undefined {
  const prep = prepsIn(read).find(({ checkpoints }) => checkpoints.some((checkpoint) => checkpoint.id === id))
  const ours = scene.holders.filter((holder) => travellers.includes(holder.id) && isPartys(holder) && !isAway(holder))
  const carrier = ours.find(({ kind }) => kind === 'vehicle') ?? ours[0]
  if (!prep || !carrier) return undefined
  const stacks = read.scene(prep.holders.map((holder) => holder.id)).holders.flatMap(({ items }) => items)
  const jobs = prep.jobs.filter((job) => stacks.some((stack) => stack.job === job.id))
  carrier.items.push(...stacks.filter((stack) => jobs.some((job) => job.id === stack.job)))
  return jobs.length > 0
    ? `These odds count the goods of ${listed(jobs.map(({ name }) => name))} as with ${carrier.name}.`
    : undefined
}
