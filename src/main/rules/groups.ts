import type { Holder } from '@shared/model'
import { Refusal } from '@shared/refusal'

/** The number of people that a holder stands for. A member of the party is always one. */
export const headsOf = (holder: Holder): number =>
  holder.kind === 'character' && !holder.party ? (holder.count ?? 1) : 1

/** Whatever entered or left a group's gear would do so once for each of its heads. */
export const groupRefusal = (group: Holder): Refusal =>
  new Refusal(`${group.name} ×${headsOf(group)} all have the same gear and purse. Loot them, or single one out first.`)
