import type { Item } from '@shared/model'
import { counted, listed, stackName } from '@shared/words'
import type { Wording } from '../store/history'
import type { Workspace } from '../store/workspace'

const MOST_NAMED = 3

type Named = Pick<Item, 'name'> & Partial<Pick<Item, 'quantity'>>

/** "Rope and Stim ×3", or "12 things". */
export const things = (named: readonly Named[]): string =>
  named.length > MOST_NAMED
    ? counted(named.length, 'thing')
    : listed(named.map(({ name, quantity }) => stackName(name, quantity ?? 1)))

/** "Teo", or "Backpack (Teo)". */
export function placeName(work: Workspace, placeId: string): string {
  const { place, holder } = work.place(placeId)
  return place === holder ? holder.name : `${place.name} (${holder.name})`
}

/** `worded('Add', 'Added', 'Rope to Teo')` */
export const worded = (verb: string, pastVerb: string, rest: string): Wording => ({
  label: `${verb} ${rest}`,
  sentence: `${pastVerb} ${rest}.`,
})
