import type { Holder } from '@shared/model'
import { Refusal } from '@shared/refusal'

/** How many a holder stands for. A member of the party is always one. */
export const headsOf = (holder: Holder): number =>
  holder.kind === 'character' && !holder.party ? (holder.count ?? 1) : 1

/** Whatever entered or left a group's kit would do so once for each of them. */
export function refuseGroup(holder: Holder): void {
  if (headsOf(holder) > 1)
    throw new Refusal(
      `${holder.name} ×${headsOf(holder)} have one kit between them. Loot them, or single one out first.`,
    )
}
