import type { Prep } from '@shared/model'
import type { Reader } from '../store/reader'

/** The coming game session's prep looks like this until something is put in it. */
export const FIRST_PREP: Prep = { id: 'coming', title: '', checkpoints: [] }

/** Each prepared game session, with what waits for it. Whatever names a prep that has gone carries over to the first. */
export function prepsIn(read: Reader) {
  const stored = read.list('preps')
  const now = read.currentSession()
  const preps = stored.some(({ session }) => session !== now.id)
    ? stored
    : [...stored, { ...FIRST_PREP, id: `${FIRST_PREP.id} ${now.id}` }]
  const homeOf = (id: string | undefined) => id && (preps.find((prep) => prep.id === id) ?? preps[0])?.id
  const holders = Map.groupBy(read.roster(), ({ prep }) => homeOf(prep))
  const jobs = Map.groupBy(read.list('jobs'), ({ prep }) => homeOf(prep))
  let number = now.number
  return preps.map((prep) => ({
    ...prep,
    isNow: prep.session === now.id,
    number: prep.session === now.id ? now.number : ++number,
    holders: holders.get(prep.id) ?? [],
    jobs: jobs.get(prep.id) ?? [],
    checkpoints: prep.checkpoints
      .flatMap((id) => read.find('checkpoints', id) ?? [])
      .map(({ id, name }) => ({ id, name })),
  }))
}

export type PrepView = ReturnType<typeof prepsIn>[number]
