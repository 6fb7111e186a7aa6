import type { Holder } from '@shared/model'

export const isShopInPlay = (holder: Holder): boolean => holder.kind === 'stash' && !!holder.shop && !holder.prep

export const isMember = (holder: Holder): boolean => holder.kind === 'character' && holder.party

/** Whether a holder is a member of the party, or a vehicle or stash of the party's. Ask of a panel's vehicle instead. */
export const isPartys = (holder: { party?: boolean; shop?: object; prep?: string }): boolean =>
  holder.party === true && !holder.shop && !holder.prep

/** Whether a character or a roster entry is a member of the party who is not away. */
export const isPresent = ({ party, away }: { party: boolean; away?: true }): boolean => party && !away

export const isAway = (holder: Holder): boolean => holder.kind === 'character' && holder.party && holder.away === true
