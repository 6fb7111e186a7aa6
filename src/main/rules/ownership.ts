import type { Holder } from '@shared/model'

export const isShopInPlay = (holder: Holder): boolean => holder.kind === 'stash' && !!holder.shop && !holder.prep

export const isMember = (holder: Holder): boolean => holder.kind === 'character' && holder.party

/** Whether a holder is a member of the party, or a vehicle or stash of the party's. Ask of a panel's vehicle instead. */
export const isPartys = (holder: { party?: boolean; shop?: object; prep?: string }): boolean =>
  holder.party === true && !holder.shop && !holder.prep
