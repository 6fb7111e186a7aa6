import { LIMITS } from '@shared/limits'
import type { Holder } from '@shared/model'
import { Refusal } from '@shared/refusal'
import { formatNumber } from '@shared/words'
import { walk } from '../rules/tree'

export function checkMoney(amount: number): void {
  if (Math.abs(amount) > LIMITS.money)
    throw new Refusal(`A purse or a debt holds at most ${formatNumber(LIMITS.money)}.`)
}

/** Refuses a carrying circle, and nesting or numbers past their limits. */
export function checkStructure(holders: readonly Holder[]): void {
  const byId = new Map(holders.map((holder) => [holder.id, holder]))
  for (const holder of holders) {
    if ('purse' in holder) checkMoney(holder.purse)
    let depth = 0
    for (let carrier = byId.get(holder.parent ?? ''); carrier; carrier = byId.get(carrier.parent ?? '')) {
      if (carrier === holder) throw new Refusal(`${holder.name} cannot be carried in a circle.`)
      if (++depth > LIMITS.nesting + (carrier.kind === holder.kind ? 0 : 2))
        throw new Refusal(`${holder.name} is carried in a circle, or more than ${LIMITS.nesting} deep.`)
    }
    walk(holder.items, (item, around) => {
      if (around.length > LIMITS.nesting) {
        throw new Refusal(`${item.name} would lie too deep: containers nest at most ${LIMITS.nesting} deep.`)
      }
      if (item.quantity > LIMITS.quantity) {
        throw new Refusal(`A stack of ${item.name} holds at most ${formatNumber(LIMITS.quantity)}.`)
      }
    })
  }
}
